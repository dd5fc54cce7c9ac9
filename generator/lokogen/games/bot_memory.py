"""Players who remember a fixed number of tiles, and never make a mistake with those."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from lokogen.games.match import MISS, STEP, Match, Outcome

M = TypeVar("M", bound=Match)


class Remembering(ABC, Generic[M]):
    """Plays every seat of a new match. All see every flip, so one memory serves them all.

    Each face-down tile is either recalled or unknown. `memory` None forgets nothing.
    """

    def __init__(self, match: M, memory: int | None, random: Callable[[], float]) -> None:
        self.match = match
        self.recalled: list[int] = []  # oldest first
        self._memory = len(match.face_down) if memory is None else memory
        self._random = random
        self._unknown = [tile for tile, is_down in enumerate(match.face_down) if is_down]

    @abstractmethod
    def worth_flipping(self) -> int | None:
        """Picks one of the recalled tiles, or None if none of them is worth it."""

    def play(self) -> Outcome:
        tile = self.worth_flipping() if self.recalled else None
        if tile is not None:
            self.forget(tile)
        else:
            tile = self._guess()
        face_up = self.match.face_up
        outcome = self.match.flip(tile)
        if outcome is MISS or outcome is STEP:
            self._memorise([*face_up, tile])
        return outcome

    def recall(self, tile: int) -> None:
        self.recalled.append(tile)

    def forget(self, tile: int) -> None:
        self.recalled.remove(tile)

    def _guess(self) -> int:
        unknown = self._unknown
        if not unknown:
            # Everything is known and nothing helps, but a player may not pass.
            tile = self.recalled[int(self._random() * len(self.recalled))]
            self.forget(tile)
            return tile
        # Only `random()` is promised to give the same numbers in every version of Python.
        chosen = int(self._random() * len(unknown))
        unknown[chosen], unknown[-1] = unknown[-1], unknown[chosen]
        return unknown.pop()

    def _memorise(self, turned_back: list[int]) -> None:
        if not self._memory:
            self._unknown += turned_back
            return
        for tile in turned_back:
            self.recall(tile)
        while len(self.recalled) > self._memory:
            self._unknown.append(oldest := self.recalled[0])
            self.forget(oldest)
