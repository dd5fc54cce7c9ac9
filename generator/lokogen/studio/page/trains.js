// The list of trains in the game's panel.

import { act, removeTrain, setOwnWagons } from "./actions.js";
import { InkInput, Input, Select, Tick } from "./fields.js";
import { html, IconButton } from "./markup.js";
import { FieldNotes, fieldId, notes, problemsOf } from "./problems.js";
import { ofTrain } from "./values.js";
import { choices, say, tongue } from "./words.js";

// A deck may name a game that does not exist, and that game has no traits.
export const gameOf = (desk) => choices.game_traits[desk.deck.values["rules.game"]] ?? {};

function Train({ desk, train }) {
  const [ink, name, symbol, shows] = ["ink", "name", "symbol", "shows"].map((key) =>
    ofTrain(desk, train, key, say(`train.${key}`)),
  );
  const remove = async () => {
    await removeTrain(desk, train);
    if (document.activeElement === document.body)
      document.getElementById(fieldId("deck", "colours")).focus();
  };
  return html`<div role="group" aria-label=${train.name}>
    <div class="livery">
      <${InkInput} desk=${desk} field=${ink} aria-label=${ink.label} />
      <${Input} desk=${desk} field=${name} aria-label=${name.label} patient />
      <${Select}
        desk=${desk}
        field=${symbol}
        aria-label=${symbol.label}
        options=${Object.entries(choices.symbols[tongue])}
      />
      <${IconButton}
        name="cross"
        label=${say("train.remove")}
        disabled=${desk.deck.trains.length <= (gameOf(desk).fewest_trains ?? 2)}
        onClick=${remove}
      />
    </div>
    ${
      (gameOf(desk).is_in_pairs || train.shows !== "both") &&
      html`<div class="shows">
        <label for=${fieldId(train.id, "shows")}>${shows.label}</label>
        <${Select} desk=${desk} field=${shows} options=${choices.shows.map((each) => [each, say(`shows.${each}`)])} />
      </div>`
    }
    ${[name, ink, symbol, shows].map((field) => html`<${FieldNotes} desk=${desk} field=${field} />`)}
  </div>`;
}

export function Trains({ desk }) {
  const { trains, palette } = desk.deck;
  return html`<fieldset id=${fieldId("deck", "colours")} tabindex="-1">
    <legend>${say("trains")}</legend>
    ${trains.map((train) => html`<${Train} key=${train.id} desk=${desk} train=${train} />`)}
    <div class="palette" role="group" aria-label=${say("trains.add")}>
      ${palette.length > 0 && html`<span>${say("trains.add")}</span>`}
      ${palette.map(
        ({ name, ink }) => html`<button
          key=${ink}
          aria-label=${name}
          title=${name}
          style=${{ background: ink }}
          onClick=${() => act(desk, { op: "add_train", name })}
        />`,
      )}
    </div>
    ${notes(problemsOf(desk, "deck").filter((problem) => problem.field === "colours"))}
  </fieldset>`;
}

export const OwnWagons = ({ desk }) =>
  html`<p class="hint">${say("own_wagons.about")}</p>
    ${desk.deck.trains.map(
      (train) => html`<${Tick}
        key=${train.id}
        label=${train.name}
        checked=${train.has_own_wagons}
        onTick=${(own) => setOwnWagons(desk, train, own)}
      />`,
    )}`;
