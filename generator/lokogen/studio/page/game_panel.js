// The panel for the whole game.

import { tellRemoved } from "./actions.js";
import { choose, valueIn } from "./drafts.js";
import { InkInput, Labelled, Section, SelectField, TextField, Tick } from "./fields.js";
import { Picture } from "./images.js";
import { html, IconButton, icon } from "./markup.js";
import { Picker } from "./picker.js";
import { FieldNotes, fieldId } from "./problems.js";
import { allSaved } from "./saving.js";
import { Parts, Themes } from "./themes.js";
import { gameOf, OwnWagons, Trains } from "./trains.js";
import { FONTS, PHOTOS, pickFiles, uploadAll } from "./uploads.js";
import { setting } from "./values.js";
import { choices, say, tongue } from "./words.js";

const fileName = (path) => path.split("/").at(-1);

// `kind` is "photo" or "font".
function pickFile(desk, field, kind) {
  pickFiles(kind === "font" ? FONTS : PHOTOS, false, (files) => {
    const seen = desk.state.revision;
    const use = ([kept]) => choose(desk, field, kept.font ?? kept.picture, { seen });
    uploadAll(files, `upload/${kind}`, {}, use);
  });
}

const Reset = ({ desk, field }) =>
  Boolean(desk.deck.values[field.key]) &&
  html`<${IconButton}
    name="undo"
    label="${field.label}: ${say("reset")}"
    onClick=${() => choose(desk, field, "")}
  />`;

function Games({ desk }) {
  const games = choices.games[tongue];
  const field = { ...setting(desk, "rules.game", say("game")), shown: (key) => games[key].title };
  const play = async (key) => {
    const before = desk.deck.trains.length;
    choose(desk, field, key);
    await allSaved();
    if (desk.deck.trains.length < before) tellRemoved(desk, say("trains.paired"));
  };
  return html`<fieldset id=${fieldId("deck", "rules.game")} tabindex="-1">
    <legend>${field.label}</legend>
    <div class="games">
      ${Object.entries(games).map(
        ([key, { title, about }]) => html`<button
          aria-pressed=${key === valueIn(desk, field)}
          onClick=${() => play(key)}
        ><${Picture} src="game/${key}?language=${tongue}" /><span><strong>${title}</strong> ${about}</span></button>`,
      )}
    </div>
    <${FieldNotes} desk=${desk} field=${field} />
  </fieldset>`;
}

function Back({ desk }) {
  const { back } = desk.deck;
  const colour = {
    ...setting(desk, "back.colour", say("train.ink")),
    read: () => desk.deck.values["back.colour"] ?? desk.deck.back.ink,
  };
  const picture = setting(desk, "back.picture", say("load.picture"));
  return html`<div class="tile-head">
      <${Picture} class="back" src=${back.image} alt=${say("back")} loading="lazy" />
      <div>
        <${Labelled} desk=${desk} field=${colour}>
          <${InkInput} desk=${desk} field=${colour} /><${Reset} desk=${desk} field=${colour} />
        <//>
        <${TextField} desk=${desk} field=${setting(desk, "back.text", say("back.text"))} patient />
      </div>
    </div>
    <${Labelled} desk=${desk} field=${picture}>
      <span class="chosen">${fileName(valueIn(desk, picture)) || say("usual")}</span>
      <${Reset} desk=${desk} field=${picture} />
      <button onClick=${() => pickFile(desk, picture, "photo")}>${icon("photo")}${say("photo")}</button>
    <//>
    <${Picker}
      id=${fieldId("deck", "back.picture")}
      language=${desk.deck.values.language}
      onPick=${(name) => choose(desk, picture, name)}
    />`;
}

function Font({ desk, name }) {
  const field = setting(desk, name, say(name));
  return html`<${Labelled} desk=${desk} field=${field}>
    <span class="chosen">${fileName(valueIn(desk, field)) || say("usual")}</span>
    <${Reset} desk=${desk} field=${field} />
    <button id=${fieldId("deck", name)} onClick=${() => pickFile(desk, field, "font")}>${say("font.choose")}</button>
  <//>`;
}

export function GamePanel({ desk }) {
  const field = (key) => setting(desk, key, say(key));
  const languages = Object.entries(choices.languages);
  const hasGoal = gameOf(desk).is_in_pairs || Boolean(desk.deck.values["rules.goal"]);
  const variants = [
    ["", say("variant.offer")],
    ["true", say("variant.on")],
    ["false", say("variant.off")],
  ];
  return html`<${TextField} desk=${desk} field=${field("title")} />
    <${Games} desk=${desk} />
    ${hasGoal && html`<${TextField} desk=${desk} field=${field("rules.goal")} />`}
    <${Trains} desk=${desk} />
    <${Tick}
      label=${say("numbers.hide")}
      checked=${!desk.deck.shows_numbers}
      onTick=${(hide) => choose(desk, setting(desk, "numbers", say("numbers.hide")), String(!hide))}
    />
    <${Themes} desk=${desk} />
    <${Section} title=${say("parts")}><${Parts} desk=${desk} /><//>
    <${Section} title=${say("own_wagons")}><${OwnWagons} desk=${desk} /><//>
    <${Section} title=${say("back")}><${Back} desk=${desk} /><//>
    <${Section} title=${say("words")}>
      <${TextField} desk=${desk} field=${field("dedication")} />
      <${TextField} desk=${desk} field=${field("author")} />
      <${TextField} desk=${desk} field=${field("story")} rows="5" />
      <${TextField} desk=${desk} field=${field("highlight")} />
      <${SelectField} desk=${desk} field=${field("letters")} options=${["capital", "small", "both"].map((each) => [each, say(`letters.${each}`)])} />
      <${SelectField} desk=${desk} field=${field("language")} options=${languages} />
      <div class="pair">
        <${SelectField} desk=${desk} field=${field("caption_language")} options=${[["", say("same_language")], ...languages]} />
        <${SelectField} desk=${desk} field=${field("second_language")} options=${[["", say("none")], ...languages]} />
      </div>
      <${Font} desk=${desk} name="caption_font" />
      <${Font} desk=${desk} name="font" />
    <//>
    <${Section} title=${say("rules")}>
      <${TextField} desk=${desk} field=${field("rules.players")} placeholder=${desk.deck.players.join("-")} patient />
      ${gameOf(desk).has_variant && html`<${SelectField} desk=${desk} field=${field("rules.same_picture")} options=${variants} />`}
    <//>`;
}
