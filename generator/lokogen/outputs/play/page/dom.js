// These make and move elements. Words only ever go in as text.

export function byId(id) {
  return document.getElementById(id);
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function picture(className, address, alt = "") {
  return Object.assign(element("img", className), { src: address, alt, draggable: false });
}

/** Set CSS variables, named without their dashes. */
export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, value);
  }
}

export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}

/** Play an animation, unless the player has asked for less motion. Nothing may depend on it. */
export function animate(target, frames, timing) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  return target.animate(frames, timing);
}
