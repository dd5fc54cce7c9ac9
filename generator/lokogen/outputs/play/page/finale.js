// At the end of a game, the winner's train steams away.

import { deck, filled, say } from "./deck.js";
import { byId, element, picture, setVariables, showScreen } from "./dom.js";
import { playersOf, portrait } from "./players.js";
import { coupleUp } from "./railway.js";
import { chime, readAloud } from "./sound.js";

const CONFETTI = 36;

function verdict({ game, facts, choices }, names) {
  if (facts.isCooperative) return names.length ? facts.words.won : facts.words.lost;
  if (choices.seats.length === 1) return say("alone_in", { n: game.turn });
  if (names.length === 1) return say("winner", { player: names[0] });
  return say("winners", { players: new Intl.ListFormat(deck.language).format(names) });
}

export function showFinale(match) {
  const { game, choices, facts, last } = match;
  const winners = game.winners.map((seat) => playersOf(choices.seats)[seat]);
  const prizes = last.involved.map((tile) => picture("prize", deck.images.fronts[tile]));
  const moon = portrait({ face: deck.images.faces["crescent-moon"] });
  const podium = [...prizes.slice(0, -1), ...winners.map(portrait), ...prizes.slice(1)];
  const headline = verdict(
    match,
    winners.map(({ name }) => name),
  );
  byId("podium").replaceChildren(...(winners.length ? podium : [moon]));
  byId("winner").textContent = headline;
  byId("won").textContent = filled(facts.words.why[last.reason]);
  byId("scores").replaceChildren(...scoresOf(match));
  byId("finale").classList.toggle("night", !winners.length);
  const length = winners.length ? CONFETTI : 0;
  byId("confetti").replaceChildren(...Array.from({ length }, scrapOfPaper));
  coupleUp(byId("departing"), match.script.parade(game));
  showScreen("finale");
  byId("winner").focus();
  if (winners.length) chime("win");
  readAloud([[headline, deck.language]]);
}

/** Only a game that counts has scores, and only several players compare them. */
function scoresOf({ script, game, choices }) {
  const players = playersOf(choices.seats);
  const scored = script.lines(game, choices).filter((line) => "score" in line && players[1]);
  return scored.map(({ seats: [seat], score }) => {
    const made = element("span", "", portrait(players[seat]), element("strong", "score", score));
    made.setAttribute("role", "img");
    made.setAttribute("aria-label", say("seat.score", { whose: players[seat].name, n: score }));
    return made;
  });
}

function scrapOfPaper(_, index) {
  const scrap = element("span", "");
  const { ink } = deck.trains[index % deck.trains.length];
  setVariables(scrap, { ink, across: index / CONFETTI, luck: Math.random() });
  return scrap;
}
