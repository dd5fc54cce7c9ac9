// In a match, each flip is followed by a pause for everyone to look, and then by its outcome.

import { Board } from "./board.js";
import { isClassroom } from "./classroom.js";
import { deck, wordsOf } from "./deck.js";
import { byId, showScreen } from "./dom.js";
import { tellFlip, tellTurn } from "./notice.js";
import { save } from "./saving.js";
import { Seats } from "./seats.js";
import { chime, hush, isSpeaking, readAloud } from "./sound.js";
import { fitLargeWord, spotlight } from "./spotlight.js";

const LOOK_MS = { miss: 2300, step: 2000, pair: 1200, attach: 1100, win: 1800 };
const BOT_MS = 1200;
const LISTEN_MS = 200;
const PATIENCE_MS = 12000; // for a voice that never reports its end
const LEAST_LOOK_MS = 800; // an earlier tap is the second half of a double one

export class Table {
  constructor(match, onEnd) {
    this.match = match;
    this.onEnd = onEnd;
    this.timer = null;
    this.showing = null; // the flip that everyone is looking at
    this.flippedAt = 0;
    showScreen("table");
    this.seats = new Seats(match);
    this.board = new Board(match, (tile) => this.choose(tile));
    const waiting = match.game.faceUp.at(-1);
    spotlight(waiting, deck.tiles[waiting]?.word);
    this.fit();
    const { last } = match;
    if (!last) {
      save(match);
      this.board.deal();
    }
    if (last && !last.goesBack && last.seat === match.game.seat) this.tell(last);
    else this.passTurn(last);
    this.board.focus();
    this.goOn();
  }

  /** A class needs time to talk about a miss. */
  get waitsForTap() {
    return Boolean(this.showing?.goesBack) && isClassroom();
  }

  /** The board comes first, and the trains grow into the room that it leaves. */
  fit() {
    this.seats.fit(0);
    this.seats.fit(this.board.fit());
    this.board.fit();
    fitLargeWord();
  }

  /** Stop the clock, until `goOn`. */
  pause() {
    clearTimeout(this.timer);
  }

  /** Wait for whatever comes next: the end of a look, a bot's flip or a person's. */
  goOn() {
    const { match, showing } = this;
    this.pause();
    if (!showing) {
      this.seats.showTurn();
      if (match.bot) this.timer = setTimeout(() => this.letBotFlip(PATIENCE_MS), BOT_MS);
    } else if (!this.waitsForTap) {
      this.timer = setTimeout(() => this.settle(), LOOK_MS[showing.outcome]);
    }
    byId("board").dataset.ready = !showing && !match.bot;
  }

  /** A flip silences the voice, so a robot waits until all has been said. */
  letBotFlip(patience) {
    if (isSpeaking() && patience > 0)
      this.timer = setTimeout(() => this.letBotFlip(patience - LISTEN_MS), LISTEN_MS);
    else this.flip(this.match.bot.choose(Math.random));
  }

  /** Takes a tap anywhere on the table, and says whether that ended the look at a miss. */
  tap() {
    const ends = this.waitsForTap && Date.now() - this.flippedAt >= LEAST_LOOK_MS;
    if (ends) this.settle();
    return ends;
  }

  /** A quick player may flip on at once, but nobody can cut short the look at a miss. */
  choose(tile) {
    const { match, showing } = this;
    if (match.bot || !match.game.faceDown[tile] || match.game.winners || showing?.goesBack) return;
    if (showing) this.settle();
    this.flip(tile);
  }

  flip(tile) {
    const { match, board } = this;
    const flip = match.flip(tile);
    save(match);
    board.turn(tile, "up");
    board.buttonOf(tile).scrollIntoView({ block: "nearest", inline: "nearest" });
    for (const marked of new Set([tile, ...flip.involved])) board.mark(marked, flip.outcome);
    this.showing = flip.involved.length ? flip : null;
    this.tell(flip);
    this.flippedAt = Date.now();
    const { word, says } = wordsOf(flip);
    spotlight(tile, word);
    hush();
    readAloud(says);
    if (flip.outcome !== "win") chime(flip.outcome);
    this.goOn();
  }

  settle() {
    const { board, match, showing } = this;
    const { involved, goesBack, seat } = showing;
    this.showing = null;
    if (match.game.winners) {
      this.onEnd();
      return;
    }
    const boxes = involved.map((tile) => [tile, board.buttonOf(tile).getBoundingClientRect()]);
    for (const tile of involved) {
      if (goesBack) board.turn(tile, "down");
      else board.show(tile, "gone");
    }
    this.seats.receive(goesBack ? [] : boxes);
    if (goesBack) spotlight();
    if (goesBack || seat !== match.game.seat) this.passTurn(showing);
    this.goOn();
  }

  tell(flip) {
    tellFlip(flip, this.seats.players[flip.seat], this.match.facts, this.waitsForTap);
  }

  passTurn(last) {
    const { match, seats } = this;
    const said = tellTurn(seats.players[match.game.seat], match.facts, last?.goesBack && last);
    if (seats.players.length > 1) readAloud([[said, deck.language]]);
  }
}
