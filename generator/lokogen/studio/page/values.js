// The deck's values as fields, in the form that drafts.js describes.

import { isForThisTrain } from "./actions.js";
import { say } from "./words.js";

const asText = (value) => String(value ?? "");

export const setting = (desk, key, label) => ({
  owner: "deck",
  key,
  label,
  read: () => asText(desk.deck.values[key]),
  change: (typed) => ({ op: "set", key, value: typed.trim() ? typed : null }),
});

export const tileChange = (desk, id, values) => ({
  op: "tile",
  tile: id,
  values,
  this_train: isForThisTrain(desk, id),
});

// `usual` is what the tile has without the key, so that typing it leaves the key out.
export const ofTile = (desk, id, key, label, usual = () => null) => ({
  owner: id,
  key,
  label,
  read: () => asText(desk.tiles[id][key] ?? usual(desk.tiles[id])),
  change(typed) {
    const isUsual = usual(desk.tiles[id]) !== null && typed === asText(usual(desk.tiles[id]));
    return tileChange(desk, id, { [key]: isUsual ? null : typed });
  },
});

export const captionOf = (desk, id, key, label) => ({
  ...ofTile(desk, id, key, label),
  read: () => asText(desk.tiles[id][key] ?? desk.tiles[id].printed[key]),
});

export const LESSONS = ["text", "dice", "dots", "clock"];
export const lessonOf = (tile) => LESSONS.find((key) => (tile[key] ?? null) !== null);
export const loadOf = (tile) =>
  asText(tile[lessonOf(tile)] ?? tile.art ?? tile.pictures.join(", "));

// The scope is fixed here, since a photo may arrive after another tile has been chosen.
export function pictureOf(desk, id, { caption, beside } = {}) {
  const this_train = isForThisTrain(desk, id);
  return {
    owner: id,
    key: "picture",
    label: say("load.picture"),
    read: () => loadOf(desk.tiles[id]),
    change: (picture) => ({ op: "picture", tile: id, picture, caption, beside, this_train }),
  };
}

export function ofTrain(desk, train, key, label) {
  const now = () => desk.deck.trains.find(({ id }) => id === train.id) ?? train;
  return {
    owner: train.id,
    key,
    label,
    read: () => now()[key],
    change: (typed) =>
      key === "name"
        ? { op: "rename", train: train.id, name: typed }
        : { op: "repaint", train: train.id, values: { [key]: typed } },
  };
}

export const titleOf = (tile) => say(`tile.${tile.kind}`, { n: tile.number });

export function nameOf(tile) {
  const typed = loadOf(tile).split("/").at(-1);
  const load = tile.name || (typed === "blank" ? say("blank") : typed);
  return [tile.colour, titleOf(tile), tile.printed.caption || load].filter(Boolean).join(", ");
}
