"""Many simulated games, and their statistics."""

from collections.abc import Callable
from math import ceil
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from lokogen.games.deck_shape import DeckShape
from lokogen.games.match import Rules

MOST_TURNS = 100_000


class Turns(NamedTuple):
    mean: float
    median: float
    p90: int


class Bar(NamedTuple):
    """How many games took from `least` to `most` turns."""

    least: int
    most: int
    games: int


class Playtest(NamedTuple):
    games: int
    lengths: tuple[int, ...]  # the turns of each finished game, shortest first
    flips: int  # in all the finished games
    wins_by_seat: tuple[int, ...]
    wins_by_colour: tuple[int, ...]
    collected: tuple[int, ...] = ()  # by colour: the finished games in which a player had it
    won: int = 0  # the games that somebody won

    @property
    def unfinished(self) -> int:
        return self.games - len(self.lengths)

    @property
    def turns(self) -> Turns | None:
        if not self.lengths:
            return None
        return Turns(fmean(self.lengths), median(self.lengths), self._percentile(90))

    def histogram(self, bars: int = 10) -> list[Bar]:
        """Makes at most `bars` bars of a round width, and one more for a long thin tail."""
        if not self.lengths:
            return []
        shortest, long = self.lengths[0], self._percentile(99)
        widths = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
        width = next(width for width in widths if long // width - shortest // width < bars)
        starts = range(shortest // width * width, long + 1, width)
        spans = [(max(start, 1), start + width - 1) for start in starts]
        if self.lengths[-1] > spans[-1][1]:
            spans.append((spans[-1][1] + 1, self.lengths[-1]))
        return [Bar(a, b, sum(a <= turns <= b for turns in self.lengths)) for a, b in spans]

    def _percentile(self, percent: int) -> int:
        return self.lengths[ceil(len(self.lengths) * percent / 100) - 1]


def playtest(
    rules: Rules,
    shape: DeckShape,
    *,
    players: int,
    memory: int | None,
    games: int,
    seed: int,
    most_turns: int = MOST_TURNS,
    after_each: Callable[[], object] = lambda: None,
) -> Playtest:
    """Let bots play. A game that has not ended in `most_turns` is given up as unfinished."""
    random = Random(seed).random
    lengths = []
    all_flips = won = 0
    wins_by_seat = [0] * players
    wins_by_colour = [0] * len(shape.train_sizes)
    collected = [0] * len(shape.train_sizes)
    for _ in range(games):
        match = rules.match(shape, players)
        play = rules.bots(match, memory, random).play
        flips = 0
        while match.winners is None and match.turn <= most_turns:
            play()
            flips += 1
        if match.winners is not None:
            lengths.append(match.turn)
            all_flips += flips
            won += bool(match.winners)
            for seat, colour in enumerate(match.colours):
                wins_by_seat[seat] += seat in match.winners
                if colour is not None:
                    collected[colour] += 1
                    wins_by_colour[colour] += seat in match.winners
        after_each()
    return Playtest(
        games,
        tuple(sorted(lengths)),
        all_flips,
        tuple(wins_by_seat),
        tuple(wins_by_colour),
        tuple(collected),
        won,
    )
