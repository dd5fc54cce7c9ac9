"""What each tile of a deck says, and how it is set."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from lokogen.deck.games import usual_for
from lokogen.deck.model import Deck, Kind, Shown, Tile
from lokogen.graphics.picture import Load, Loads, Picture
from lokogen.pictures.wording import captions_of
from lokogen.tiles.captions import Signs, Wording, signs_along
from lokogen.tiles.load_layout import has_photo
from lokogen.tiles.look import Look

Part = Literal["caption", "second"]
PARTS: tuple[Part, ...] = ("second", "caption")  # in the order in which they are given up


class Written(NamedTuple):
    asked: Wording
    printed: Wording  # without what does not fit
    signs: Signs


def signwriting(deck: Deck, loads: Loads, look: Look) -> dict[Tile, Written]:
    written: dict[Tile, Written] = {}
    for tiles in (*(train.tiles for train in deck.trains), deck.bonus_tiles):
        in_carriages = usual_for(deck.game).hides_order and has_photo(carried_by(tiles, loads))
        asked = printed = tuple(_wording(tile, loads, in_carriages) for tile in tiles)
        for part in PARTS:
            pairs = zip(printed, signs_along(printed, look), strict=True)
            printed = tuple(_without_misfit(*pair, part, look) for pair in pairs)
        each = map(Written, asked, printed, signs_along(printed, look))
        written.update(zip(tiles, each, strict=True))
    return written


def carried_by(tiles: Iterable[Tile], loads: Loads) -> list[Picture]:
    found = (loads.by_entry.get(tile.entry) for tile in tiles if tile.kind is Kind.WAGON)
    return [picture for load in found if load for picture in load.pictures]


def _wording(tile: Tile, loads: Loads, in_carriage: bool) -> Wording:
    entry, load = tile.entry, loads.by_entry.get(tile.entry, Load(()))
    caption, second = captions_of(entry, load) if entry.shown is Shown.BOTH else ("", "")
    label = "" if tile.number is None else tile.label
    in_carriage = has_photo(load.pictures) or (in_carriage and tile.kind is Kind.WAGON)
    return Wording(tile.kind, label, caption, second, in_carriage)


def _without_misfit(wording: Wording, signs: Signs, part: Part, look: Look) -> Wording:
    """The second caption also gives way if the first does not fit beside it."""
    if all(each is None or each.fits(look) for each in (signs.caption, getattr(signs, part))):
        return wording
    return wording._replace(second="") if part == "second" else wording._replace(caption="")
