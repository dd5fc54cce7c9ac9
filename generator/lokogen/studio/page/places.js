// The address says what is open, so reloading and the browser's Back button work.

import { finishAll } from "./drafts.js";
import { allSaved, refresh } from "./saving.js";
import { ask } from "./server.js";
import { deskFor, notify, store, update } from "./store.js";
import { choices, linesOf, say, tongue } from "./words.js";

export const HOME = "#/";
export const placeOf = (name) => HOME + encodeURIComponent(name);

export async function loadHome() {
  await allSaved();
  const tell = (failure) => failure.problems && notify(linesOf(failure));
  await Promise.all([
    ask(`shipped/${tongue}`).then((shipped) => update(store, { shipped }), tell),
    ask("home").then((home) => update(store, { home }), tell),
  ]);
}

export async function followAddress() {
  if (!location.hash && choices.first) history.replaceState(null, "", placeOf(choices.first));
  const name = new URLSearchParams(`name=${location.hash.slice(HOME.length)}`).get("name");
  if (store.desk) finishAll(store.desk);
  if (store.desk?.state) store.notices = []; // they were about that game
  const desk = name ? deskFor(name) : null;
  update(store, { desk, making: null, versionsOf: null, isAskingWords: false }, () =>
    scrollTo(0, 0),
  );
  if (!desk) return loadHome();
  await refresh(desk).catch((failure) => {
    if (desk.state) return;
    notify(failure.reason === "nonsense" ? [say("no_deck", { name })] : linesOf(failure));
    location.replace(HOME);
  });
}
