// The panel for printing, and for the files other than the game's own.

import { Section, SelectField, TextField } from "./fields.js";
import { fresh } from "./fresh.js";
import { Face, Picture } from "./images.js";
import { make } from "./making.js";
import { html } from "./markup.js";
import { Outputs } from "./outputs.js";
import { Printer, PrinterWarning } from "./printer.js";
import { update } from "./store.js";
import { nameOf, setting } from "./values.js";
import { choices, say } from "./words.js";

// For one making of files: these are not kept in the deck.
function Option({ desk: { options }, name, usual, most }) {
  const id = `option-${name}`;
  const set = ({ target }) => update(options, { [name]: target.value });
  const numbers = Array.from({ length: most ?? 0 }, (_, at) => html`<option>${at + 1}</option>`);
  return html`<div class="field">
    <label for=${id}>${say(`option.${name}`)}</label>
    ${
      most
        ? html`<select id=${id} value=${options[name] ?? usual} onChange=${set}>${numbers}</select>`
        : html`<input id=${id} data-own-undo inputMode="decimal" value=${options[name]} onInput=${set} />`
    }
  </div>`;
}

function Reprint({ desk }) {
  const { options, deck } = desk;
  const lost = options.lost.filter((id) => id in deck.tiles);
  const toggle = (id) =>
    update(options, {
      lost: lost.includes(id) ? lost.filter((each) => each !== id) : [...lost, id],
    });
  // With one back to choose from, it is chosen already.
  const backs = (printings) => {
    const every = printings.flatMap(({ printing, sets }) =>
      sets.map(([set]) => ({ printing, set })),
    );
    const isFirstPrint = printings.length === 1 && printings[0].printing === 0;
    const isChosen = (printing, set) =>
      options.back?.printing === printing && options.back.set === set;
    const only = every.length === 1 || isFirstPrint ? every[0] : null;
    const back = every.find(({ printing, set }) => isChosen(printing, set)) ?? only;
    return html`<fieldset>
        <legend>${say("option.set")}</legend>
        ${printings.map(
          ({
            printing,
            words,
            sets,
          }) => html`<div class="printing" role="group" aria-label=${words}>
            <p class="hint">${printing ? words : say("reprint.now", { words })}</p>
            <div class="lost backs">
              ${sets.map(
                ([set, src]) => html`<button
                  class="tile"
                  aria-label=${say("set", { n: set })}
                  aria-pressed=${back?.printing === printing && back.set === set}
                  onClick=${() => update(options, { back: { printing, set } })}
                ><${Picture} src=${src} /></button>`,
              )}
            </div>
          </div>`,
        )}
      </fieldset>
      <button
        disabled=${!lost.length || !back}
        onClick=${() => make(desk, "reprint", { tiles: lost, ...back })}
      >${say("reprint.make")}</button>`;
  };
  return html`<p class="hint">${say("reprint.about")}</p>
    ${[...deck.trains.map((train) => train.tiles), deck.bonus].map(
      (row) => html`<div class="lost">
        ${row.map(
          (id) => html`<button
            key=${id}
            class="tile"
            aria-label=${nameOf(deck.tiles[id])}
            aria-pressed=${lost.includes(id)}
            onClick=${() => toggle(id)}
          ><${Face} layers=${deck.tiles[id].layers} /></button>`,
        )}
      </div>`,
    )}
    ${fresh(desk, "backs", backs)}`;
}

export function PrintPanel({ desk }) {
  const field = (key) => setting(desk, `print.${key}`, say(`print.${key}`));
  const length = (each) =>
    html`<${TextField} desk=${desk} field=${each} inputMode="decimal" patient />`;
  const choice = (key) =>
    html`<${SelectField}
      desk=${desk}
      field=${field(key)}
      options=${choices[key].map((each) => [each, say(`${key}.${each}`)])}
    />`;
  const sets = (made) =>
    html`<p class="hint">${say("sets.about")}</p>
      <${Option} desk=${desk} name="sets" usual=${made} most=${choices.most.sets} />
      <button onClick=${() => make(desk, "game")}>${say("sets.make")}</button>`;
  return html`<div class="pair">
      <${SelectField} desk=${desk} field=${field("paper")} options=${Object.entries(choices.papers)} />
      ${length(field("tile_size"))}
    </div>
    ${choice("backs")}${choice("ink")}
    <${PrinterWarning} desk=${desk} />
    <${Section} title=${say("printer")}><${Printer} desk=${desk} /><//>
    <${Section} title=${say("file.box")}>
      <p class="hint">${say("box.about")}</p>
      <${Option} desk=${desk} name="thickness" />
      <button onClick=${() => make(desk, "game")}>${say("box.make")}</button>
    <//>
    <${Section} title=${say("classroom")}><${Outputs} desk=${desk} forClass=${true} /><//>
    <${Section} title=${say("sets")} whenOpen=${() => fresh(desk, "sets", sets)} />
    <${Section} title=${say("reprint")} whenOpen=${() => html`<${Reprint} desk=${desk} />`} />
    <${Section} title=${say("exports")}><${Outputs} desk=${desk} forClass=${false} /><//>`;
}
