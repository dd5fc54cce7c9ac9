// The game in progress and the settings are kept in the browser. A private window may refuse. A
// sandboxed frame does, so the page round it is told them, and gives them back in the address.

import { deck } from "./deck.js";
import { Match } from "./match.js";

const STORAGE_KEY = `lokogen-play-${deck.id}`;
const SETTINGS_KEY = "lokogen-settings"; // of every deck

function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function givenBack() {
  try {
    return JSON.parse(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

let keptGame = givenBack() ?? kept(STORAGE_KEY);
let settings = givenBack()?.settings ?? kept(SETTINGS_KEY) ?? undefined;

function keep(key, value) {
  const savedGame = keptGame || settings ? JSON.stringify({ ...keptGame, settings }) : "";
  if (parent !== window) parent.postMessage({ savedGame }, "*");
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {
    // The game goes on, and only a reload would lose it.
  }
}

/** With no match, it forgets the last. */
export function save(match) {
  keptGame = match && { id: deck.id, ...match.record };
  keep(STORAGE_KEY, keptGame);
}

/** Gives null if there is none, or none of this deck. */
export function savedMatch() {
  try {
    return keptGame.id === deck.id ? Match.fromRecord(deck.shape, keptGame) : null;
  } catch {
    return null;
  }
}

/** Gives undefined for a switch that nobody has touched. */
export const setting = (name) => settings?.[name];

export function keepSetting(name, isOn) {
  settings = { ...settings, [name]: isOn };
  keep(SETTINGS_KEY, settings);
}
