"""One game of together in progress, and its bots. `script/game.js` says the same for the screen."""

from collections.abc import Sequence

from lokogen.games.bot_memory import Remembering
from lokogen.games.deck_shape import BONUS, NO_NUMBER, DeckShape
from lokogen.games.match import ATTACH, MISS, STEP, Outcome, Rules


def steps_for(lengths: Sequence[int]) -> int:
    """Counts the track's steps for trains of these lengths. The last step is the night."""
    return len(lengths) + max(lengths)


class TogetherMatch:
    def __init__(self, shape: DeckShape, players: int) -> None:
        self.shape = shape
        self.seat = 0
        self.turn = 1
        self.winners: Sequence[int] | None = None
        self.colours: list[int | None] = [None] * players
        self.laid: list[list[int]] = [[] for _ in range(players)]  # by whoever coupled them on
        self.face_up: list[int] = []
        self.face_down = [number != NO_NUMBER for number in shape.numbers]
        self._wagons = sum(self.face_down)
        self._steps = steps_for([size - 1 for size in shape.train_sizes])
        first_bonus = sum(shape.train_sizes)
        self.face_down[first_bonus : first_bonus + 2] = True, True

    def judge(self, tile: int) -> Outcome:
        if self.shape.colours[tile] == BONUS:
            return STEP
        return MISS if self.face_down[tile - 1] else ATTACH

    def reason(self, tile: int) -> str:
        outcome = self.judge(tile)
        if outcome is ATTACH and self._wagons == 1:
            return "all_whole"
        return "night" if outcome is STEP and self._steps == 1 else outcome.value

    def flip(self, tile: int) -> Outcome:
        if self.winners is not None or not self.face_down[tile]:
            raise ValueError("the game is over, or that tile is not face down")
        outcome = self.judge(tile)
        if outcome is ATTACH:
            self.face_down[tile] = False
            self.laid[self.seat].append(tile)
            self._wagons -= 1
        elif outcome is STEP:
            self._steps -= 1
        if self._wagons and self._steps:
            self.seat = (self.seat + 1) % len(self.laid)
            self.turn += 1
        else:
            self.winners = [*range(len(self.laid))] if self._steps else []
        return outcome


class TogetherBots(Remembering[TogetherMatch]):
    def worth_flipping(self) -> int | None:
        return next((tile for tile in self.recalled if self.match.judge(tile) is ATTACH), None)


RULES = Rules(TogetherMatch, TogetherBots)
