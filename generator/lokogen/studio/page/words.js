// The page's own words, in English or Polish.

import { all } from "./dom.js";

const words = await (await fetch("words.json")).json();
const preferred = localStorage.tongue ?? navigator.language.slice(0, 2);
export let tongue = preferred in words ? preferred : "en";

export function say(key, values = {}) {
  let text = words[tongue][key];
  if (typeof text === "object") text = text[new Intl.PluralRules(tongue).select(values.n)] ?? text.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translatePage() {
  document.documentElement.lang = tongue;
  for (const node of all("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of all("[data-label]")) node.ariaLabel = node.title = say(node.dataset.label);
  for (const node of all("[data-placeholder]")) node.placeholder = say(node.dataset.placeholder);
}

export function switchTongue() {
  tongue = localStorage.tongue = tongue === "en" ? "pl" : "en";
  translatePage();
}
