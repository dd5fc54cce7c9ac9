"""What every game's rules and bots have in common."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from lokogen.games.deck_shape import DeckShape


class Outcome(StrEnum):
    WIN = "win"
    PAIR = "pair"
    ATTACH = "attach"
    WAIT = "wait"
    SAME_PICTURE = "same-picture"
    MISS = "miss"
    STEP = "step"


# Looking a member up on its enum costs as much as the rest of a flip.
WIN, PAIR, ATTACH, WAIT, SAME_PICTURE, MISS, STEP = Outcome


class Match(Protocol):
    """A match is a game in progress. Tiles, colours and seats count from 0. Seat 0 begins."""

    shape: DeckShape
    seat: int
    turn: int
    winners: Sequence[int] | None  # None while it goes on; empty if all have lost
    colours: list[int | None]  # by seat: the train that only this player collects
    laid: list[list[int]]  # by seat
    face_up: list[int]
    face_down: list[bool]  # by tile

    def flip(self, tile: int) -> Outcome: ...

    def reason(self, tile: int) -> str:
        """Why flipping this tile would end as it does: a key of the game's `why` in play.yaml."""


class Bots(Protocol):
    def play(self) -> Outcome:
        """Flip one tile for the player whose turn it is."""


class Rules(NamedTuple):
    match: Callable[[DeckShape, int], Match]  # for so many players
    # The bots play every seat of a new match, given their memory and a source of chance.
    bots: Callable[[Any, int | None, Callable[[], float]], Bots]
    has_spare_trains: bool = False  # whether a train that has no player may stay in the box
