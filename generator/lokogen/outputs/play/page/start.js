// The first screen asks which game, and with whom. All of it can be chosen by its pictures.

import { MEMORIES } from "./bots.js";
import { deck, say, tilesOf } from "./deck.js";
import { button, byId, element, picture, showScreen } from "./dom.js";
import { playersOf, portrait } from "./players.js";
import { coupleUp } from "./railway.js";

const COMPANIES = { alone: ["person"], robot: ["person", "fair"], friends: ["person", "person"] };

export class Start {
  /** `last` are the choices of a saved game, if there is one. */
  constructor(last) {
    const all = [...deck.trains.keys()];
    const first = last?.trains ?? [];
    const robot = last?.seats.find((kind) => kind !== "person");
    this.game = last?.game ?? deck.game;
    this.count = Math.max(2, last?.seats.length ?? this.facts.players[0]);
    this.company = robot ? "robot" : last?.seats.length === 1 ? "alone" : "friends";
    this.robot = robot ?? "fair";
    this.order = [...new Set([...first, ...all])]; // the last of these are the spare trains
    byId("title").textContent = deck.title;
    byId("subtitle").textContent = deck.subtitle;
    byId("variant").checked = last?.samePicture ?? Boolean(deck.games[deck.game].variant?.on);
    byId("face-up").checked = Boolean(last?.faceUp);
    byId("spares").checked = first.length > 0 && first.length < all.length;
    byId("spares").addEventListener("change", () => this.draw());
    byId("more").addEventListener("click", () => this.seat(1));
    byId("fewer").addEventListener("click", () => this.seat(-1));
    byId("shed").append(...all.map((colour) => this.locomotive(colour)));
    this.offer("games", "game", Object.keys(deck.games), (name) => {
      const { emblem, words } = deck.games[name];
      return [emblem.map((tile) => picture("", deck.images.fronts[tile])), words.title];
    });
    this.offer("companies", "company", Object.keys(COMPANIES), (name) => {
      const kinds = COMPANIES[name].slice(0, name === "robot" ? 2 : deck.animals.length);
      return [playersOf(kinds).map(portrait), say(`company.${name}`)];
    });
    this.offer("robots", "robot", Object.keys(MEMORIES), (kind, at) => [
      Array.from({ length: at + 1 }, () => picture("", deck.images.signs.win)),
      say(`kinds.${kind}`),
    ]);
    coupleUp(byId("arriving"), deck.arriving.slice(0, 12));
  }

  get facts() {
    return deck.games[this.game];
  }

  get seats() {
    const most = this.facts.players[1];
    const others = this.company === "alone" ? 0 : Math.min(this.count, most) - 1;
    return ["person", ...Array(others).fill(this.company === "robot" ? this.robot : "person")];
  }

  get choices() {
    const { game, seats, facts } = this;
    const leavesSpares = facts.hasSpareTrains && byId("spares").checked;
    return {
      game,
      seats,
      trains: this.order.slice(0, leavesSpares ? seats.length : undefined),
      samePicture: Boolean(facts.variant?.offered) && byId("variant").checked,
      faceUp: Boolean(facts.canBeFaceUp) && byId("face-up").checked,
    };
  }

  /** An unfinished match has a button of its own, which shows its tiles and its players. */
  show(unfinished) {
    byId("resume").hidden = !unfinished;
    const backs = [0, 1].map(() => picture("", deck.images.back));
    const faces = playersOf(unfinished?.choices.seats.slice(0, 2) ?? []).map(portrait);
    byId("unfinished").replaceChildren(...backs, ...faces);
    this.draw();
    showScreen("start");
  }

  /** Makes a row of pictures to choose one from. `describe` gives a choice's pictures and name. */
  offer(id, key, names, describe) {
    const made = names.map((name, at) => {
      const [pictures, label] = describe(name, at);
      const choose = () => {
        this[key] = name;
        this.draw();
      };
      const shown = element("span", "pictures", ...pictures);
      return Object.assign(button("choice", choose, shown, label), { name: key, value: name });
    });
    byId(id).replaceChildren(...made);
  }

  seat(more) {
    const [fewest, most] = this.facts.players;
    this.count = Math.max(2, fewest, Math.min(most, this.seats.length + more));
    this.draw();
  }

  draw() {
    const { facts, seats } = this;
    const [fewest, most] = [Math.max(2, facts.players[0]), facts.players[1]];
    for (const choice of document.querySelectorAll(".choice"))
      choice.setAttribute("aria-pressed", this[choice.name] === choice.value);
    byId("games").hidden = byId("games").children.length < 2;
    byId("companies").hidden = most < 2;
    byId("robots").hidden = this.company !== "robot";
    byId("seating").hidden = this.company === "alone" || most <= fewest;
    byId("chairs").replaceChildren(...playersOf(seats).map(portrait));
    byId("more").setAttribute("aria-disabled", seats.length >= most);
    byId("fewer").setAttribute("aria-disabled", seats.length <= fewest);
    byId("variant-choice").hidden = !facts.variant?.offered;
    byId("face-up-choice").hidden = !facts.canBeFaceUp;
    byId("spares-choice").hidden = !facts.hasSpareTrains || seats.length >= deck.trains.length;
    byId("shed").hidden = !byId("spares").checked;
    const { trains } = this.choices;
    [...byId("shed").children].forEach((locomotive, colour) => {
      locomotive.setAttribute("aria-pressed", trains.includes(colour));
    });
  }

  /** A tap takes a train out of the box in place of another, or puts it back. */
  locomotive(colour) {
    const swap = () => {
      const others = this.order.filter((other) => other !== colour);
      this.order = this.choices.trains.includes(colour) ? [...others, colour] : [colour, ...others];
      this.draw();
    };
    const [tile] = tilesOf(colour);
    return button("", swap, picture("", deck.images.fronts[tile], deck.trains[colour].name));
  }
}
