// Changes on their way to the deck file, one at a time, and the file's changes on their way here.

import { keepImages, tileSize } from "./images.js";
import { ask, freshId } from "./server.js";
import { redraw, store, update } from "./store.js";

const POLL_MS = 400;
const TAB = tabId();

const waiting = [];
const coming = new Set();
const listeners = [];
let sending = null;
let sent = 0;

// A reload keeps it, and with it the steps to undo. A copy of an open tab gets one of its own.
function tabId() {
  try {
    const id = sessionStorage.getItem("tab") ?? freshId();
    sessionStorage.removeItem("tab");
    addEventListener("pagehide", () => sessionStorage.setItem("tab", id));
    return id;
  } catch {
    return freshId(); // a browser that blocks cookies refuses this too
  }
}

export const onState = (listener) => listeners.push(listener);
export const isSaving = () => sending !== null || coming.size > 0;

export async function allSaved() {
  while (isSaving()) await Promise.all([sending, ...coming]);
}

// Wraps a change that the user has asked for, and that needs an answer before it can be sent.
export async function meanwhile(preparing) {
  coming.add(preparing);
  redraw();
  await preparing;
  coming.delete(preparing);
  redraw();
}

// Gives `{ids}` or `{refused}`, or null if a later change of the same gesture took its place.
// `seen` is the revision that the user had before them, by which the server finds a clash.
export function send(desk, change, { seen = desk.state.revision, gesture } = {}) {
  if (gesture && waiting.at(-1)?.body.gesture === gesture) waiting.pop().resolve(null);
  return new Promise((resolve) => {
    waiting.push({ desk, body: { change, seen, gesture, tab: TAB }, resolve });
    sending ??= sendAll();
    redraw();
  });
}

async function sendAll() {
  while (waiting.length) {
    const { desk, body, resolve } = waiting.shift();
    sent += 1;
    const query = { deck: desk.name, ...tileSize() };
    const answer = await ask("change", query, body).catch((refused) => ({ refused }));
    store.isOffline = answer.refused?.reason === "offline";
    if (answer.state) {
      keepImages(answer.images, answer.state.deck);
      adopt(desk, answer.state);
    }
    resolve(answer);
  }
  sending = null;
  redraw();
}

function adopt(desk, state) {
  Object.assign(desk.tiles, state.deck?.tiles);
  store.notices = store.notices.filter(({ until = Infinity }) => state.revision <= until);
  const was = { state: desk.state, deck: desk.deck };
  update(desk, { state, deck: state.deck ?? desk.deck });
  for (const listener of listeners) listener(desk, was);
}

// Throws if there is no such deck.
export async function refresh(desk) {
  await allSaved();
  const before = sent;
  const since = store.isOffline ? "" : (desk.state?.version ?? "");
  const state = await ask("state", { deck: desk.name, since, tab: TAB });
  if (store.isOffline) update(store, { isOffline: false });
  // A change that was sent meanwhile brings a newer state with its answer.
  if (state && sent === before && state.looks >= (desk.state?.looks ?? 0)) adopt(desk, state);
}

export async function keepWatching() {
  while (!store.hasQuit) {
    try {
      if (store.desk?.state) await refresh(store.desk);
      else if ((await ask("alive")) && store.isOffline) update(store, { isOffline: false });
    } catch (failure) {
      if (failure.reason === "offline") update(store, { isOffline: true });
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
