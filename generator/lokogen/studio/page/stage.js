// The large part of the desk: the trains, the game on a screen, and the pages as they will print.

import { fresh } from "./fresh.js";
import { GameButtons, GameFrame } from "./game_frame.js";
import { Lid } from "./gift.js";
import { Picture } from "./images.js";
import { html } from "./markup.js";
import { errorsOf } from "./problems.js";
import { update } from "./store.js";
import { Tabs } from "./tabs.js";
import { Link } from "./transport.js";
import { say } from "./words.js";
import { Yard } from "./yard.js";

const VIEWS = ["trains", "play", "sheets", "booklet", "lid", "colours"];
const VISIONS = ["deutan", "protan", "tritan", "grey"];

const pages = (images) =>
  html`<div class="pages">
    ${images.map(
      (src, at) =>
        html`<${Link} key=${at} href=${src} target="_blank">
          <${Picture} src=${src} alt=${say("page", { n: at + 1 })} loading="lazy" />
        <//>`,
    )}
  </div>`;

function Colours({ desk }) {
  const { vision } = desk;
  return html`<div class="field vision">
      <label for="vision">${say("vision")}</label>
      <select id="vision" value=${vision} onChange=${({ target }) => update(desk, { vision: target.value })}>
        ${VISIONS.map((each) => html`<option value=${each}>${say(`vision.${each}`)}</option>`)}
      </select>
    </div>
    ${
      vision === "grey"
        ? fresh(desk, "grey", (layers) => html`<${Yard} desk=${desk} layers=${layers} />`)
        : html`<${Yard} desk=${desk} vision=${vision} />`
    }`;
}

function View({ desk }) {
  const { view } = desk;
  if (view === "trains") return html`<${Yard} desk=${desk} />`;
  if (view === "colours") return html`<${Colours} desk=${desk} />`;
  if (errorsOf(desk).length) return html`<p class="blocked">${say("blocked")}</p>`;
  if (view === "play") return null;
  if (view === "lid") return html`<${Lid} desk=${desk} />`;
  return fresh(desk, view, pages);
}

function Facts({ deck: { time, sheets, paper }, sets }) {
  return html`<ul class="facts">
    ${time && html`<li title=${say("time.basis", time)}>${time.at_least ? say("time.over", time) : say("time", time)}</li>`}
    ${sheets && html`<li>${say("sheets", { n: sheets * sets, paper })}</li>`}
    ${sets > 1 && html`<li>${say("sets.count", { n: sets })}</li>`}
  </ul>`;
}

export function Stage({ desk }) {
  const { view, deck } = desk;
  return html`<div id="stage">
    <${Tabs}
      group="view"
      names=${VIEWS}
      chosen=${view}
      panelOf=${() => "view"}
      onChoose=${(name) => update(desk, { view: name })}
    />
    <div class="sheet" id="view" role="tabpanel" aria-labelledby="tab-${view}">
      <div class="heading">
        <h2>${deck.values.title}</h2>
        ${
          view === "play"
            ? html`<${GameButtons} desk=${desk} />`
            : html`<${Facts} deck=${deck} sets=${Number(desk.options.sets ?? 1)} />`
        }
      </div>
      <${View} desk=${desk} />
      <${GameFrame} key="${desk.name}/${desk.state.looks}" desk=${desk} />
      <p class="hint">${say(`hint.${view}`)}</p>
    </div>
  </div>`;
}
