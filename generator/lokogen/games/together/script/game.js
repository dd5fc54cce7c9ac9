// Together on the screen. The rules and the robots are those of ../rules.py.

const BONUS = -1;
const NO_NUMBER = -1;

class Rules {
  constructor(shape, { seats }) {
    const sizes = shape.trainSizes;
    this.shape = shape;
    this.seat = 0;
    this.turn = 1;
    this.winners = null;
    this.colours = seats.map(() => null);
    this.laid = seats.map(() => []);
    this.faceUp = [];
    this.faceDown = shape.numbers.map((number) => number !== NO_NUMBER);
    this.wagons = this.faceDown.filter(Boolean).length;
    this.steps = sizes.length + Math.max(...sizes) - 1;
    this.marker = 0;
    const firstBonus = shape.colours.indexOf(BONUS);
    this.faceDown.fill(true, firstBonus, firstBonus + 2);
  }

  judge(tile) {
    if (this.shape.colours[tile] === BONUS) return "step";
    return this.faceDown[tile - 1] ? "miss" : "attach";
  }

  flip(tile) {
    if (this.winners !== null || !this.faceDown[tile])
      throw new RangeError("the game is over, or that tile is not face down");
    const outcome = this.judge(tile);
    if (outcome === "attach") {
      this.faceDown[tile] = false;
      this.laid[this.seat].push(tile);
      this.wagons -= 1;
    } else if (outcome === "step") {
      this.marker += 1;
    }
    if (this.wagons && this.marker < this.steps) {
      this.seat = (this.seat + 1) % this.laid.length;
      this.turn += 1;
    } else {
      this.winners = this.wagons ? [] : [...this.laid.keys()];
    }
    return outcome;
  }
}

function reasonFor(rules, tile) {
  const outcome = rules.judge(tile);
  if (outcome === "attach" && rules.wagons === 1) return "all_whole";
  return outcome === "step" && rules.marker + 1 === rules.steps ? "night" : outcome;
}

const worthFlipping = (rules, recalled) => recalled.find((tile) => rules.judge(tile) === "attach");

const tilesOf = ({ shape: { colours } }, colour) =>
  [...colours.keys()].filter((tile) => colours[tile] === colour);

/** The players sit by the track, and the trains are everybody's. */
function lines(rules, { faceUp }) {
  const car = (tile) =>
    rules.faceDown[tile] ? { gap: tile, isOpen: !rules.faceDown[tile - 1] } : { tiles: [tile] };
  const trains = rules.shape.trainSizes.map((_, colour) => ({
    seats: [],
    colour,
    cars: tilesOf(rules, colour).map(car),
  }));
  const players = { seats: [...rules.laid.keys()], colour: null, cars: [] };
  return [faceUp ? players : { ...players, marker: rules.marker }, ...trains];
}

const parade = (rules) => tilesOf(rules, 0).filter((tile) => !rules.faceDown[tile]);

export const game = { Rules, reasonFor, worthFlipping, lines, parade };
