// Pairs is played on the screen with the rules and the robots of ../rules.py.

const NO_NUMBER = -1;

const isPair = ({ sides, seeks }, one, other) => seeks[one] === sides[other];

class Rules {
  constructor(shape, { seats }) {
    this.shape = shape;
    this.seat = 0;
    this.turn = 1;
    this.winners = null;
    this.colours = seats.map(() => null);
    this.laid = seats.map(() => []);
    this.faceUp = [];
    this.faceDown = shape.numbers.map((number) => number !== NO_NUMBER);
    this.left = this.faceDown.filter(Boolean).length;
  }

  judge(tile) {
    if (!this.faceUp.length) return "wait";
    return isPair(this.shape, this.faceUp[0], tile) ? "pair" : "miss";
  }

  flip(tile) {
    if (!this.faceDown[tile]) throw new RangeError("that tile is not face down");
    const outcome = this.judge(tile);
    if (outcome === "miss") {
      this.faceDown[this.faceUp[0]] = true;
      this.seat = (this.seat + 1) % this.laid.length;
      this.turn += 1;
    } else {
      this.faceDown[tile] = false;
    }
    if (outcome === "pair") {
      this.laid[this.seat].push(this.faceUp[0], tile);
      this.left -= 2;
      if (!this.left) {
        const longest = Math.max(...this.laid.map((line) => line.length));
        this.winners = [...this.laid.keys()].filter((seat) => this.laid[seat].length === longest);
      }
    }
    this.faceUp = outcome === "wait" ? [tile] : [];
    return outcome;
  }
}

function reasonFor(rules, tile) {
  const outcome = rules.judge(tile);
  return outcome === "pair" && rules.left === 2 ? "last_pair" : outcome;
}

function worthFlipping({ shape, faceUp }, recalled) {
  if (faceUp.length) return recalled.find((tile) => isPair(shape, faceUp[0], tile));
  return recalled.find((tile, at) =>
    recalled.slice(0, at).some((seen) => isPair(shape, tile, seen)),
  );
}

/** A pair takes one place in its player's line. */
function lines(rules) {
  const length = rules.shape.numbers.filter((number) => number !== NO_NUMBER).length / 2;
  return rules.laid.map((laid, seat) => {
    const car = (_, at) => (laid.length > 2 * at ? { tiles: laid.slice(2 * at, 2 * at + 2) } : {});
    return {
      seats: [seat],
      colour: null,
      cars: Array.from({ length }, car),
      score: laid.length / 2,
    };
  });
}

const parade = (rules) => [0, ...rules.laid[rules.winners[0]]];

export const game = { Rules, reasonFor, worthFlipping, lines, parade };
