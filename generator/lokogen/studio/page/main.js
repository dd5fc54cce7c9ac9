// Puts the page's parts together, and looks after the header.

import { $, options, tabs } from "./dom.js";
import { setUpDownloads } from "./downloads.js";
import { setUpGallery } from "./gallery.js";
import { setPicture, setUpInspector } from "./inspector.js";
import { setUpPhotos } from "./photos.js";
import { setUpProblems } from "./problems.js";
import { setUpSettings } from "./settings.js";
import { change, inTurn, onState, poll, redraw, refresh, store } from "./store.js";
import { setUpViews } from "./views.js";
import { choices, say, switchTongue, tongue, translatePage } from "./words.js";

const choosePanel = tabs($("#panels"), (name) => {
  for (const panel of ["tile", "game", "print"]) $(`#panel-${panel}`).hidden = panel !== name;
});

function select(id, { reveal } = {}) {
  store.selected = id;
  choosePanel("tile");
  redraw();
  if (reveal) $("#tile-name").focus();
}

function goTo({ tiles, field }) {
  if (tiles.length) return select(tiles[0], { reveal: true });
  choosePanel(field.startsWith("print.") ? "print" : "game");
  ($(`[data-key="${field}"]`) ?? $("#colours input")).focus();
}

function drawHeader({ file, deck, can_undo, can_redo }) {
  document.body.classList.toggle("has-deck", Boolean(file));
  document.title = [deck?.values.title, "lokogen studio"].filter(Boolean).join(" – ");
  $("#gallery").hidden = Boolean(file);
  $("#desk").hidden = !file;
  $("#side").hidden = !deck;
  $("#file").textContent = say("saved", { file });
  const time = deck?.time;
  $("#time").textContent = time ? say(time.at_least ? "time.over" : "time", time) : "";
  $("#time").title = time ? say("time.basis", time) : "";
  $("#sheets").textContent = deck?.sheets
    ? say("sheets", { n: deck.sheets, paper: deck.paper })
    : "";
  $("#undo").disabled = !can_undo;
  $("#redo").disabled = !can_redo;
}

translatePage();
choosePanel("tile");
onState(drawHeader);
setUpGallery();
setUpViews(select);
setUpInspector();
setUpProblems(goTo);
setUpPhotos(setPicture);
setUpDownloads();
setUpSettings();

$("#undo").onclick = () => change({ op: "undo" });
$("#redo").onclick = () => change({ op: "redo" });
options($("#tongue"), choices.languages);
$("#tongue").value = tongue;
// The problems come from the server, so the state is asked for again in the new language.
$("#tongue").onchange = ({ target }) => inTurn(() => switchTongue(target.value).then(refresh));
addEventListener("keydown", (event) => {
  if ($("dialog[open]") || !store.state?.file) return;
  const key = event.key.toLowerCase();
  if (key === "escape") $(".tile[aria-pressed=true]")?.focus();
  // AltGr+Z types ż on a Polish keyboard, and counts as Ctrl+Alt.
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.altKey ||
    !"zy".includes(key) ||
    event.target.id === "search"
  )
    return;
  event.preventDefault();
  change({ op: key === "y" || event.shiftKey ? "redo" : "undo" });
});
poll();
