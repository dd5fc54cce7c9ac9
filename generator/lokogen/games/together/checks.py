"""Whether small children can build the trains before night."""

from collections.abc import Iterator
from functools import lru_cache

from lokogen.deck.model import Deck, Shows
from lokogen.games.checks import train_checks
from lokogen.games.checks.validator import are_wagons_clear
from lokogen.games.deck_shape import DeckShape, shape_of
from lokogen.games.playtest import playtest
from lokogen.games.together.rules import RULES
from lokogen.languages.problems import Problem

MOST_WAGONS = 5
_MEMORY = 3
_GAMES = 400
_EFFORT = 1_000_000  # the games that are played, times the square of the number of tiles


def problems(deck: Deck, shows: Shows, unread: frozenset[str]) -> Iterator[Problem]:
    if "bonus" not in unread and len(deck.bonus) < 2:
        yield Problem.of("too-few-bonus", "together", at=deck.at("bonus"))
    has_trains = deck.trains and all(train.wagons for train in deck.trains)
    if not (has_trains and are_wagons_clear(deck, unread)):
        return
    yield from train_checks.gaps_in_numbers(deck)
    longest = max(deck.trains, key=lambda train: len(train.wagons))
    if (count := len(longest.wagons)) > MOST_WAGONS:
        at = longest.wagons[MOST_WAGONS].entry.at()
        yield Problem.of("together-long-train", at=at, count=count, most=MOST_WAGONS)


def too_hard(deck: Deck, shows: Shows) -> Iterator[Problem]:
    if (won := _share_won(shape_of(deck, shows))) < 0.5:
        yield Problem.of("together-too-hard", at=deck.at("wagons", "colours"), won=won)


@lru_cache(maxsize=64)
def _share_won(shape: DeckShape) -> float:
    """A large deck is far from even odds, so a few games are enough to judge it."""
    games = min(_GAMES, max(1, _EFFORT // len(shape.colours) ** 2))
    return playtest(RULES, shape, players=1, memory=_MEMORY, games=games, seed=0).won / games
