"""The page shows a deck's earlier versions as a list of times and pictures."""

from itertools import zip_longest
from pathlib import Path

from lokogen.deck.format.reader import ParsedDeck, read_deck, read_deck_text
from lokogen.deck.model import Deck, Tile
from lokogen.files.inputs import Inputs
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.state import Json
from lokogen.studio.stretches import stretch_image
from lokogen.studio.versions import Versions, time_of
from lokogen.studio.workbench import Workbench

_TILES = 6


def version_list(bench: Workbench) -> list[Json]:
    """Lists the versions, the latest first. Raises `DeckError` if they cannot be kept."""
    is_there = bench.keep_version()
    return [
        {"name": name, "time": time_of(copy), "is_now": is_there and not at}
        for at, (name, copy) in enumerate(reversed(bench.versions.copies().items()))
    ]


def version_image(versions: Versions, name: str) -> bytes:
    """Draws the stretch of a train in which this version first differs from the one before it."""
    copies = versions.copies()
    parsed = _read(asked_for(name, copies), versions.deck)
    if parsed.deck is None or not parsed.deck.trains:
        raise BadRequest("there is nothing to show")
    earlier = list(copies.values())[: list(copies).index(name)]
    tiles = _changed(parsed.deck, _read(earlier[-1], versions.deck).deck if earlier else None)
    return stretch_image(parsed, tiles)


def _read(copy: Path, deck: Path) -> ParsedDeck:
    """A copy's photos are looked for beside the deck itself."""
    parsed = read_deck(copy, Inputs())
    return read_deck_text(parsed.text, deck) if parsed.deck else parsed


def _changed(deck: Deck, before: Deck | None) -> list[Tile]:
    for train, old in zip(deck.trains, before.trains if before else (), strict=False):
        for at, (tile, was) in enumerate(zip_longest(train.tiles, old.tiles)):
            if not (tile and was) or tile.entry != was.entry:
                start = max(0, min(at - _TILES // 2, len(train.tiles) - _TILES))
                return list(train.tiles[start : start + _TILES])
    return list(deck.trains[0].tiles[:_TILES])
