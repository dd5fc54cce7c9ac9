// The panel for the chosen tile.

import { act, isForThisTrain, moveTile, neighboursOf, removeTile } from "./actions.js";
import { Crop } from "./crop.js";
import { choose, draftOf, giveUp } from "./drafts.js";
import { Segments, Stepper, TextField, Tick } from "./fields.js";
import { Face } from "./images.js";
import { html, IconButton, icon } from "./markup.js";
import { photosOnTile } from "./photos.js";
import { Picker } from "./picker.js";
import { FieldNotes, fieldId, Note } from "./problems.js";
import { update } from "./store.js";
import { PHOTOS, pickFiles, uploadAll } from "./uploads.js";
import { captionOf, LESSONS, lessonOf, ofTile, pictureOf, tileChange, titleOf } from "./values.js";
import { choices, say } from "./words.js";

const WITH_FIELDS = [
  "caption",
  "second_caption",
  "count",
  "label",
  "highlight",
  "verse",
  ...LESSONS,
];
const OF_A_PICTURE = ["picture", "art", "count", "focus", "zoom", "turn", "fit", "page"];
// Each load that a tile has had, so that a look at the dice and a click back costs nothing.
const formerLoads = new Map();

function switchLoad(desk, id, load) {
  const tile = desk.tiles[id];
  const key = `${desk.name}/${id}`;
  const n = tile.number || 1;
  const former = { ...formerLoads.get(key) };
  const lesson = lessonOf(tile);
  if (lesson) former[lesson] = { [lesson]: tile[lesson] };
  else if (tile.pictures.length) {
    const values = Object.fromEntries(OF_A_PICTURE.map((each) => [each, tile[each]]));
    former.picture = { ...values, count: tile.count > 1 ? tile.count : null };
    former.caption = tile.caption;
  }
  formerLoads.set(key, former);
  for (const each of LESSONS) giveUp(desk, { owner: id, key: each });
  const first = {
    picture: "blank",
    text: tile.name || "A",
    dice: Math.min(n, choices.most.dice),
    dots: Math.min(n, choices.most.dots),
    clock: `${n % 12 || 12}:00`,
  };
  const caption = load === "picture" && tile.caption === null && former.caption;
  const values = { ...(former[load] ?? { [load]: first[load] }), ...(caption && { caption }) };
  act(desk, tileChange(desk, id, values));
}

function Head({ desk, id, tile }) {
  const [before, after] = neighboursOf(desk, id);
  const mover = (name, label, to) =>
    html`<${IconButton}
      ...${{ name, label }}
      data-repeats
      aria-disabled=${desk.tiles[to]?.kind !== "wagon"}
      onClick=${() => desk.tiles[to]?.kind === "wagon" && moveTile(desk, id, to)}
    />`;
  return html`<div class="tile-head">
    <${Face} layers=${tile.layers} />
    <div>
      <h2>${titleOf(tile)}</h2>
      ${
        tile.colour &&
        html`<${Tick}
          label=${say("this_train", { colour: tile.colour })}
          checked=${isForThisTrain(desk, id)}
          disabled=${tile.is_own}
          onTick=${(thisTrain) => update(desk, { thisTrain })}
        />`
      }
      <div class="row">
        ${tile.kind === "wagon" && html`<span class="mover">${mover("back", say("earlier"), before)}${say("move")}${mover("on", say("later"), after)}</span>`}
        ${
          tile.kind !== "locomotive" &&
          html`<${IconButton} class="round danger" name="bin" label=${say("remove")} onClick=${() => removeTile(desk, id)} />`
        }
      </div>
    </div>
  </div>`;
}

function Caption({ desk, id, name, label }) {
  const tile = desk.tiles[id];
  const field = captionOf(desk, id, name, label);
  const reset = () => {
    giveUp(desk, field);
    document.getElementById(fieldId(id, name)).focus();
    act(desk, tileChange(desk, id, { [name]: null }));
  };
  return html`<${TextField} desk=${desk} field=${field}>
    ${tile[name] !== null && tile.name && html`<${IconButton} name="undo" label=${say("caption.reset")} onClick=${reset} />`}
  <//>`;
}

function Lesson({ desk, id, load }) {
  const field = ofTile(desk, id, load, say(`load.${load}`));
  const count = (least) =>
    html`<${Stepper} ...${{ desk, field, least }} most=${choices.most[load]} />`;
  if (load === "dice") return count(1);
  if (load === "dots") return count(0);
  return html`<${TextField} desk=${desk} field=${field} patient=${load === "clock"} />`;
}

function Pictures({ desk, id }) {
  const { beside } = desk;
  const field = pictureOf(desk, id, { beside });
  const { kind, pictures, art } = desk.tiles[id];
  const hasOtherDriver = kind === "locomotive" && Boolean(pictures.length || art);
  const usualDriver = () =>
    act(desk, tileChange(desk, id, Object.fromEntries(OF_A_PICTURE.map((key) => [key, null]))));
  const own = () => pickFiles(PHOTOS, true, (files) => photosOnTile(desk, id, files));
  const asArt = ([{ picture }]) => act(desk, tileChange(desk, id, { art: picture }));
  const whole = () =>
    pickFiles(PHOTOS, false, (files) => uploadAll(files, "upload/photo", {}, asArt));
  return html`<${Picker}
    id=${fieldId(id, "picture")}
    language=${desk.deck.values.language}
    onPick=${(name) => choose(desk, field, name)}
  >
    <div class="row">
      <button onClick=${own}>${icon("photo")}${say("photo")}</button>
      <button onClick=${() => choose(desk, pictureOf(desk, id), "blank")}>${say("blank")}</button>
      <button onClick=${whole}>${say("art")}</button>
      ${hasOtherDriver && html`<button onClick=${usualDriver}>${say("usual_driver")}</button>`}
    </div>
    <${Tick} label=${say("beside")} checked=${beside} onTick=${(is) => update(desk, { beside: is })} />
  <//>`;
}

export function TilePanel({ desk }) {
  const id = desk.selected;
  const tile = desk.tiles[id];
  if (!tile) return null;
  // A text that has been rubbed out is no load, but its field stays while it is being typed.
  const load = lessonOf(tile) ?? (draftOf(desk, { owner: id, key: "text" }) ? "text" : "picture");
  const isGone = !(id in desk.deck.tiles);
  const hasSecond =
    desk.deck.values.second_language ||
    [tile, ...Object.values(desk.deck.tiles)].some((each) => each.second_caption !== null);
  const count = ofTile(desk, id, "count", say("count"), () => 1);
  const label = ofTile(desk, id, "label", say("label"), ({ number }) =>
    desk.deck.shows_numbers ? number : "",
  );
  const highlight = ofTile(
    desk,
    id,
    "highlight",
    say("highlight"),
    () => desk.deck.values.highlight,
  );
  const hasCount =
    load === "picture" &&
    (tile.count > 1 || (!tile.view && tile.name && tile.pictures.length === 1));
  const second = html`<${Caption} ...${{ desk, id }} name="second_caption" label=${say("second_caption")} />`;
  // The key gives each tile fields of its own, so that no cursor passes from one to another.
  return html`<div class="halves"><div>
    <${Head} ...${{ desk, id, tile }} />
    ${isGone && html`<${Note}><strong role="alert">${say("refused.gone")}</strong><//>`}
    <div key=${id}>
      <${Caption} ...${{ desk, id }} name="caption" label=${say("caption")} />
      ${hasSecond && second}
      ${(desk.deck.values.highlight || tile.highlight !== null) && html`<${TextField} desk=${desk} field=${highlight} />`}
      <div class="pair">
        ${Boolean(hasCount || draftOf(desk, count)) && html`<${Stepper} desk=${desk} field=${count} least=${1} most=${choices.most.count} />`}
        ${tile.kind === "wagon" && html`<${TextField} desk=${desk} field=${label} />`}
      </div>
      <${FieldNotes}
        desk=${desk}
        field=${pictureOf(desk, id)}
        also=${(problem) => !WITH_FIELDS.includes(problem.field)}
      />
      ${tile.view && html`<${Crop} desk=${desk} id=${id} />`}
      ${tile.kind === "wagon" && html`<${TextField} desk=${desk} field=${ofTile(desk, id, "verse", say("verse"))} rows="2" />`}
    </div>
    </div><div>
    ${
      tile.kind !== "locomotive" &&
      html`<${Segments}
        label=${say("load")}
        options=${["picture", ...LESSONS].map((each) => [each, say(`load.${each}`)])}
        value=${load}
        onChoose=${(each) => switchLoad(desk, id, each)}
      />`
    }
    ${load !== "picture" && html`<${Lesson} key="${id}/${load}" ...${{ desk, id, load }} />`}
    ${
      tile.is_own &&
      !tile.is_alone &&
      html`<button class="link" onClick=${() => act(desk, { op: "share", tile: id })}>${say("share")}</button>`
    }
    ${load === "picture" && html`<${Pictures} key="pictures" desk=${desk} id=${id} />`}
  </div></div>`;
}
