"""The bonus tiles: it takes two to win."""

from collections.abc import Iterator

from lokogen.deck.model import Deck
from lokogen.problems import Problem


def too_few_bonus_tiles(deck: Deck) -> Iterator[Problem]:
    if len(deck.bonus) < 2:
        yield Problem.error(
            "too-few-bonus",
            "winning takes two bonus tiles, and the deck has "
            + ("only one" if deck.bonus else "none"),
            at=deck.at("bonus"),
            why="A player with a complete train wins by turning both over in one go.",
            hint="List two, or leave `bonus` out for a station and a signal.",
        )


def spare_bonus_tiles(deck: Deck) -> Iterator[Problem]:
    if len(deck.bonus) > 2:
        yield Problem.warning(
            "extra-bonus",
            f"the deck has {len(deck.bonus)} bonus tiles, where two are usual",
            at=deck.bonus[2].at(),
            why="Any two of them win, so the end comes sooner. The booklet will say so.",
            hint="Keep two for the usual game.",
        )
