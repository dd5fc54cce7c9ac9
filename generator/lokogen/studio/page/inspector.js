// The panel for the tile that is selected.

import { $, element, fill } from "./dom.js";
import { ask, change, changeSoon, complain, onState, store } from "./store.js";
import { say } from "./words.js";
import { moveWagon, nameOf } from "./yard.js";

const SEARCH_MS = 120;
const current = () => store.state.deck.tiles[store.selected];
let shown = null;
let captioned = null; // the tile whose caption was typed since it was selected
let searched = null;
let searchTimer;

function request(values, tile = store.selected) {
  return {
    op: "tile",
    tile,
    values,
    this_train: tile === store.selected && $("#this-train").checked,
  };
}

// The caption named the old picture and goes with it, unless it was just typed or is a driver's.
export function setPicture(tile, { caption = null, ...values }) {
  const isDriver = store.state.deck.tiles[tile].kind === "locomotive";
  if (tile !== captioned && (caption || !isDriver)) values.caption = caption;
  return change(request({ ...values, focus: null, zoom: null, turn: null, fit: null }, tile), {
    after: () => (store.selected = tile),
  });
}

function choose(name) {
  const kept = $("#beside").checked
    ? current().pictures.filter((picture) => picture !== "blank")
    : [];
  return setPicture(store.selected, { picture: kept.length ? [...kept, name] : name });
}

async function search() {
  const word = $("#search").value;
  const key = `${store.state.deck.values.language} ${word}`;
  if (key === searched) return;
  searched = key;
  const found = await ask(`pictures?word=${encodeURIComponent(word)}`);
  if (key !== searched) return;
  const buttons = found.map(({ name, image }) =>
    element(
      "button",
      { onclick: () => choose(name) },
      element("img", { loading: "lazy", alt: "", src: image }),
      name,
    ),
  );
  $("#library").replaceChildren(
    ...(buttons.length ? buttons : [element("p", { textContent: say("nothing") })]),
  );
}

// What lokogen chose is written down too, or it would be chosen afresh round the change.
// The view is kept up to date here, since the next change may come before the server's answer.
const reframed = (values) => request({ ...Object.assign(current().view, values) });

function placeFocus([x, y]) {
  Object.assign($("#focus").style, { left: `${x}%`, top: `${y}%` });
}

function setFocus(point) {
  const focus = point.map((share) => Math.round(Math.max(0, Math.min(100, share))));
  placeFocus(focus);
  changeSoon(reframed({ focus }), `focus ${store.selected}`);
}

function neighbour(step) {
  const { trains, tiles } = store.state.deck;
  const row = trains.find((train) => train.tiles.includes(store.selected))?.tiles ?? [];
  return tiles[row[row.indexOf(store.selected) + step]]?.number ?? null;
}

function draw({ deck }, foreign) {
  const tile = deck?.tiles[store.selected];
  if (!tile) return;
  const isNew = shown !== store.selected;
  shown = store.selected;
  if (isNew) captioned = null;
  $("#tile-image").src = tile.image;
  $("#tile-name").textContent = nameOf(tile);
  $("#scope").hidden = tile.kind === "bonus" || tile.in_own_list;
  $("#scope-name").textContent = say("this_train", { colour: tile.colour });
  if (isNew || tile.own) $("#this-train").checked = tile.own;
  for (const key of ["caption", "count", "label"]) fill($(`#${key}`), tile[key], foreign || isNew);
  $("#label-field").hidden = $("#earlier").hidden = $("#later").hidden = tile.kind !== "wagon";
  $("#label").placeholder = tile.number ?? "";
  $("#earlier").disabled = neighbour(-1) === null;
  $("#later").disabled = neighbour(1) === null;
  $("#remove").hidden = tile.kind === "locomotive";
  $("#remove").disabled =
    tile.kind === "bonus" ? deck.bonus.length <= 2 : $("#earlier").disabled && $("#later").disabled;
  $("#framing").hidden = !tile.view;
  if (tile.view) {
    $("#fit").value = tile.view.fit ?? "crop";
    $("#focus").hidden = $("#zoom-field").hidden = tile.view.fit === "cutout";
    fill($("#zoom"), tile.view.zoom ?? 1, foreign || isNew);
    const source = `photo/${store.selected}?${encodeURIComponent(tile.pictures)}&${tile.view.turn}`;
    if ($("#photo img").getAttribute("src") !== source) $("#photo img").src = source;
    if (foreign || isNew) placeFocus(tile.view.focus ?? [50, 50]);
  }
  search().catch(complain);
}

export function setUpInspector() {
  onState(draw);
  const typed = (key, value) => changeSoon(request({ [key]: value }), `${key} ${store.selected}`);
  $("#caption").oninput = ({ target }) => {
    captioned = store.selected;
    typed("caption", target.value);
  };
  $("#label").oninput = ({ target }) => typed("label", target.value.trim() || null);
  $("#count").oninput = ({ target }) =>
    target.value && target.validity.valid && typed("count", target.valueAsNumber);
  $("#fit").onchange = ({ target }) =>
    change(request({ fit: target.value, zoom: null, focus: null }));
  $("#zoom").oninput = ({ target }) =>
    changeSoon(reframed({ zoom: target.valueAsNumber }), `zoom ${store.selected}`);
  $("#turn").onclick = () => {
    const { focus, turn } = current().view;
    change(reframed({ turn: (turn + 90) % 360, focus: focus && [100 - focus[1], focus[0]] }));
  };
  $("#this-train").onchange = ({ target }) =>
    target.checked || change({ op: "share", tile: store.selected });
  $("#blank").onclick = () => setPicture(store.selected, { picture: "blank", count: null });
  $("#remove").onclick = () => change({ op: "remove", tile: store.selected });
  $("#earlier").onclick = () => moveWagon(store.selected, neighbour(-1));
  $("#later").onclick = () => moveWagon(store.selected, neighbour(1));
  $("#search").oninput = () => {
    clearTimeout(searchTimer);
    searchTimer = setTimeout(() => search().catch(complain), SEARCH_MS);
  };
  $("#search").onkeydown = async ({ key }) => {
    if (key !== "Enter" || !$("#search").value.trim()) return;
    searched = null;
    await search().catch(complain);
    $("#library button")?.click();
  };
  $("#photo").onpointerdown = $("#photo").onpointermove = (event) => {
    if (event.buttons !== 1) return;
    $("#photo").setPointerCapture(event.pointerId);
    const box = $("#photo").getBoundingClientRect();
    setFocus([
      (100 * (event.clientX - box.left)) / box.width,
      (100 * (event.clientY - box.top)) / box.height,
    ]);
  };
  $("#focus").onkeydown = (event) => {
    const step = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] }[
      event.key
    ];
    if (!step) return;
    event.preventDefault();
    const { left, top } = $("#focus").style;
    setFocus([parseFloat(left) + step[0], parseFloat(top) + step[1]]);
  };
}
