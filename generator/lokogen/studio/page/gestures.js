// What the keyboard and the mouse do anywhere on the page.

import { select, step, tileButton } from "./actions.js";
import { hasUnsaved } from "./drafts.js";
import { isUndo, shortcutOf } from "./fields.js";
import { beginWithFiles, beginWithZip } from "./home.js";
import { photosAsTiles, photosOnTile } from "./photos.js";
import { isSaving } from "./saving.js";
import { everyDesk, store, update } from "./store.js";
import { photoAsPart } from "./themes.js";

let clicked = null;

// After the first click of two, the pointer may be over another wagon's button, or another train's.
// A + moves along as its train grows, so it gets the later clicks wherever they land.
function onlyOnce(event) {
  const isAgain = event.type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter";
  const control = event.target.closest("button, a, summary, .tick");
  if (!isAgain && event.type === "click") clicked = control;
  const hasMoved =
    event.detail > 1 && clicked?.dataset.repeats === "wherever" && control !== clicked;
  if (!hasMoved && (!isAgain || !control || control.matches("[data-repeats], summary"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (hasMoved) clicked.click();
}

function onKeyDown(event) {
  const { desk } = store;
  if (!desk?.state || event.defaultPrevented || event.target.closest("dialog, [data-own-undo]"))
    return;
  if (event.key === "Escape") tileButton(desk.selected)?.focus();
  if (!["z", "y"].includes(shortcutOf(event))) return;
  event.preventDefault();
  step(desk, isUndo(event) ? "undo" : "redo");
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

function aimAt(target) {
  document.querySelector("[data-aimed]")?.removeAttribute("data-aimed");
  target
    ?.closest("[data-tile], [data-start], [data-part], #panel-tile")
    ?.setAttribute("data-aimed", "");
  if (store.isDropping !== Boolean(target)) update(store, { isDropping: Boolean(target) });
}

function onDrop(event) {
  if (!hasFiles(event)) return;
  event.preventDefault();
  aimAt(null);
  const { desk } = store;
  const files = [...event.dataTransfer.files];
  const under = (name) => event.target.closest(`[data-${name}]`)?.dataset[name];
  if (!files.length || document.querySelector("dialog[open]")) return;
  if (/\.zip$/i.test(files[0].name)) return beginWithZip(files);
  if (!desk) return beginWithFiles(under("start") === "drawings" ? "drawings" : "photos", files);
  if (!desk.deck) return;
  if (under("part")) return photoAsPart(desk, under("part"), files);
  const id = event.target.closest("#panel-tile") ? desk.selected : under("tile");
  if (!id) return photosAsTiles(desk, under("row") ?? desk.deck.trains[0]?.id, files);
  select(desk, id);
  update(desk, { panel: "tile" });
  photosOnTile(desk, id, files);
}

export function listen() {
  addEventListener("click", onlyOnce, true);
  addEventListener("keydown", onlyOnce, true);
  addEventListener("keydown", onKeyDown);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    aimAt(event.target);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || aimAt(null));
  addEventListener("drop", onDrop);
  addEventListener("beforeunload", (event) => {
    const wouldLose = isSaving() || store.uploads.length || everyDesk().some(hasUnsaved);
    if (wouldLose && !store.hasQuit) event.preventDefault();
  });
}
