// What the page offers because a computer serves it. The web site has a file of its own for this.

import { finishAll, stuckDrafts } from "./drafts.js";
import { html } from "./markup.js";
import { allSaved } from "./saving.js";
import { ask } from "./server.js";
import { everyDesk, store, update } from "./store.js";
import { allUploaded } from "./uploads.js";
import { say } from "./words.js";

export { ShareDialog } from "./sharing.js";

async function quit() {
  if (store.desk) finishAll(store.desk);
  await allUploaded();
  await allSaved();
  if (everyDesk().some((desk) => stuckDrafts(desk).length) && !confirm(say("quit.unsaved"))) return;
  await ask("quit", {}, {}).catch(() => {}); // it has stopped already
  update(store, { hasQuit: true });
}

export const host = {
  Button: () => html`<button id="quit" onClick=${quit}>${say("quit")}</button>`,
};
