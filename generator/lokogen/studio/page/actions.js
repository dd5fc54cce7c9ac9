// Choosing a tile, and the changes that are no field's value.

import { finishAll } from "./drafts.js";
import { allSaved, onState, send } from "./saving.js";
import { notify, redraw, update } from "./store.js";
import { linesOf, say } from "./words.js";

export const rowOf = (id) => id.split("-")[0];
export const tileButton = (id) => document.getElementById(`tile-${id}`);

export function neighboursOf({ deck }, id) {
  const row = deck.trains.find((train) => train.id === rowOf(id))?.tiles ?? deck.bonus;
  const at = row.indexOf(id);
  return at < 0 ? [] : [row[at - 1], row[at + 1]];
}

// A driver is one child's, so a locomotive is changed alone unless the user says otherwise.
const startsAlone = (tile) => tile.kind === "locomotive";

export function isForThisTrain(desk, id) {
  const tile = desk.tiles[id];
  return tile.is_own || (id === desk.selected ? desk.thisTrain : startsAlone(tile));
}

export function select(desk, id, then) {
  const afresh = { selected: id, thisTrain: startsAlone(desk.tiles[id]), beside: false };
  if (id !== desk.selected) document.getElementById("panel-tile")?.scrollTo(0, 0);
  update(desk, id === desk.selected ? {} : afresh, then);
}

// Along its train only: the page itself stays where it is.
export function bringIntoView(id) {
  const tile = tileButton(id);
  if (!tile) return;
  const row = tile.closest(".tiles");
  const [inner, outer] = [tile, row].map((each) => each.getBoundingClientRect());
  row.scrollLeft += Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left);
}

// Gives the ids of what it made or touched, or null if it was refused.
export async function act(desk, change, options) {
  const { ids, refused } = await send(desk, change, options);
  if (refused && refused.reason !== "offline") notify(linesOf(refused));
  return ids ?? null;
}

export async function step(desk, op) {
  finishAll(desk);
  await allSaved();
  const ids = (await act(desk, { op })) ?? [];
  if (!desk.deck) return;
  const tiles = ids.filter((id) => id in desk.deck.tiles);
  const near = tiles.find((id) => rowOf(id) === rowOf(desk.selected)) ?? tiles[0];
  const isTyping = document.activeElement.matches("input");
  if (!(desk.selected in desk.deck.tiles)) select(desk, near ?? firstTile(desk.deck));
  else if (near && !isTyping) select(desk, near);
  redraw(() => bringIntoView(desk.selected));
}

export async function addTiles(desk, row, tiles) {
  const ids = (await act(desk, { op: "add", row, tiles })) ?? [];
  redraw(() => ids.forEach(bringIntoView));
  return ids.filter((id) => rowOf(id) === row);
}

// A change to a train's length or order. What it does beyond the chosen tile is said.
async function reshape(desk, change) {
  const was = desk.deck;
  const done = await act(desk, { ...change, this_train: isForThisTrain(desk, change.tile) });
  for (const train of done ? was.trains : []) {
    const now = desk.deck.trains.find((each) => each.id === train.id);
    const hasGone = (id) => id !== change.tile && was.tiles[id].is_own && !(id in desk.deck.tiles);
    const colour = train.name;
    if (train.tiles.some(hasGone)) notify([say("own_wagon_gone", { colour })], "warning");
    if (now?.has_own_wagons && !train.has_own_wagons)
      notify([say("set_apart", { colour })], "good");
  }
  return done;
}

export async function removeTile(desk, id) {
  const [before, after] = neighboursOf(desk, id);
  const done = await reshape(desk, { op: "remove", tile: id });
  const next = [after, before].find((each) => each in desk.deck.tiles) ?? firstTile(desk.deck);
  if (done && desk.selected === id) select(desk, next);
}

export async function moveTile(desk, id, to) {
  await reshape(desk, { op: "move", tile: id, to });
  redraw(() => bringIntoView(id));
}

export async function removeTrain(desk, id) {
  const done = await act(desk, { op: "remove_train", train: id });
  if (done && rowOf(desk.selected) === id) select(desk, firstTile(desk.deck));
}

const firstTile = (deck) => deck.trains[0]?.tiles[1] ?? Object.keys(deck.tiles)[0];

// Nothing else that comes from the server moves the selection: the user may be typing.
onState((desk) => {
  if (desk.deck && !desk.selected && firstTile(desk.deck)) select(desk, firstTile(desk.deck));
});
