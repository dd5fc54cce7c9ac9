// The first screen: it asks what the user has, and each answer leads to a whole game.

import { GiftDialog } from "./gift.js";
import { host } from "./host.js";
import { Picture, Waiting } from "./images.js";
import { html } from "./markup.js";
import { ListDialog } from "./pasted_list.js";
import { placeOf } from "./places.js";
import { ask, freshId } from "./server.js";
import { deskFor, notify, store, update } from "./store.js";
import { PHOTOS, pickFiles, uploadAll } from "./uploads.js";
import { choices, linesOf, say, tongue } from "./words.js";

const tellFailure = (lines) => notify(lines, "error", { topic: "begin" });

// Gives whether a game was made.
export async function begin(asked, onFailure = tellFailure, openThen = null) {
  if (store.isBeginning) return false;
  update(store, { isBeginning: true });
  try {
    const { name, problems } = await ask("begin", {}, { language: tongue, ...asked });
    notify(problems, "warning", { topic: "begin" });
    if (asked.from === "gift") deskFor(name).view = "lid";
    // Someone who has opened another game meanwhile is left there.
    if (!store.desk || store.desk === openThen) location.hash = placeOf(name);
    return true;
  } catch (failure) {
    onFailure(linesOf(failure));
    return false;
  } finally {
    update(store, { isBeginning: false });
  }
}

// `from` is "photos" or "drawings".
export function beginWithFiles(from, files) {
  const batch = freshId();
  uploadAll(files, "upload/photo", { batch }, () => begin({ from, batch }));
}

export function beginWithZip([file]) {
  if (host.takesZip?.(file)) return;
  const batch = freshId();
  const { desk } = store;
  uploadAll([file], "upload/zip", { batch }, () =>
    begin({ from: "zip", batch }, tellFailure, desk),
  );
}

// The birthday game first asks whom it is for.
const beginWithShipped = (name) =>
  name === "birthday" ? update(store, { isAskingGift: true }) : begin({ from: "gallery", name });

const fromFiles = (from) => () => pickFiles(PHOTOS, true, (files) => beginWithFiles(from, files));
const STARTS = {
  photos: fromFiles("photos"),
  drawings: fromFiles("drawings"),
  words: () => update(store, { isAskingWords: true }),
  gallery() {
    const gallery = document.getElementById("gallery");
    gallery.focus({ preventScroll: true });
    gallery.scrollIntoView();
  },
};

const OwnDecks = ({ own, folder }) =>
  html`<section aria-labelledby="own">
    <h2 id="own">${say("own")}</h2>
    <p class="hint">${say("own.folder", { folder })}</p>
    <div class="cards">
      ${own.map(
        ({ name, title, image }) => html`<a key=${name} class="card" href=${placeOf(name)}>
          ${image ? html`<${Picture} src=${image} loading="lazy" />` : html`<span class="no-cover" />`}
          <strong>${title}</strong><span>${name}</span>
        </a>`,
      )}
    </div>
  </section>`;

const Gallery = ({ shipped }) =>
  html`<div class="cards">
    ${shipped.map(
      ({ name, title, about, age, image, language }) => html`<button
        key=${name}
        class="card"
        onClick=${() => beginWithShipped(name)}
      >
        <${Picture} src=${image} loading="lazy" />
        <strong lang=${language}>${title}</strong>
        <span class="age">${say("age", { age })}${language !== tongue && ` · ${choices.languages[language]}`}</span>
        <span lang=${language}>${about}</span>
      </button>`,
    )}
  </div>`;

export function Home() {
  const { home, shipped } = store;
  return html`<main id="home">
    <section class="welcome" aria-labelledby="question">
      <h2 id="question">${say("start")}</h2>
      <p>${say("start.about")}</p>
      <div class="starts">
        <${Picture} class="engine" src="start/engine" />
        ${Object.entries(STARTS).map(
          ([name, onClick]) => html`<button data-start=${name} onClick=${onClick}>
            <${Picture} src="start/${name}" />
            <strong>${say(`start.${name}`)}</strong><span>${say(`start.${name}.about`)}</span>
          </button>`,
        )}
      </div>
    </section>
    ${home?.own.length > 0 && html`<${OwnDecks} ...${home} />`}
    <section aria-labelledby="gallery">
      <div class="heading">
        <h2 id="gallery" tabindex="-1">${say("gallery")}</h2>
        <div class="row">
          <button onClick=${() => pickFiles(".zip", false, beginWithZip)}>${say("start.zip")}</button>
          <button onClick=${() => begin({ from: "nothing" })}>${say("start.nothing")}</button>
        </div>
      </div>
      <p class="hint">${say("gallery.about")}</p>
      ${shipped ? html`<${Gallery} shipped=${shipped} />` : html`<${Waiting}>${say("drawing")}<//>`}
    </section>
    ${host.Footer && html`<${host.Footer} />`}
    ${store.isAskingWords && html`<${ListDialog} begin=${begin} onClose=${() => update(store, { isAskingWords: false })} />`}
    ${store.isAskingGift && html`<${GiftDialog} begin=${begin} onClose=${() => update(store, { isAskingGift: false })} />`}
  </main>`;
}
