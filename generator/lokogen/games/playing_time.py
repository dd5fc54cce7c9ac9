"""How long a game takes, estimated quickly enough to be part of every build."""

from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from lokogen.deck.model import Deck, Shows
from lokogen.games.deck_shape import DeckShape, shape_of, without_spares
from lokogen.games.match import Rules

MEMORY = 6
SECONDS_A_FLIP = 5

LONG_MINUTES = 30  # a game of this length outlasts a small child

_GAMES = 40  # their mean is within about a tenth of the true one
_MOST_FLIPS = 250_000


class PlayingTime(NamedTuple):
    players: int
    minutes: int
    minutes_without_spares: int | None  # None: every train has a player
    memory: int = MEMORY
    seconds_a_flip: int = SECONDS_A_FLIP
    at_least: bool = False  # no simulated game ended, so `minutes` is only a lower bound


def playing_time(rules: Rules, deck: Deck, shows: Shows) -> PlayingTime:
    """Estimates for the fewest players, but two at least, and with the variant only if it is on."""
    players = max(2, deck.player_range[0])
    if rules.has_spare_trains:
        players = min(players, len(deck.trains))
    minutes, ended = _estimate(rules, shape_of(deck, shows), players)
    shorter = None
    if rules.has_spare_trains and players < len(deck.trains):
        needed = shape_of(without_spares(deck, players), shows)
        # Two small samples must not promise that fewer tiles take longer.
        shorter = min(minutes, _estimate(rules, needed, players)[0])
    return PlayingTime(players, minutes, shorter, at_least=not ended)


def round_minutes(minutes: float) -> int:
    """Rounds so that the figure claims no more precision than an estimate has."""
    step = 1 if minutes < 10 else 5 if minutes < 60 else 15 if minutes < 180 else 60
    return max(1, round(minutes / step) * step)


def _are_enough(lengths: list[int]) -> bool:
    """Fewer samples will do for a short game, whose time is rounded to a few minutes anyway."""
    return len(lengths) >= _GAMES or (len(lengths) >= _GAMES // 2 and fmean(lengths) < 200)


@lru_cache(maxsize=64)
def _estimate(rules: Rules, shape: DeckShape, players: int) -> tuple[int, bool]:
    """Returns a game's minutes, and whether any game ended. One cut short does not count."""
    random = Random(0).random
    lengths: list[int] = []
    spare = _MOST_FLIPS
    while spare and not _are_enough(lengths):
        match, length = rules.match(shape, players), 0
        play = rules.bots(match, MEMORY, random).play
        while match.winners is None and length < spare:
            play()
            length += 1
        spare -= length
        if match.winners is not None:
            lengths.append(length)
    flips = fmean(lengths) if lengths else _MOST_FLIPS
    return round_minutes(flips * SECONDS_A_FLIP / 60), bool(lengths)
