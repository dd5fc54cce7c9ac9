"""Decks made without a file, and the shorthand for their tiles: R3, RL, X."""

from collections.abc import Iterable

from lokogen.deck.model import (
    DEFAULT_LOCOMOTIVE,
    Colour,
    Deck,
    Entry,
    Kind,
    PictureName,
    Shows,
    Tile,
)
from lokogen.deck.palette import NAMED_COLOURS

COLOURS = tuple(Colour(name, *swatch, named=name) for name, swatch in NAMED_COLOURS.items())
RED, YELLOW, GREEN, BLUE = COLOURS[:4]
BONUS_TILES = tuple(Entry(Kind.BONUS, (PictureName(name),)) for name in ("station", "signal"))


def wagons(numbers: Iterable[int], colour: Colour | None = None) -> tuple[Entry, ...]:
    return tuple(Entry(Kind.WAGON, number=number, colour=colour) for number in numbers)


def toy_deck(colours: int = 4, length: int = 4) -> Deck:
    return Deck("Toy", COLOURS[:colours], wagons(range(1, length + 1)), bonus=BONUS_TILES)


def shows_of(deck: Deck) -> Shows:
    """One picture for each number, one driver for all, and a picture for each bonus tile."""
    return {
        **{entry: f"load {entry.number}" for entry in deck.wagons},
        **dict.fromkeys((DEFAULT_LOCOMOTIVE, *deck.locomotives), "driver"),
        **{entry: f"bonus {n}" for n, entry in enumerate(deck.bonus)},
    }


def tiles(deck: Deck, script: str) -> list[Tile]:
    """Each X is the next bonus tile."""
    bonus = iter(deck.bonus_tiles)
    named = {
        f"{train.colour.name[0].upper()}{tile.number or 'L'}": tile
        for train in deck.trains[:4]
        for tile in train.tiles
    }
    return [next(bonus) if name == "X" else named[name] for name in script.split()]
