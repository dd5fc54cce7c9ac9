"""One game of pairs in progress, and its bots. `script/game.js` says the same, for the screen."""

from collections.abc import Sequence

from lokogen.games.bot_memory import Remembering
from lokogen.games.deck_shape import NO_NUMBER, DeckShape
from lokogen.games.match import MISS, PAIR, WAIT, Outcome, Rules


class PairsMatch:
    def __init__(self, shape: DeckShape, players: int) -> None:
        self.shape = shape
        self.seat = 0
        self.turn = 1
        self.winners: Sequence[int] | None = None
        self.colours: list[int | None] = [None] * players
        self.laid: list[list[int]] = [[] for _ in range(players)]
        self.face_up: list[int] = []
        self.face_down = [number != NO_NUMBER for number in shape.numbers]
        self._left = sum(self.face_down)

    def judge(self, tile: int) -> Outcome:
        if not self.face_up:
            return WAIT
        return PAIR if self.shape.pairing.is_pair(self.face_up[0], tile) else MISS

    def reason(self, tile: int) -> str:
        outcome = self.judge(tile)
        return "last_pair" if outcome is PAIR and self._left == 2 else outcome.value

    def flip(self, tile: int) -> Outcome:
        if not self.face_down[tile]:
            raise ValueError("that tile is not face down")
        outcome = self.judge(tile)
        if outcome is MISS:
            self.face_down[self.face_up[0]] = True
            self.seat = (self.seat + 1) % len(self.laid)
            self.turn += 1
        else:
            self.face_down[tile] = False
        if outcome is PAIR:
            self.laid[self.seat] += [self.face_up[0], tile]
            self._left -= 2
            if not self._left:
                longest = max(map(len, self.laid))
                self.winners = [seat for seat, line in enumerate(self.laid) if len(line) == longest]
        self.face_up = [tile] if outcome is WAIT else []
        return outcome


class PairsBots(Remembering[PairsMatch]):
    def worth_flipping(self) -> int | None:
        pairing, face_up = self.match.shape.pairing, self.match.face_up
        if face_up:
            return next((t for t in self.recalled if pairing.is_pair(face_up[0], t)), None)
        seen: set[int] = set()
        for tile in self.recalled:
            if pairing.seeks[tile] in seen:
                return tile
            seen.add(pairing.sides[tile])
        return None


RULES = Rules(PairsMatch, PairsBots)
