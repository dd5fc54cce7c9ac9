// The trains and the bonus tiles, to click, to drag and to walk along with the arrow keys.

import { act, addTiles, handOver, moveTile, rowOf, select, tileButton } from "./actions.js";
import { Face } from "./images.js";
import { html, IconButton } from "./markup.js";
import { severityOf } from "./problems.js";
import { update } from "./store.js";
import { nameOf } from "./values.js";
import { say } from "./words.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
let dragged = null;

// From the keyboard, the focus moves to the panel. On a narrow screen that is below the trains.
function open(desk, id, byKey) {
  select(desk, id);
  update(desk, { panel: "tile" }, () => {
    const panel = document.getElementById("panel-tile");
    if (byKey) panel.focus({ preventScroll: true });
    const side = document.getElementById("side");
    if (side.getBoundingClientRect().top > innerHeight * 0.6) side.scrollIntoView();
  });
}

function walk(desk, rows, event) {
  const id = event.target.dataset.tile;
  if (!id || !(event.key in STEPS)) return;
  event.preventDefault();
  const [down, along] = STEPS[event.key];
  const from = rows.findIndex((row) => row.includes(id));
  const row = rows[from + down];
  const next = row?.[Math.min(row.length - 1, rows[from].indexOf(id) + along)];
  if (next) select(desk, next, () => tileButton(next).focus());
}

function Tile({ desk, id, layers, isStop }) {
  const tile = desk.tiles[id];
  const isWagon = tile.kind === "wagon";
  const severity = severityOf(desk, id);
  const takesWagon = () => isWagon && dragged && dragged !== id;
  // Another train's wagon stands for the one at the same place in the dragged one's train.
  const place = () =>
    Object.keys(desk.deck.tiles).find(
      (each) => rowOf(each) === rowOf(dragged) && desk.tiles[each].number === tile.number,
    );
  const hasOwn = (each) =>
    desk.deck.trains.find((train) => train.id === rowOf(each))?.has_own_wagons;
  const onDrop = () => {
    if (!takesWagon()) return;
    if (rowOf(id) !== rowOf(dragged) && hasOwn(id) && hasOwn(dragged)) handOver(desk, dragged, id);
    else if (place()) moveTile(desk, dragged, place());
  };
  return html`<button
    class="tile"
    id="tile-${id}"
    data-tile=${id}
    data-severity=${severity}
    aria-label=${nameOf(tile)}
    aria-description=${severity && say("has_problem")}
    aria-pressed=${id === desk.selected}
    tabindex=${isStop ? 0 : -1}
    draggable=${isWagon}
    onClick=${(event) => open(desk, id, event.detail === 0)}
    onDragStart=${({ dataTransfer }) => {
      dragged = id;
      dataTransfer.setData("application/x-wagon", id);
    }}
    onDragEnd=${() => {
      dragged = null;
    }}
    onDragOver=${(event) => takesWagon() && event.preventDefault()}
    onDrop=${onDrop}
  ><${Face} layers=${layers ?? tile.layers} /></button>`;
}

function Row({ desk, row, ids, label, layers }) {
  const stop = ids.includes(desk.selected) ? desk.selected : ids[0];
  const add = async ({ detail }) => {
    const was = document.activeElement;
    const [id] = await addTiles(desk, row, [{ picture: "blank" }]);
    if (id && document.activeElement === was) open(desk, id, detail === 0);
  };
  const adding = row === "bonus" ? say("add.bonus") : say("add.wagon");
  return html`<div class="train" role="group" aria-label=${label} data-row=${row}>
    <div class="tiles">
      ${ids.map((id) => html`<${Tile} key=${id} ...${{ desk, id, layers: layers?.[id], isStop: id === stop }} />`)}
    </div>
    <${IconButton} class="round add" name="plus" label=${adding} data-repeats="wherever" onClick=${add} />
  </div>`;
}

// `layers` are other images for the tiles, and `vision` is a filter over them.
export function Yard({ desk, layers, vision }) {
  const { trains, bonus } = desk.deck;
  const rows = [...trains.map((train) => train.tiles), bonus];
  const longest = Math.max(...rows.map((row) => row.length));
  return html`<div
    id="yard"
    class=${vision}
    style=${{ "--length": String(longest) }}
    onKeyDown=${(event) => walk(desk, rows, event)}
  >
    ${trains.map(
      ({ id, name, tiles }) =>
        html`<${Row} key=${id} ...${{ desk, layers, row: id, ids: tiles, label: name }} />`,
    )}
    ${desk.deck.should_deal && html`<p class="hint deal">${say("deal.about")} <button onClick=${() => act(desk, { op: "deal" })}>${say("deal")}</button></p>`}
    <${Row} key="bonus" ...${{ desk, layers, row: "bonus", ids: bonus, label: say("bonus") }} />
  </div>`;
}
