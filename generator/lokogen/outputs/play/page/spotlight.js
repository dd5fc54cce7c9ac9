// In a classroom, the tile that was just turned and its word are shown for the back of the room.

import { deck } from "./deck.js";
import { byId, picture, setVariables } from "./dom.js";

const SMALLEST = 0.1; // of the word's full size

/** With no tile, it shows a back. */
export function spotlight(tile, word = "") {
  byId("large-tile").replaceChildren(
    picture("", tile === undefined ? deck.images.back : deck.images.fronts[tile]),
  );
  byId("large-word").textContent = word;
  fitLargeWord();
}

/** A word shrinks until it fits, and is never broken. */
export function fitLargeWord() {
  const word = byId("large-word");
  for (let size = 1; size > SMALLEST; size *= 0.94) {
    setVariables(word, { size });
    if (word.scrollWidth <= word.clientWidth && word.scrollHeight <= word.clientHeight + 10) return;
  }
}

export function largeTileSize() {
  return Math.min(byId("large-tile").clientWidth, byId("large-tile").clientHeight);
}
