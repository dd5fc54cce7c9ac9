"""Each game is one record, which says how it is checked, printed and played on a screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lokogen.deck.model import Deck, Shows, Tile
from lokogen.games.booklet.flow import Block
from lokogen.games.booklet.outcomes import OutcomeRow
from lokogen.games.match import Rules
from lokogen.graphics.pdf import Page
from lokogen.languages.problems import Problem
from lokogen.tiles.art import TileArt


class OnScreen(NamedTuple):
    words: Mapping[str, Any]  # `name`, `aim`, `begin`, and `why` by the reasons
    outcomes: Sequence[OutcomeRow]
    emblem: Sequence[Tile]  # a few tiles that show what the game is about
    facts: Mapping[str, Any] = {}


def order_is_a_puzzle(deck: Deck) -> bool:
    """The child has to work out the order of wagons that do not show their numbers."""
    return any(wagon.label != str(wagon.number) for train in deck.trains for wagon in train.wagons)


class Game(NamedTuple):
    tiles_in_play: Callable[[Deck], Sequence[Tile]]  # those that are laid face down
    # The set names the deck's sections that have mistakes of their own, and are not judged.
    checks: Callable[[Deck, Shows, frozenset[str]], Iterable[Problem]]
    rules: Rules  # with its bots
    booklet: Callable[[TileArt, list[Block]], list[Page]]  # is given the other games in brief
    in_brief: Callable[[TileArt], list[Block]]  # for the booklet of another game
    rules_card: Callable[[TileArt], list[Block]]
    script: Path  # the module that plays it on the screen
    on_screen: Callable[[TileArt], OnScreen]
    summary: Callable[[Deck], dict[str, int]] = lambda _: {}  # for a playtest's JSON
    # Warnings that take simulated games to find. Asked only of the deck's own game, if it is sound.
    playtested: Callable[[Deck, Shows], Iterable[Problem]] = lambda *_: ()
    # A game that has the same-picture variant says here whether a deck offers it.
    offers_variant: Callable[[Deck, Shows], bool] | None = None
    is_in_pairs: bool = False  # each of two trains shows one half of every pair
    fewest_trains: int = 2  # the studio removes no train below this
    is_cooperative: bool = False  # all win, or nobody does
    smallest_tile: float = 0  # in mm: its players might swallow a smaller one
