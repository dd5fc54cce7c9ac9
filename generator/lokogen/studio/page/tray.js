// News of what happened in the background. It lies over the page, and never takes the focus.

import { act } from "./actions.js";
import { host } from "./host.js";
import { Waiting } from "./images.js";
import { html, IconButton } from "./markup.js";
import { Line, Note } from "./problems.js";
import { store, update } from "./store.js";
import { say } from "./words.js";

const news = (key, text, buttons = [], severity = "error") =>
  html`<${Note} key=${key} severity=${severity}>
    <strong>${text}</strong>
    <div class="row">${buttons.map(([label, onClick]) => html`<button onClick=${onClick}>${label}</button>`)}</div>
  <//>`;

function newsOfFile(desk) {
  const { is_gone, deck, was_readable, file } = desk.state;
  const back = (label) => (was_readable ? [[label, () => act(desk, { op: "restore" })]] : []);
  if (is_gone) return news("gone", say("gone", { file }), back(say("gone.restore")));
  return !deck && news("broken", say("broken"), back(say("broken.restore")));
}

function Notice({ notice }) {
  const close = () => update(store, { notices: store.notices.filter((each) => each !== notice) });
  const [label, take] = notice.offer || [];
  return html`<${Note} severity=${notice.severity}>
    <${IconButton} class="round where" name="cross" label=${say("close")} onClick=${close} />
    ${notice.lines.map((line) => html`<${Line} line=${line} />`)}
    ${take && html`<div class="row"><button onClick=${take}>${label}</button></div>`}
  <//>`;
}

function Progress({ uploads }) {
  const sum = (key) => uploads.reduce((total, batch) => total + batch[key], 0);
  const [done, count] = [sum("done"), sum("count")];
  const text = say("uploading", { at: Math.min(count, Math.floor(done) + 1), count });
  return html`<${Note} severity="busy">
    <label><strong>${text}</strong><progress max=${count} value=${done} /></label>
  <//>`;
}

export function Tray() {
  const { desk, isOffline, isBeginning, notices, uploads } = store;
  return html`<aside id="tray" aria-label=${say("news")} aria-live="polite">
    ${host.News && html`<${host.News} />`}
    ${isOffline ? news("offline", say("refused.offline")) : desk?.state && newsOfFile(desk)}
    ${notices.map((notice) => html`<${Notice} key=${notice.id} notice=${notice} />`)}
    ${
      isBeginning
        ? html`<${Note} severity="busy"><${Waiting}>${say("beginning")}<//><//>`
        : uploads.length > 0 && html`<${Progress} uploads=${uploads} />`
    }
  </aside>`;
}
