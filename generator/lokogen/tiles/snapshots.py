"""A deck's photos as prints pinned in rows, for its cover and its lid."""

import math
from collections.abc import Sequence

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Deck, Kind
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.shapes import circle
from lokogen.tiles.art import TileArt
from lokogen.tiles.load_layout import draw_picture, has_photo

Snapshot = tuple[Picture, str]  # with its caption

_TILTS = (-3, 2, -1.5, 2.5, -2, 3)
_EDGE = "#b9bfd4"


def snapshots_of(deck: Deck, art: TileArt) -> list[Snapshot]:
    """Each wagon's photo once, in the train's order."""
    found: dict[str | None, Snapshot] = {}
    for tile in deck.tiles:
        load = art.loads.by_entry.get(tile.entry)
        if tile.kind is Kind.WAGON and load and has_photo(load.pictures[:1]):
            snapshot = load.pictures[0], art.caption(tile)
            found.setdefault(art.loads.shows[tile.entry], snapshot)
    return list(found.values())


def portrait_of(deck: Deck, art: TileArt) -> Picture | None:
    load = art.loads.by_entry.get(deck.portrait) if deck.portrait else None
    return load.pictures[0] if load and has_photo(load.pictures[:1]) else None


def draw_portrait(pen: Pen, area: Box, portrait: Picture, pin: str) -> None:
    with pen.moved(area.centre_x, area.centre_y, area.width / 100, -2):
        _draw_print(pen, (portrait, ""), 100 * area.height / area.width, pin)


def draw_snapshots(
    pen: Pen, area: Box, snapshots: Sequence[Snapshot], pins: Sequence[str], ink_use: InkUse
) -> None:
    """Draws as many snapshots as the area holds at a size that shows a face."""
    most_rows = 2 if area.height > area.width * 0.42 else 1
    shown = snapshots[: 3 * most_rows]
    rows = min(most_rows, math.ceil(len(shown) / 2))
    columns = math.ceil(len(shown) / rows)
    width = min(area.width / columns, area.height / rows * 1.22)
    height = min(area.height / rows, width * 0.92)
    for index, snapshot in enumerate(shown):
        row, column = divmod(index, columns)
        in_row = min(columns, len(shown) - row * columns)
        x = area.centre_x + (column - (in_row - 1) / 2) * width
        y = area.centre_y + (row - (rows - 1) / 2) * height
        with pen.moved(x, y, width / 100, _TILTS[index]):
            pin = DARK if not ink_use.has_colour else pins[index % len(pins)]
            _draw_print(pen, snapshot, 100 * height / width, pin)


def _draw_print(pen: Pen, snapshot: Snapshot, height: float, pin: str) -> None:
    """Draws one print round the origin, in a cell 100 wide."""
    picture, caption = snapshot
    foot = 11 if caption else 0
    photo = Box(-43, -height / 2 + 7, 86, height - 14 - foot).holding(picture.width, picture.height)
    card = Box(photo.x - 3, photo.y - 3, photo.width + 6, photo.height + 6 + foot)
    pen.fill(card.shape(1.5), WHITE)
    pen.stroke(card.shape(1.5), _EDGE, 0.5)
    draw_picture(pen, picture, photo)
    pen.write(caption, Box(photo.x, photo.bottom + 1, photo.width, foot + 0.5), 9, DARK)
    pen.fill(circle(0, card.y, 2.6), pin)
