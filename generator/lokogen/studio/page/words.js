// The page's own words, in the language that was chosen, or else the terminal's or the browser's.

import { all } from "./dom.js";

const json = async (path) => (await fetch(path)).json();
export const choices = await json("choices");
const wishes = [
  localStorage.tongue,
  choices.spoken,
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];
export let tongue = wishes.find((code) => code in choices.languages) ?? "en";
let words = await json(`words/${tongue}`);

export function say(key, values = {}) {
  let text = words[key];
  if (typeof text === "object")
    text = text[new Intl.PluralRules(tongue).select(values.n)] ?? text.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translatePage() {
  document.documentElement.lang = tongue;
  for (const node of all("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of all("[data-label]")) node.ariaLabel = node.title = say(node.dataset.label);
  for (const node of all("[data-placeholder]")) node.placeholder = say(node.dataset.placeholder);
}

export async function switchTongue(code) {
  words = await json(`words/${code}`);
  tongue = localStorage.tongue = code;
  translatePage();
}
