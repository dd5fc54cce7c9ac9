// Small tools for the page. Text only ever goes in as text, never as markup.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Builds the children again only when `shape` differs, and keeps the keyboard's place.
export function rebuild(parent, shape, make) {
  const signature = JSON.stringify(shape);
  if (parent.signature === signature) return;
  parent.signature = signature;
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...make());
  if (focused) document.getElementById(focused)?.focus();
}

// Leaves alone what is being typed, unless the deck has changed some other way.
export function fill(input, value, force) {
  if (force || input !== document.activeElement) input.value = value ?? "";
}

export function options(select, names) {
  rebuild(select, names, () =>
    Object.entries(names).map(([value, name]) => new Option(name, value)),
  );
}

export function tabs(list, onChoose) {
  const buttons = [...list.children];
  const choose = (name) => {
    for (const button of buttons) {
      button.ariaSelected = button.dataset.tab === name;
      button.tabIndex = button.dataset.tab === name ? 0 : -1;
    }
    onChoose(name);
  };
  buttons.forEach((button, index) => {
    button.onclick = () => choose(button.dataset.tab);
    button.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step && buttons.at((index + step) % buttons.length);
      next?.focus();
      next?.click();
    };
  });
  return choose;
}
