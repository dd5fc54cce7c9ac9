// This leads from one screen to the next.

import { chooseLayout, switchLayout } from "./classroom.js";
import { deck, say } from "./deck.js";
import { byId, setVariables } from "./dom.js";
import { showFinale } from "./finale.js";
import { Match } from "./match.js";
import { showReminder } from "./reminder.js";
import { keepSetting, save, savedMatch, setting } from "./saving.js";
import { hush, mute } from "./sound.js";
import { Start } from "./start.js";
import { Table } from "./table.js";
import { voices } from "./voices.js";

const SECOND_TAP_MS = 500;
const FINGER = 40; // pixels

let opening = null; // the tap that last led to the table, or ended a look
let current = savedMatch(); // until its end has been seen
let table = null; // while it is on the screen
const start = new Start(current?.choices);

function sitDown(match) {
  current = match;
  table = new Table(match, () => {
    table = null;
    showFinale(match);
  });
}

function goOn() {
  if (current.game.winners) showFinale(current);
  else sitDown(current);
}

function deal() {
  const match = new Match(deck.shape, start.choices);
  match.shuffle(Math.random);
  sitDown(match);
}

function backToStart() {
  if (!table) {
    current = null;
    save(null);
  }
  table?.pause();
  table = null;
  hush();
  start.show(current);
  byId(current ? "resume" : "play").focus();
}

/** While the rules are open or the page is out of sight, a robot waits. */
function hold(isHeld) {
  if (isHeld || byId("rules").open) table?.pause();
  else table?.goOn();
}

function applySound() {
  const isMuted = Boolean(setting("muted"));
  for (const each of document.querySelectorAll(".mute")) each.setAttribute("aria-pressed", isMuted);
  mute(isMuted);
}

function toggleSound() {
  keepSetting("muted", !setting("muted"));
  applySound();
}

function dressPage() {
  for (const name of ["back", "wide", "tall", "track", "bunting"]) {
    setVariables(document.body, { [name]: `url(${deck.images[name]})` });
  }
  for (const each of document.querySelectorAll("[data-say]")) {
    each.textContent = say(each.dataset.say);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.dataset.label));
    if (each.matches("button")) each.title = say(each.dataset.label);
  }
}

/** The second half of a double tap on Play is meant for no tile. A key's click has no `detail`. */
function dropSecondTap(event) {
  const { clientX: x, clientY: y, target, detail } = event;
  const isSecond = opening && Date.now() - opening.time < SECOND_TAP_MS;
  if (detail && isSecond && Math.hypot(x - opening.x, y - opening.y) < FINGER)
    event.stopPropagation();
  else if (target.closest("#play, #again, #resume")) opening = { x, y, time: Date.now() };
}

function endLook(event) {
  if (event.target.closest(".round") || !table?.tap()) return;
  event.stopPropagation();
  opening = { x: event.clientX, y: event.clientY, time: Date.now() };
}

function listen() {
  addEventListener("click", dropSecondTap, true);
  const clicks = { play: deal, again: deal, resume: goOn, leave: backToStart, change: backToStart };
  for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", act);
  byId("close").addEventListener("click", () => byId("rules").close());
  byId("rules").addEventListener("close", () => {
    hold(false);
    table?.board.focus();
  });
  for (const each of document.querySelectorAll(".mute"))
    each.addEventListener("click", toggleSound);
  for (const help of document.querySelectorAll(".help")) {
    help.addEventListener("click", () => {
      hold(true);
      showReminder(table ? table.match.choices : start.choices);
    });
  }
  byId("table").addEventListener("click", endLook, true);
  byId("classroom").addEventListener("change", switchLayout);
  addEventListener("resize", () => {
    chooseLayout();
    table?.fit();
  });
  document.addEventListener("visibilitychange", () => hold(document.hidden));
  addEventListener("message", ({ source, data }) => source === parent && hold(data.isHidden));
}

// A browser that cannot run this, or lacks these, keeps the sentence that says so.
if (window.HTMLDialogElement && Array.prototype.at && Intl.ListFormat) {
  dressPage();
  listen();
  voices();
  applySound();
  chooseLayout();
  Object.assign(byId("gallery"), { hidden: !deck.gallery, href: deck.gallery });
  if (current) goOn();
  else start.show(null);
  byId("unable").hidden = true;
}
