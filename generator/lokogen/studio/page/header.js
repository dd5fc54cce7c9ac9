// The bar at the top, which says whether the file has all that the page shows.

import { step } from "./actions.js";
import { hasUnsaved, stuckDrafts } from "./drafts.js";
import { host } from "./host.js";
import { make } from "./making.js";
import { html, IconButton, icon } from "./markup.js";
import { HOME, loadHome } from "./places.js";
import { errorsOf } from "./problems.js";
import { isSaving } from "./saving.js";
import { redraw, store } from "./store.js";
import { showVersions } from "./versions.js";
import { choices, say, switchTongue, tongue } from "./words.js";

function statusOf(desk) {
  if (store.isOffline) return ["bad", say("status.offline")];
  if (desk.state.is_gone) return ["bad", say("status.gone")];
  if (!desk.state.deck) return ["bad", say("status.unreadable")];
  if (stuckDrafts(desk).length || host.isUnkept?.()) return ["bad", say("status.unsaved")];
  if (isSaving() || hasUnsaved(desk) || store.uploads.length) return ["busy", say("status.saving")];
  return ["saved", say("status.saved", { file: desk.state.file })];
}

async function speak({ target }) {
  await switchTongue(target.value).catch(() => {}); // the tray says that the studio has stopped
  redraw();
  if (!store.desk) loadHome();
}

function Status({ desk }) {
  const [kind, text] = statusOf(desk);
  const n = desk.state.is_gone ? 0 : desk.state.problems.length;
  const show = () => document.getElementById("problems").focus();
  return html`<div class="standing">
    <p id="status" class=${kind} title=${text}>${kind === "saved" && icon("tick")}<span>${text}</span></p>
    ${n > 0 && html`<button id="trouble" class=${errorsOf(desk).length ? "error" : "warning"} onClick=${show}>${say("trouble", { n })}</button>`}
  </div>`;
}

function Steps({ desk }) {
  const button = (op) =>
    html`<${IconButton}
      id=${op}
      name=${op}
      label=${say(op)}
      aria-disabled=${!desk.state[op] && !(op === "undo" && stuckDrafts(desk).length)}
      data-repeats
      onClick=${() => step(desk, op)}
    />`;
  return html`<div class="steps">${button("undo")}${button("redo")}
    <${IconButton} id="versions" name="clock" label=${say("versions")} onClick=${() => showVersions(desk)} />
  </div>`;
}

export function Header() {
  const desk = store.desk?.state && store.desk;
  return html`<header class=${store.desk ? "at-desk" : ""}>
    <h1>lokogen <span>studio</span></h1>
    ${store.desk && html`<a id="to-home" class="button" href=${HOME}>${icon("back")}<span>${say("home")}</span></a>`}
    ${desk && html`<${Status} desk=${desk} /><${Steps} desk=${desk} />`}
    <div class="actions">
      <select id="tongue" aria-label=${say("page_language")} value=${tongue} onChange=${speak}>
        ${Object.entries(choices.languages).map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
      <${host.Button} />
      ${desk?.deck && html`<button id="build" class="primary" onClick=${() => make(desk, "game")}>${say("build")}</button>`}
    </div>
  </header>`;
}
