// A gift: the dialog that starts one, and the lid with the choice of its photo.

import { act } from "./actions.js";
import { Dialog } from "./dialog.js";
import { fresh } from "./fresh.js";
import { Face, Picture } from "./images.js";
import { Component, html, icon } from "./markup.js";
import { notes } from "./problems.js";
import { freshId } from "./server.js";
import { store } from "./store.js";
import { PHOTOS, pickFiles, uploadAll } from "./uploads.js";
import { nameOf } from "./values.js";
import { say } from "./words.js";

export class GiftDialog extends Component {
  state = { name: "", age: "", files: [], failure: [] };

  componentDidMount() {
    document.getElementById("gift-name").focus();
  }

  render({ begin, onClose }, { name, age, files, failure }) {
    const isBusy = store.isBeginning || store.uploads.length > 0;
    const start = async (asked) => {
      if (await begin(asked, (failure) => this.setState({ failure }))) onClose();
    };
    const go = (event) => {
      event.preventDefault();
      const asked = { from: "gift", name, age: Number(age) };
      if (!files.length) return start(asked);
      const batch = freshId();
      uploadAll(files, "upload/photo", { batch }, () => start({ ...asked, batch }));
    };
    const pick = () => pickFiles(PHOTOS, true, (files) => this.setState({ files }));
    const typed = (key) => (event) => this.setState({ [key]: event.target.value });
    return html`<${Dialog} title=${say("gift")} onClose=${onClose}>
      <form onSubmit=${go}>
        <div class="child">
          <div class="field">
            <label for="gift-name">${say("gift.name")}</label>
            <input id="gift-name" required pattern=".*\\S.*" maxlength="30" value=${name} onInput=${typed("name")} />
          </div>
          <div class="field">
            <label for="gift-age">${say("gift.age")}</label>
            <input id="gift-age" required type="number" min="1" max="99" value=${age} onInput=${typed("age")} />
          </div>
        </div>
        <p class="hint">${say("gift.about")}</p>
        <div class="row">
          <button type="button" onClick=${pick}>${icon("photo")}${say("gift.photos")}</button>
          <span role="status">${files.length > 0 && say("gift.chosen", { n: files.length })}</span>
        </div>
        <div role="alert">${notes(failure)}</div>
        <div class="foot row">
          <button class="primary" disabled=${isBusy}>${say("words.go")}</button>
          <button type="button" disabled=${isBusy} onClick=${() => start({ from: "gallery", name: "birthday" })}>${say("gift.plain")}</button>
        </div>
      </form>
    <//>`;
  }
}

export function Lid({ desk }) {
  const wagons = Object.values(desk.deck.tiles).filter(
    ({ kind, view, page, pictures }) => kind === "wagon" && view && !page && pictures.length === 1,
  );
  const photos = new Map(wagons.map((tile) => [tile.pictures[0], tile]));
  const use = (picture) => act(desk, { op: "portrait", picture });
  const pick = () =>
    pickFiles(PHOTOS, false, (files) =>
      uploadAll(files, "upload/photo", {}, ([{ picture }]) => use(picture)),
    );
  return html`<div class="lid">
      ${fresh(desk, "lid", ([src]) => html`<${Picture} src=${src} alt=${say("view.lid")} />`)}
    </div>
    <fieldset>
      <legend>${say("lid.photo")}</legend>
      <div class="lid-photos">
        ${[...photos].map(
          ([picture, tile]) => html`<button
            key=${picture}
            class="tile"
            aria-label=${nameOf(tile)}
            aria-pressed=${picture === desk.deck.portrait}
            onClick=${() => use(picture)}
          ><${Face} layers=${tile.layers} /></button>`,
        )}
        <button onClick=${pick}>${icon("photo")}${say("photo")}</button>
      </div>
    </fieldset>`;
}
