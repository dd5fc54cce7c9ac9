"""Choosing tiles to print again: `red:3`, `red:2-4`, `red:locomotive`, `blue`, `3`, `bonus:1`."""

import re
from collections.abc import Iterable

from lokogen.deck.model import Deck, Tile
from lokogen.deckfile.colours import find_colour
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold
from lokogen.problems import DeckError, Problem

_LOCOMOTIVE = ("locomotive", "loco", "engine", "l")


def chosen_tiles(deck: Deck, choices: Iterable[str]) -> tuple[Tile, ...]:
    """In printing order. A choice may hold several, with commas between. Raises `DeckError`."""
    parts = [part.strip() for choice in choices for part in choice.split(",")]
    # By identity, because two bonus tiles may be equal.
    wanted = {id(tile) for part in list(filter(None, parts)) or [""] for tile in _named(deck, part)}
    return tuple(tile for tile in deck.tiles if id(tile) in wanted)


def _named(deck: Deck, choice: str) -> list[Tile]:
    first, _, which = (part.strip() for part in choice.partition(":"))
    colour = find_colour(first, deck.colours, deck.language)
    if colour:
        train = next(train for train in deck.trains if train.colour == colour)
        found = _among(train.tiles, which) if which else list(train.tiles)
    elif fold(first) == "bonus":
        numbered = enumerate(deck.bonus_tiles, 1)
        found = [tile for n, tile in numbered if not which or n in _numbers(which)]
    else:
        found = [tile for train in deck.trains for tile in _among(train.tiles, choice)]
    if not found:
        raise DeckError(_no_such_tile(deck, choice))
    return found


def _among(train: tuple[Tile, ...], which: str) -> list[Tile]:
    locomotive, *wagons = train
    numbers = _numbers(which)
    found = [wagon for wagon in wagons if wagon.entry.number in numbers]
    found = found or [wagon for wagon in wagons if which and fold(wagon.label) == fold(which)]
    return found or ([locomotive] if _names_locomotive(which) else [])


def _names_locomotive(word: str) -> bool:
    own = (Language(code).find("commands.check.tile.locomotive") for code in language_codes())
    return fold(word) in _LOCOMOTIVE or fold(word) in map(fold, own)


def _numbers(text: str) -> range:
    found = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", text)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def _no_such_tile(deck: Deck, choice: str) -> Problem:
    train = deck.trains[0]
    return Problem.of(
        "no-such-tile",
        typed=choice,
        colours=[colour.name for colour in deck.colours],
        colour=train.colour.name,
        number=train.wagons[-1].number,
    )
