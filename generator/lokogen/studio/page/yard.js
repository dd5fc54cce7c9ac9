// The trains, each as a row of its real tiles.

import { $, all, element, rebuild } from "./dom.js";
import { addWagons } from "./photos.js";
import { change, store } from "./store.js";
import { say, tongue } from "./words.js";

let dragged = null;

export function nameOf(tile) {
  return say(`tile.${tile.kind}`, { n: tile.number });
}

export function moveWagon(id, to) {
  const follow = () => (store.selected = `${id.split("-")[0]}-${to}`);
  return change(
    { op: "move", train: parseInt(id, 10), number: store.state.deck.tiles[id].number, to },
    { after: follow },
  );
}

function tileButton(id, { kind, number }, select) {
  const button = element(
    "button",
    { className: "tile", id: `tile-${id}`, draggable: kind === "wagon" },
    element("img", { alt: "", draggable: false, loading: "lazy" }),
  );
  button.dataset.tile = id;
  button.onclick = () => select(id, { reveal: true });
  button.ondragstart = (event) => {
    dragged = id;
    event.dataTransfer.setData("text/plain", id);
  };
  button.ondragend = () => (dragged = null);
  button.ondragover = () => button.classList.add("target");
  button.ondragleave = () => button.classList.remove("target");
  button.ondrop = () => {
    button.classList.remove("target");
    if (dragged && dragged !== id && kind === "wagon") moveWagon(dragged, number);
  };
  button.onkeydown = (event) => {
    const row = button.parentElement;
    const column = [...row.children].indexOf(button);
    const inRow = (other) => other?.children[Math.min(column, other.children.length - 2)];
    const next = {
      ArrowLeft: button.previousElementSibling,
      ArrowRight: button.nextElementSibling,
      ArrowUp: inRow(row.previousElementSibling),
      ArrowDown: inRow(row.nextElementSibling),
    }[event.key];
    if (!next) return;
    event.preventDefault();
    if (next.dataset.tile) select(next.dataset.tile);
    next.focus();
  };
  return button;
}

// `images` replaces the tiles' own, for the grey view.
export function drawYard({ deck, problems }, select, images) {
  const rows = [...deck.trains.map((train) => train.tiles), deck.bonus];
  const revealed = () => select(store.selected, { reveal: true });
  const adder = (index) => {
    const isBonus = index === deck.trains.length;
    const title = say(isBonus ? "add.bonus" : "add.wagon");
    const selectNew = (state) => (store.selected = state.deck.bonus.at(-1));
    const add = () =>
      isBonus
        ? change({ op: "add_bonus", picture: "blank" }, { after: selectNew })
        : addWagons([{ picture: "blank" }], index);
    return element("button", {
      className: "add",
      id: `add-${index}`,
      textContent: "+",
      title,
      ariaLabel: title,
      onclick: () => add().then(revealed),
    });
  };
  $("#yard").style.setProperty("--length", Math.max(...rows.map((row) => row.length)));
  rebuild($("#yard"), [rows, tongue], () =>
    rows.map((row, index) =>
      element(
        "div",
        { className: "train" },
        ...row.map((id) => tileButton(id, deck.tiles[id], select)),
        adder(index),
      ),
    ),
  );
  for (const button of all("#yard .tile")) {
    const id = button.dataset.tile;
    const tile = deck.tiles[id];
    const image = images?.[id] ?? tile.image;
    if (button.firstChild.getAttribute("src") !== image) button.firstChild.src = image;
    button.ariaLabel = [tile.colour, nameOf(tile), tile.caption].filter(Boolean).join(", ");
    button.ariaPressed = id === store.selected;
    button.tabIndex = id === store.selected ? 0 : -1;
    const own = problems.filter((problem) => problem.tiles.includes(id));
    button.title = own.map((problem) => problem.message).join("\n");
    if (own.length)
      button.dataset.severity = own.some((p) => p.severity === "error") ? "error" : "warning";
    else delete button.dataset.severity;
  }
}
