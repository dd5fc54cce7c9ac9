// Our themes and the user's, and the parts that a picture can replace.

import { choose, valueIn } from "./drafts.js";
import { Labelled } from "./fields.js";
import { Picture } from "./images.js";
import { html, IconButton, icon } from "./markup.js";
import { FieldNotes, fieldId } from "./problems.js";
import { PHOTOS, pickFiles, uploadAll } from "./uploads.js";
import { setting } from "./values.js";
import { choices, say, tongue } from "./words.js";

const PARTS = ["scenery", "locomotive", "wagon", "coloured", "cover"];

export function Themes({ desk }) {
  const names = choices.themes[tongue];
  const field = { ...setting(desk, "theme", say("theme")), shown: (key) => names[key] ?? key };
  const themes = [
    ...Object.entries(desk.deck.own_themes).map(([name, stamp]) => [
      `${name}/`,
      name,
      `own-theme/${encodeURIComponent(name)}?saved=${stamp}`,
    ]),
    ...Object.entries(names).map(([key, name]) => [key, name, `theme/${key}`]),
  ];
  return html`<fieldset id=${fieldId("deck", "theme")} tabindex="-1">
    <legend>${field.label}</legend>
    <div class="themes">
      ${themes.map(
        ([key, name, src]) => html`<button
          key=${key}
          aria-pressed=${key === valueIn(desk, field)}
          onClick=${() => choose(desk, field, key)}
        ><${Picture} src=${src} loading="lazy" />${name}</button>`,
      )}
    </div>
    <${FieldNotes} desk=${desk} field=${field} />
  </fieldset>`;
}

const partOf = (desk, key) => ({
  owner: "deck",
  key: `theme.${key}`,
  label: say(`part.${key}`),
  read: () => desk.deck.own_parts[key] ?? "",
  change: (typed) => ({ op: "part", key, value: typed || null }),
});

export function photoAsPart(desk, key, files) {
  const seen = desk.state.revision;
  const use = ([{ picture }]) => choose(desk, partOf(desk, key), picture, { seen });
  uploadAll(files.slice(0, 1), "upload/photo", {}, use);
}

function Part({ desk, name }) {
  const field = partOf(desk, name);
  const file = valueIn(desk, field).split("/").at(-1);
  const pick = () => pickFiles(PHOTOS, false, (files) => photoAsPart(desk, name, files));
  const reset = () => choose(desk, field, "");
  return html`<div data-part=${name}><${Labelled} desk=${desk} field=${field}>
    <span class="chosen">${file || say("usual")}</span>
    ${file && html`<${IconButton} name="undo" label="${field.label}: ${say("reset")}" onClick=${reset} />`}
    <button id=${fieldId("deck", field.key)} onClick=${pick}>${icon("photo")}${say("photo")}</button>
  <//></div>`;
}

export const Parts = ({ desk }) =>
  html`<p class="hint">${say("parts.about")}</p>
    ${PARTS.map((name) => html`<${Part} key=${name} desk=${desk} name=${name} />`)}`;
