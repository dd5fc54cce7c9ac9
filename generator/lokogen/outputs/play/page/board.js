// The tiles lie on the table, and nothing in the document tells what a face-down one is.

import { isClassroom } from "./classroom.js";
import { deck, say } from "./deck.js";
import { animate, button, byId, element, picture, setVariables } from "./dom.js";
import { bestColumns, boardLayout } from "./layout.js";
import { largeTileSize } from "./spotlight.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TILTS = [-1.6, 0.9, -0.5, 1.7, -1.1, 0.4, 1.3, -1.9, 0.7, -0.8, 1.5];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const TURN_MS = 380;
const BESIDE_LARGE = 0.7; // the most that a tile may be of the large one

export class Board {
  constructor(match, onChoose) {
    this.match = match;
    this.spots = [];
    this.buttons = match.places.map((tile, place) => {
      const made = button("place", () => onChoose(tile));
      made.tabIndex = place ? -1 : 0;
      made.addEventListener("focus", () => this.holdTabStop(made));
      made.addEventListener("keydown", (event) => this.moveFocus(place, event));
      setVariables(made, { tilt: `${TILTS[place % TILTS.length]}deg` });
      return made;
    });
    this.marks = element("div", "marks");
    this.marks.setAttribute("aria-hidden", true);
    byId("board").replaceChildren(...this.buttons, this.marks);
    const { faceDown, faceUp } = match.game;
    for (const tile of match.places) {
      this.show(tile, faceDown[tile] ? "down" : faceUp.includes(tile) ? "up" : "gone");
    }
    faceUp.forEach((tile, index) => {
      this.mark(tile, index ? "same-picture" : "wait");
    });
  }

  buttonOf(tile) {
    return this.buttons[this.match.places.indexOf(tile)];
  }

  /** Gives the height that is left over. */
  fit() {
    const { match, buttons } = this;
    const cloth = byId("cloth").getBoundingClientRect();
    const rim = (isClassroom() ? 0.13 : 0.05) * Math.min(cloth.width, cloth.height);
    const [width, height] = [cloth.width - rim, cloth.height - rim];
    if (width <= 0 || height <= 0) return 0; // in a frame that is hidden just now
    match.columns ??= bestColumns(buttons.length, width, height);
    const {
      columns,
      rows,
      pitch: roomy,
      spots,
    } = boardLayout(buttons.length, match.columns, width, height);
    const pitch = isClassroom() ? Math.min(roomy, BESIDE_LARGE * largeTileSize()) : roomy;
    this.spots = spots;
    setVariables(byId("board"), { columns, rows, pitch: `${Math.floor(pitch)}px` });
    spots.forEach((spot, place) => {
      setVariables(buttons[place], spot);
    });
    this.markLines(columns, rows);
    const isTooLarge = columns * pitch > cloth.width || rows * pitch > cloth.height;
    byId("cloth").classList.toggle("scrolls", isTooLarge);
    return Math.max(0, height - rows * roomy);
  }

  /** Columns get letters and rows get numbers, so that a team can call out a tile. */
  markLines(columns, rows) {
    const mark = (text, x, y) => {
      const made = element("span", y < 0 ? "column" : "row", text);
      setVariables(made, { x, y });
      return made;
    };
    const letter = (x) => (x < 26 ? "" : letter(Math.floor(x / 26) - 1)) + LETTERS[x % 26];
    this.marks.replaceChildren(
      ...Array.from({ length: columns }, (_, x) => mark(letter(x), x, -1)),
      ...Array.from({ length: rows }, (_, y) => mark(y + 1, -1, y)),
    );
  }

  /** The tiles fly out from a pile in the middle. */
  deal() {
    const { offsetWidth, offsetHeight } = byId("board");
    this.buttons.forEach((place, index) => {
      const x = (offsetWidth - place.offsetWidth) / 2 - place.offsetLeft;
      const y = (offsetHeight - place.offsetHeight) / 2 - place.offsetTop;
      const delay = (index / this.buttons.length) * 450;
      const frames = { transform: [`translate(${x}px, ${y}px)`, "none"] };
      animate(place.firstChild, frames, {
        duration: 350,
        delay,
        easing: "ease",
        fill: "backwards",
      });
    });
  }

  /** `state` is "down", "up" or "gone". */
  show(tile, state) {
    const place = this.buttonOf(tile);
    const values = { number: this.buttons.indexOf(place) + 1 };
    const isShown = state === "up" || (state === "down" && this.match.choices.faceUp);
    if (isShown) values.tile = deck.tiles[tile].name;
    place.dataset.state = state;
    place.setAttribute("aria-label", say(`place.${isShown ? "up" : state}`, values));
    place.setAttribute("aria-disabled", state !== "down");
    if (state === "gone") place.replaceChildren();
    else if (!isShown) place.replaceChildren(element("span", "card back"));
    else place.replaceChildren(picture("card", deck.images.fronts[tile]));
  }

  /** Works as `show` does, but the old side narrows to an edge before the new one widens. */
  turn(tile, state) {
    const place = this.buttonOf(tile);
    const before = place.firstChild;
    this.show(tile, state);
    if (this.match.choices.faceUp) return;
    const side = (degrees) => `perspective(40em) rotateY(${degrees}deg) scale(1.1)`;
    const timing = { duration: TURN_MS, easing: "ease-in-out" };
    const hiding = animate(before, { transform: ["none", side(90), side(90)] }, timing);
    if (!hiding) return;
    animate(place.firstChild, { transform: [side(-90), side(-90), "none"] }, timing);
    place.append(before);
    hiding.onfinish = () => before.remove();
  }

  /** Put the booklet's sign for an outcome on a tile's corner. */
  mark(tile, outcome) {
    const place = this.buttonOf(tile);
    place.querySelector(".badge")?.remove();
    place.append(picture("badge", deck.images.signs[outcome]));
  }

  focus() {
    this.buttons.find((place) => place.tabIndex === 0).focus({ preventScroll: true });
  }

  holdTabStop(holder) {
    for (const place of this.buttons) place.tabIndex = place === holder ? 0 : -1;
  }

  /** Moves to the nearest place that way. An empty one counts, so that the rows stay rows. */
  moveFocus(from, event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    let best = { place: from, distance: Infinity };
    this.spots.forEach((spot, place) => {
      const [x, y] = [spot.x - this.spots[from].x, spot.y - this.spots[from].y];
      const along = x * right + y * down;
      const distance = along + 3 * Math.abs(x * down + y * right);
      if (along >= 1 && distance < best.distance) best = { place, distance };
    });
    this.buttons[best.place].focus();
  }
}
