// The players' faces and the growing trains stand round the table from its near edge.
//
// A game's script gives its lines. Each has the `seats` at it, its train's `colour` or null, and its
// `cars`: laid `tiles`, a `gap` for one tile, or neither. It may have a `goal`, a `score` or a `marker`.

import { BONUS, deck, say, tilesOf } from "./deck.js";
import { animate, byId, element, picture, setVariables } from "./dom.js";
import { trainLayout } from "./layout.js";
import { playersOf, portrait } from "./players.js";

const TINY_CAR = 16; // pixels; trains that do not fit even so scroll

export class Seats {
  constructor(match) {
    this.match = match;
    this.players = playersOf(match.choices.seats);
    this.cars = new Map(); // by tile
    this.faces = [];
    const { lines } = this;
    const places = (line) =>
      line.cars.length + ("marker" in line ? match.facts.track.length + 1 : 0);
    this.length = Math.max(
      ...lines.map((line) => places(line) + Math.max(0, line.seats.length - 1)),
    );
    this.rows = lines.map(() => element("section", "seat"));
    const near = Math.ceil(lines.length / 2);
    byId("near").replaceChildren(...this.rows.slice(0, near));
    byId("far").replaceChildren(...this.rows.slice(near));
    this.draw();
  }

  get lines() {
    return this.match.script.lines(this.match.game, this.match.choices);
  }

  /** `spare` is height that the board has no use for. Beside the board, all the height is spare. */
  fit(spare) {
    const { clientWidth, clientHeight: height } = byId("table");
    const width = byId("near").clientWidth;
    const room = width < clientWidth ? 0.45 * height : spare;
    const { abreast, perLine, car } = trainLayout(
      this.rows.length,
      this.length,
      width,
      height,
      room,
    );
    setVariables(byId("table"), { abreast, "per-line": perLine, car: `${Math.floor(car)}px` });
    const overflows = (edge) => edge.scrollHeight > edge.clientHeight;
    const isCutOff = () => width < clientWidth && [byId("near"), byId("far")].some(overflows);
    for (let size = Math.floor(car); size >= TINY_CAR && isCutOff(); size--)
      setVariables(byId("table"), { car: `${size}px` });
  }

  showTurn() {
    const { seat } = this.match.game;
    this.lines.forEach(({ seats }, at) => {
      this.rows[at].setAttribute("aria-current", seats.includes(seat));
    });
    this.faces.forEach((face, own) => {
      face.classList.toggle("now", own === seat);
    });
  }

  draw() {
    this.faces = this.players.map(portrait);
    this.lines.forEach((line, at) => {
      const [row, train] = [this.rows[at], deck.trains[line.colour]];
      const cars =
        "marker" in line ? this.track(line.marker) : line.cars.map((car) => this.car(car));
      const places = element("div", "marker" in line ? "train track" : "train", ...cars);
      setVariables(places, { places: cars.length });
      if (train) setVariables(row, { ink: train.ink, tint: train.tint });
      row.setAttribute("aria-label", this.labelOf(line, train));
      row.classList.toggle("complete", line.goal === "near");
      const faces = line.seats.map((seat) => this.faces[seat]);
      row.replaceChildren(...faces, ...(cars.length ? [places] : []), ...this.goal(line));
      if ("score" in line) faces[0].after(element("strong", "score", line.score));
    });
  }

  labelOf({ seats, cars, marker, score }, train) {
    const player = seats.map((seat) => this.players[seat].name).join(", ");
    if (marker !== undefined)
      return say("seat.track", { step: marker, total: this.match.facts.track.length });
    if (score !== undefined) return say("seat.score", { whose: player, n: score });
    const laid = cars.filter(({ tiles }) => tiles).length;
    const whose = [player, train?.name].filter(Boolean).join(": ");
    return cars.length ? say("seat.line", { whose, laid, total: cars.length }) : whose;
  }

  /** Once they are all that is missing, the bonus tiles are shown as two that are yet to be found. */
  goal({ goal }) {
    const tile = (each) =>
      goal === "near" ? element("span", "sought", "?") : picture("", deck.images.fronts[each]);
    return goal ? [element("span", "goal", ...tilesOf(BONUS).slice(0, 2).map(tile))] : [];
  }

  /** A gap shows a short label, and never the load, which may be the thing to work out. */
  car({ tiles, gap, isOpen }) {
    if (tiles) {
      const laid = tiles.map((tile) =>
        picture("car", deck.images.fronts[tile], deck.tiles[tile].name),
      );
      for (const [at, tile] of tiles.entries()) this.cars.set(tile, laid[at]);
      return laid.length > 1 ? element("span", "couple", ...laid) : laid[0];
    }
    const label = deck.tiles[gap]?.label ?? "";
    const hint = deck.shape.locomotives[gap] ? picture("", deck.images.fronts[gap]) : label;
    const made = element("span", isOpen ? "gap open" : "gap", label.length > 3 ? "" : hint);
    made.setAttribute("aria-hidden", true);
    return made;
  }

  track(marker) {
    const skies = ["white", ...this.match.facts.track];
    const { sun, "crescent-moon": moon } = deck.images.faces;
    return skies.map((sky, step) => {
      const light = step === marker ? sun : step === skies.length - 1 ? moon : null;
      const made = element("span", "step", ...(light ? [picture("", light)] : []));
      setVariables(made, { sky });
      return made;
    });
  }

  /** Draw the trains again, with each of these tiles flying in from its box on the board. */
  receive(boxes) {
    this.draw();
    for (const [tile, from] of boxes) {
      const car = this.cars.get(tile);
      car?.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (car) fly(car, from);
    }
  }
}

/** A copy flies, because the train's own box would cut the tile off on its way. */
function fly(car, from) {
  const to = car.getBoundingClientRect();
  const copy = picture("flying", car.src);
  const at = (box) => `translate(${box.x}px, ${box.y}px) scale(${box.width / from.width})`;
  const timing = { duration: 550, easing: "ease-in-out" };
  const flight = animate(copy, { transform: [at(from), at(to)] }, timing);
  if (!flight) return;
  copy.width = from.width;
  byId("table").append(copy);
  animate(car, { opacity: [0, 0] }, timing);
  flight.onfinish = () => copy.remove();
}
