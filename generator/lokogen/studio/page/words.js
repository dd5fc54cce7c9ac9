// The page's own words, in the language that was chosen, or else the terminal's or the browser's.

import { ask } from "./server.js";

export const choices = await ask("choices");
export let tongue;
let words;
let wanted;

export function say(key, values = {}) {
  let text = words[key] ?? values.otherwise;
  if (typeof text === "object")
    text = text[new Intl.PluralRules(tongue).select(values.n)] ?? text.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// What a failed request or a refused change has to say, as sentences or problems.
export const linesOf = ({ problems, reason = "nonsense", values }) =>
  problems ?? [say(`refused.${reason}`, values)];

async function speak(code) {
  wanted = code;
  const its = await ask(`words/${code}`);
  if (wanted !== code) return; // the arrow keys choose several in a row, and answers may overtake
  words = its;
  tongue = code;
  document.documentElement.lang = code;
}

export async function switchTongue(code) {
  await speak(code);
  storage()?.setItem("tongue", tongue);
}

function storage() {
  try {
    return localStorage;
  } catch {
    return null; // a browser that blocks cookies refuses this too
  }
}

const wishes = [
  storage()?.getItem("tongue"),
  choices.spoken,
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];
await speak(wishes.find((code) => code in choices.languages) ?? "en");
