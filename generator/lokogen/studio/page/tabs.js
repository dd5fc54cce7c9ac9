// A row of tabs, which the arrow keys walk along.

import { html } from "./markup.js";
import { redraw } from "./store.js";
import { say } from "./words.js";

// `panelOf` gives the id of what a tab shows.
export function Tabs({ group, names, chosen, onChoose, panelOf }) {
  const onKeyDown = (event) => {
    const at = names.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const name = names.at(to % names.length);
    onChoose(name);
    redraw(() => document.getElementById(`tab-${name}`).focus());
  };
  return html`<div role="tablist" aria-label=${say(group)} onKeyDown=${onKeyDown}>
    ${names.map(
      (name) => html`<button
        role="tab"
        id="tab-${name}"
        aria-selected=${name === chosen}
        aria-controls=${panelOf(name)}
        tabindex=${name === chosen ? 0 : -1}
        onClick=${() => onChoose(name)}
      >${say(`${group}.${name}`)}</button>`,
    )}
  </div>`;
}
