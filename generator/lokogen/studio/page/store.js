// The deck as the server last gave it, and the queue of changes on their way there.

import { $ } from "./dom.js";
import { say, tongue } from "./words.js";

const POLL_MS = 400;
const TYPING_MS = 60;
const NOTICE_MS = 9000;

export const store = { state: null, selected: null };
const listeners = [];
let queue = Promise.resolve();
let waiting = 0;
let typing = null;
let noticeTimer;

export const onState = (listener) => listeners.push(listener);

// `foreign`: the change did not come from typing on this page, so every field is filled afresh.
export function redraw(foreign = true) {
  const { deck } = store.state;
  if (deck && !deck.tiles[store.selected])
    store.selected = deck.trains[0]?.tiles.at(1) ?? Object.keys(deck.tiles)[0];
  for (const listener of listeners) listener(store.state, foreign);
}

export function notify(text) {
  Object.assign($("#notice"), { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => ($("#notice").hidden = true), NOTICE_MS);
}

export const inWords = (problems) => problems.map((p) => `${p.message}. ${p.hint}`).join("\n");

export async function ask(path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, {
    headers: { "Page-Language": tongue },
    ...(body && { method: "POST", body: sent }),
  });
  const answer = await response.json();
  if (!response.ok) throw answer;
  return answer;
}

export function complain(failure) {
  notify(failure.problems ? inWords(failure.problems) || say("refused") : say("offline"));
}

// One thing at a time, so that each change is made to the revision that the last one gave.
export function inTurn(task) {
  sendTyping();
  waiting += 1;
  queue = queue
    .then(task)
    .catch(complain)
    .finally(() => (waiting -= 1));
  return queue;
}

export async function refresh() {
  const state = await ask(`state?since=${store.state?.version ?? ""}`);
  // While a change is on its way the page keeps its revision, so that the server sees the clash.
  if (state && !typing && waiting <= 1) {
    store.state = state;
    redraw();
  }
}

async function send(request, gesture) {
  try {
    store.state = await ask("change", { change: request, revision: store.state.revision, gesture });
    return true;
  } catch (failure) {
    if (!failure.conflict) {
      redraw();
      throw failure;
    }
  }
  const wantsBoth = !["undo", "redo"].includes(request.op) && (await askAboutConflict());
  store.state = await ask("state");
  redraw();
  return wantsBoth && send(request);
}

function askAboutConflict() {
  const dialog = $("#conflict");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "both")));
}

// `after` runs once the change is saved, before the page is drawn again.
export function change(request, { gesture, after } = {}) {
  return inTurn(async () => {
    if (!(await send(request, gesture))) return;
    after?.(store.state);
    redraw(!gesture);
  });
}

// For typing and dragging: only the latest value is sent, and one undo takes back the whole run.
export function changeSoon(request, gesture) {
  if (typing?.gesture !== gesture) sendTyping();
  clearTimeout(typing?.timer);
  typing = { request, gesture, timer: setTimeout(sendWhenIdle, TYPING_MS) };
}

function sendWhenIdle() {
  if (waiting && typing) typing.timer = setTimeout(sendWhenIdle, 10);
  else sendTyping();
}

function sendTyping() {
  if (!typing) return;
  const { request, gesture, timer } = typing;
  typing = null;
  clearTimeout(timer);
  change(request, { gesture });
}

export async function poll() {
  if (!waiting && !typing) await inTurn(refresh);
  setTimeout(poll, POLL_MS);
}

addEventListener("beforeunload", (event) => typing && event.preventDefault());
