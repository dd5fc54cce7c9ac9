// A button for each output that the server lists, with its options. These are not kept in the deck.

import { Tick } from "./fields.js";
import { make } from "./making.js";
import { html } from "./markup.js";
import { update } from "./store.js";
import { choices, say } from "./words.js";

function Option({ output, typed, name, usual, choices: among }) {
  const id = `option-${output}-${name}`;
  const value = typed[name] ?? usual;
  const set = ({ target }) => update(typed, { [name]: target.value });
  const named = (each) => say(`option.${name}.${each}`, { otherwise: each || say("usual") });
  return html`<div class="field">
    <label for=${id}>${say(`option.${name}`, { otherwise: name })}</label>
    ${
      among.length
        ? html`<select id=${id} value=${value} onChange=${set}>
            ${[...new Set([usual, ...among])].map((each) => html`<option value=${each}>${named(each)}</option>`)}
          </select>`
        : html`<input id=${id} data-own-undo inputMode="decimal" value=${value} onInput=${set} />`
    }
  </div>`;
}

// With nothing ticked, the output chooses what suits the deck.
function Ticks({ typed, name, choices: among }) {
  const ticked = (typed[name] ?? "").split(",");
  const set = (one, on) =>
    update(typed, {
      [name]: among.filter((each) => (each === one ? on : ticked.includes(each))).join(","),
    });
  const title = say(`option.${name}`, { otherwise: name });
  return html`<div class="ticks" role="group" aria-label=${title}>
    <p>${title}</p>
    ${among.map((each) => html`<${Tick} label=${say(`option.${name}.${each}`, { otherwise: each })} checked=${ticked.includes(each)} onTick=${(on) => set(each, on)} />`)}
  </div>`;
}

function Output({ desk, name, options }) {
  desk.options[name] ??= {};
  const typed = desk.options[name];
  const title = say(`export.${name}`, { otherwise: name });
  return html`<div class="output" role="group" aria-label=${title}>
    <button onClick=${() => make(desk, name, { options: typed })}>
      <strong>${title}</strong>${say(`export.${name}.about`, { otherwise: "" })}
    </button>
    ${options.map((option) => html`<${option.several ? Ticks : Option} output=${name} typed=${typed} ...${option} />`)}
  </div>`;
}

export const Outputs = ({ desk, forClass }) =>
  html`<div class="exports">
    ${Object.entries(choices.outputs).map(([name, output]) => output.for_class === forClass && html`<${Output} key=${name} desk=${desk} name=${name} ...${output} />`)}
  </div>`;
