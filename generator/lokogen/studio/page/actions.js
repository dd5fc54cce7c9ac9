// Choosing a tile, and the changes that are no field's value.

import { finishAll, giveUp, stuckDrafts } from "./drafts.js";
import { allSaved, onState, send } from "./saving.js";
import { notify, redraw, update } from "./store.js";
import { linesOf, say } from "./words.js";

export const rowOf = (id) => id.split("-")[0];
export const tileButton = (id) => document.getElementById(`tile-${id}`);

const rowIn = (deck, id) => deck.trains.find((each) => each.id === rowOf(id))?.tiles ?? deck.bonus;

export function neighboursOf({ deck }, id) {
  const row = rowIn(deck, id);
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

// About the deck as it is now, so it goes with the next change.
export const tell = (desk, line, severity, offer) =>
  notify([line].flat(), severity, { until: desk.state.revision, offer });

export const tellRemoved = (desk, line) =>
  tell(desk, line, "warning", [say("undo.this"), () => step(desk, "undo")]);

// Gives the ids of what it made or touched, or null if it was refused.
export async function act(desk, change, options) {
  const { ids, refused } = await send(desk, change, options);
  const all = [say(`${change.op}.all`, { otherwise: "" }), () => step(desk, change.op, true)];
  if (refused && refused.reason !== "offline")
    tell(desk, linesOf(refused), "error", refused.reason === `${change.op}_all` && all);
  return ids ?? null;
}

// A value that was refused is the last thing done, so it is the first to be undone.
export async function step(desk, op, all = false) {
  finishAll(desk);
  await allSaved();
  const mistake = op === "undo" && !all && stuckDrafts(desk).at(-1);
  if (mistake) return giveUp(desk, mistake.field);
  const ids = (await act(desk, { op, all })) ?? [];
  if (!desk.deck) return;
  const tiles = ids.filter((id) => id in desk.deck.tiles);
  const near = tiles.find((id) => rowOf(id) === rowOf(desk.selected)) ?? tiles[0];
  const isTyping = document.activeElement.matches("input, textarea");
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
    if (train.tiles.some(hasGone)) tellRemoved(desk, say("own_wagon_gone", { colour }));
    if (now?.has_own_wagons && !train.has_own_wagons)
      tell(desk, say("set_apart", { colour }), "good");
  }
  return done;
}

export async function removeTile(desk, id) {
  const [before, after] = neighboursOf(desk, id);
  const done = await reshape(desk, { op: "remove", tile: id });
  if (done) dropDrafts(desk, (owner) => owner === id);
  const next = [after, before].find((each) => each in desk.deck.tiles) ?? firstTile(desk.deck);
  if (done && desk.selected === id) select(desk, next);
}

// Both trains have wagons of their own.
export async function handOver(desk, id, to) {
  const { number } = desk.tiles[to];
  if (!(await act(desk, { op: "move", tile: id, to }))) return;
  const arrived = rowIn(desk.deck, to).find((each) => desk.tiles[each].number === number);
  if (arrived) select(desk, arrived, () => bringIntoView(arrived));
}

export async function moveTile(desk, id, to) {
  await reshape(desk, { op: "move", tile: id, to });
  redraw(() => bringIntoView(id));
}

// What was typed for something that the user then removed has no cause any more.
function dropDrafts(desk, isGone) {
  for (const { field } of stuckDrafts(desk)) if (isGone(field.owner)) giveUp(desk, field);
}

export async function setOwnWagons(desk, { id, name, tiles }, own) {
  const done = await act(desk, { op: "own_wagons", train: id, own });
  if (done && !own)
    tellRemoved(desk, say("own_wagons.gone", { colour: name, n: tiles.length - 1 }));
}

export async function removeTrain(desk, { id, name, tiles }) {
  const own = tiles.filter((tile) => desk.tiles[tile].is_own).length;
  const done = await act(desk, { op: "remove_train", train: id });
  if (done) {
    dropDrafts(desk, (owner) => rowOf(owner) === id);
    tellRemoved(desk, say(own ? "train.gone.own" : "train.gone", { colour: name, n: own }));
  }
  if (done && rowOf(desk.selected) === id) select(desk, firstTile(desk.deck));
}

const firstTile = (deck) => deck.trains[0]?.tiles[1] ?? Object.keys(deck.tiles)[0];

// The user may be typing for a tile that has gone. Otherwise the one in its place is chosen.
onState((desk, was) => {
  const { deck, selected } = desk;
  if (!deck || selected in deck.tiles || !firstTile(deck)) return;
  if (!selected) return select(desk, firstTile(deck));
  const isTyping = document.activeElement.matches("#panel-tile :is(input, textarea)");
  if (isTyping || [...desk.drafts.values()].some(({ field }) => field.owner === selected)) return;
  const [before, now] = [was.deck, deck].map((each) => rowIn(each, selected));
  if (now.length === before.length && before.includes(selected))
    select(desk, now[before.indexOf(selected)]);
});
