// Takes the place of the studio's own host.js: what the page shows because it has no computer behind it.

import { begin } from "./home.js";
import { html, icon } from "./markup.js";
import { loadHome } from "./places.js";
import { Note } from "./problems.js";
import { askPython, onStanding, standing } from "./python.js";
import { allSaved } from "./saving.js";
import { ask, freshId } from "./server.js";
import { Standing } from "./standing.js";
import { everyDesk, forgetDesk, notify, redraw, store } from "./store.js";
import { askedFile } from "./transport.js";
import { allUploaded, pickFiles, uploadAll } from "./uploads.js";
import { linesOf, say, tongue } from "./words.js";

export { LinkDialog as ShareDialog } from "./links.js";

const COPY = "lokogen-games";
let isLasting = null; // whether the browser has promised to keep the store
let installing = null;

async function saveCopy() {
  await allUploaded();
  await allSaved();
  const blob = await askedFile("copy").catch((failure) => notify(linesOf(failure)));
  if (!blob) return;
  const href = URL.createObjectURL(blob);
  const download = `${COPY}-${new Date().toLocaleDateString("sv")}.zip`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function openCopyOfAll(files) {
  uploadAll(files, "upload/copy-zip", {}, ([{ games }]) => {
    notify([say("copy.opened", { n: games })], "good");
    location.hash = "#/";
    return loadHome();
  });
}

const Button = () =>
  html`<button id="save-copy" aria-label=${say("copy.save")} onClick=${saveCopy}>${icon("down")}<span>${say("copy.save")}</span></button>`;

const News = () =>
  html`<${Standing} />
    ${
      !standing.isKept &&
      !standing.trouble &&
      html`<${Note}><strong>${say("store.full")}</strong><div class="row"><button onClick=${saveCopy}>${say("copy.save")}</button></div><//>`
    }`;

async function remove({ target }) {
  const { name, title } = store.home.own.find((each) => each.name === target.value);
  target.value = "";
  if (!confirm(say("removal.sure", { title }))) return;
  await ask("remove", {}, { name }).catch((failure) => notify(linesOf(failure)));
  forgetDesk(name);
  await loadHome();
}

const Removal = ({ own }) =>
  html`<select aria-label=${say("removal")} onChange=${remove}>
    <option value="">${say("removal")}</option>
    ${own.map(({ name, title }) => html`<option value=${name}>${title} (${name})</option>`)}
  </select>`;

const Footer = () =>
  html`<section id="keeping" aria-labelledby="keeping-title">
    <h2 id="keeping-title">${say("store")}</h2>
    <p>${say("store.about")} ${isLasting === false && say("store.fleeting")} ${say("store.private")}</p>
    <div class="row">
      <button onClick=${saveCopy}>${icon("down")}${say("copy.save")}</button>
      <button onClick=${() => pickFiles(".zip", false, openCopyOfAll)}>${say("copy.open")}</button>
      ${store.home?.own.length > 0 && html`<${Removal} own=${store.home.own} />`}
      ${installing && html`<button onClick=${() => installing.prompt()}>${say("install")}</button>`}
    </div>
    <p class="hint">
      <a href="gallery/${tongue === "en" ? "index" : tongue}.html">${say("to_gallery")}</a> · <a href="licences.txt">${say("licences")}</a>
    </p>
  </section>`;

async function askToKeep() {
  isLasting = Boolean(await navigator.storage?.persist?.().catch(() => false));
  redraw();
}

function start() {
  const [, code] = location.hash.match(/^#copy\/(.*)/) ?? [];
  if (code !== undefined) {
    history.replaceState(null, "", "#/");
    const batch = freshId();
    ask("link/open", { batch }, { code }).then(
      () => begin({ from: "zip", batch }),
      (failure) => notify(linesOf(failure)),
    );
  }
  onStanding((news) => {
    redraw();
    if (news !== "started") return;
    for (const { state } of everyDesk()) Object.assign(state ?? {}, { looks: 0, version: "" });
    // While the user is choosing, Python draws a tile, which loads all that the first game needs.
    if (!store.desk && !store.isBeginning) askPython("start/engine", undefined, { canWait: true });
    setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 3000);
  });
  // Firefox puts a question to the user, so it is asked only once there is a game to keep.
  const onceOpen = () => isLasting === null && store.desk && askToKeep();
  addEventListener("hashchange", () => setTimeout(onceOpen));
  setTimeout(onceOpen);
  addEventListener("beforeinstallprompt", (event) => {
    installing = event;
    redraw();
  });
  addEventListener("beforeunload", (event) => standing.isKept || event.preventDefault());
}

function takesZip(file) {
  if (file.name.startsWith(COPY)) openCopyOfAll([file]);
  return file.name.startsWith(COPY);
}

export const host = { Button, News, Footer, start, takesZip, isUnkept: () => !standing.isKept };
