"""Choosing tiles to print again, by what they show: `red:3`, `red:2,4`, `blue`, `bonus:1`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from lokogen.deck.format.colours import find_colour
from lokogen.deck.model import Deck, Kind, Tile
from lokogen.languages.language import Language, language_codes
from lokogen.languages.problems import DeckError, Problem
from lokogen.languages.spelling import fold
from lokogen.tiles.art import TileArt

_LOCOMOTIVE = ("locomotive", "loco", "engine", "l")
# From the strictest, so that `a` is not `A`, nor `Z` `Ż`, in a train that has both.
_SPELLINGS: tuple[Callable[[str], str], ...] = (str, str.casefold, fold)


def chosen_tiles(art: TileArt, choices: Iterable[str]) -> tuple[Tile, ...]:
    """A choice may hold several, with commas between. Raises `DeckError`."""
    # By identity, because two bonus tiles may be equal.
    wanted = {id(tile) for choice in choices for tile in _listed(art, choice)}
    if not wanted:
        raise DeckError(_no_such_tile(art.deck, ""))
    return tuple(tile for tile in art.deck.tiles if id(tile) in wanted)


def _listed(art: TileArt, choice: str) -> Iterator[Tile]:
    """What follows a wagon of one train is of that train too, until another train is named."""
    if "," in choice and (found := _named(art, choice)):  # a label such as 0,5
        yield from found
        return
    train = ""
    for part in filter(None, map(str.strip, choice.split(","))):
        first, colon, _ = part.partition(":")
        if _group(art.deck, first) is not None:
            train = first + colon if colon else ""
        else:
            part = train + part
        if not (found := _named(art, part)):
            raise DeckError(_no_such_tile(art.deck, part))
        if found[0].kind is Kind.LOCOMOTIVE:
            train = ""
        yield from found


def _group(deck: Deck, name: str) -> tuple[Tile, ...] | None:
    """Finds the train of that colour, or the bonus tiles."""
    if colour := find_colour(name.strip(), deck.colours, deck.language):
        return next(train.tiles for train in deck.trains if train.colour == colour)
    return deck.bonus_tiles if fold(name) == "bonus" else None


def _named(art: TileArt, choice: str) -> list[Tile]:
    first, _, which = (part.strip() for part in choice.partition(":"))
    group = _group(art.deck, first)
    if group is None:
        return _among(art, [tile for train in art.deck.trains for tile in train.tiles], choice)
    if not which:
        return list(group)
    if group is art.deck.bonus_tiles:
        numbered = [tile for n, tile in enumerate(group, 1) if n in _numbers(which)]
        return numbered or _saying(which, group, art.caption)
    return _among(art, group, which)


def _among(art: TileArt, tiles: Sequence[Tile], which: str) -> list[Tile]:
    wagons = [tile for tile in tiles if tile.kind is Kind.WAGON]
    engines = [tile for tile in tiles if tile.kind is Kind.LOCOMOTIVE]
    return (
        _saying(which, wagons, lambda wagon: wagon.label)
        or _saying(which, wagons, art.text)
        or [wagon for wagon in wagons if _number_on(wagon) in _numbers(which)]
        or (engines if _names_locomotive(which) else [])
        or _saying(which, tiles, art.caption)
    )


def _saying(words: str, tiles: Sequence[Tile], text_of: Callable[[Tile], str]) -> list[Tile]:
    typed, texts = " ".join(words.split()), [" ".join(text_of(tile).split()) for tile in tiles]
    for spelt in _SPELLINGS if fold(typed) else _SPELLINGS[:1]:
        pairs = zip(tiles, texts, strict=True)
        if found := [tile for tile, text in pairs if text and spelt(text) == spelt(typed)]:
            return found
    return []


def _number_on(wagon: Tile) -> int:
    """A wagon that shows no number is counted from the locomotive."""
    entry = wagon.entry
    shown = wagon.label or str(entry.text or entry.dice or entry.dots)
    return int(shown) if re.fullmatch(r"\d{1,9}", shown) else entry.number


def _names_locomotive(word: str) -> bool:
    own = (Language(code).find("commands.check.tile.locomotive") for code in language_codes())
    return fold(word) in _LOCOMOTIVE or fold(word) in map(fold, own)


def _numbers(text: str) -> range:
    found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", text)
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


def _no_such_tile(deck: Deck, choice: str) -> Problem:
    train = deck.trains[0]
    return Problem.of(
        "no-such-tile",
        typed=choice,
        colours=[colour.name for colour in deck.colours],
        colour=train.colour.name,
        number=_number_on(train.wagons[-1]),
    )
