"""A deck's title over its trains in their scenery: the booklet's cover and the box's lid."""

from lokogen.deck.inks import DARK, WHITE, mix
from lokogen.deck.model import Deck, Train
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.shapes import rect
from lokogen.tiles.art import TileArt
from lokogen.tiles.bonus import draw_bunting
from lokogen.tiles.measures import RAIL_TOP
from lokogen.tiles.snapshots import (
    Snapshot,
    draw_portrait,
    draw_snapshots,
    portrait_of,
    snapshots_of,
)
from lokogen.tiles.theme_art import ThemeArt, spread
from lokogen.tiles.track import track

_NAVY = "#26356b"
_STONE = "#e3c9a5"


def draw_poster(pen: Pen, area: Box, deck: Deck, art: TileArt, subtitle: str) -> None:
    """A deck of photos shows them. Any other has a second train on a viaduct, if there is room."""
    if portrait := portrait_of(deck, art):
        _draw_gift(pen, area, deck, art, portrait)
        return
    if len(snapshots := snapshots_of(deck, art)) > 1:
        _draw_album(pen, area, deck, art, subtitle, snapshots)
        return
    is_tall = area.height > 1.2 * area.width
    size = min(area.width / 2.1, area.height * 0.46)
    rail = area.bottom - size * 0.14
    far_rail = rail - size * 1.08
    far_size = area.width / 4.3
    heading = Box(
        area.x, area.y, area.width, (far_rail - far_size if is_tall else rail - size) - area.y
    )
    draw_scenery(pen, area, art)
    if is_tall:
        _draw_viaduct(pen, area, far_rail, far_size, art.look.ink is InkUse.FULL)
        _draw_train(pen, deck.trains[1 % len(deck.trains)], art, area, far_rail, far_size)
    _draw_train(pen, deck.trains[0], art, area, rail, size)
    _draw_heading(pen, heading, deck.title, deck.dedication or subtitle)


def _draw_gift(pen: Pen, area: Box, deck: Deck, art: TileArt, portrait: Picture) -> None:
    size = min(area.width / 4.05, area.height * 0.22)
    heading = Box(area.x, area.y, area.width, area.height * 0.27)
    rail = area.bottom - size * 0.1
    middle = Box(area.x, heading.bottom, area.width, rail - size * 0.9 - heading.bottom)
    draw_scenery(pen, area, art)
    pin = deck.colours[0].ink if art.look.ink.has_colour else DARK
    draw_portrait(pen, middle.holding(1, 1), portrait, pin)
    _draw_train(pen, deck.trains[0], art, area, rail, size)
    _draw_heading(pen, heading, deck.title, deck.dedication or "")


def _draw_album(
    pen: Pen, area: Box, deck: Deck, art: TileArt, subtitle: str, snapshots: list[Snapshot]
) -> None:
    size = min(area.width / 3.05, area.height * 0.33)
    heading = Box(area.x, area.y, area.width, area.height * 0.29)
    rail, rim = area.bottom - size * 0.1, area.width * 0.03
    wall = Box(
        area.x + rim, heading.bottom, area.width - 2 * rim, rail - size * 0.9 - heading.bottom
    )
    draw_scenery(pen, area, art)
    _draw_train(pen, deck.trains[0], art, area, rail, size)
    # The train shows the first two, so they are pinned up only if there is room.
    pinned = [*snapshots[2:], *snapshots[:2]]
    draw_snapshots(pen, wall, pinned, [colour.ink for colour in deck.colours], art.look.ink)
    _draw_heading(pen, heading, deck.title, deck.dedication or subtitle)


def draw_scenery(pen: Pen, area: Box, art: TileArt) -> None:
    if art.look.ink is InkUse.FULL:
        draw_backdrop(pen, area, art.look.theme)


def draw_backdrop(pen: Pen, area: Box, theme: ThemeArt) -> None:
    if part := theme.cover if area.height > 1.2 * area.width else theme.lid:
        spread(pen, part, area)


def _draw_heading(pen: Pen, area: Box, title: str, subtitle: str) -> None:
    flag = min(area.width / 15, area.height / 6)
    draw_bunting(pen, area.x, area.right, area.y + flag * 0.3, flag)
    top = area.y + flag * 2.1
    room = Box(area.x + area.width * 0.06, top, area.width * 0.88, (area.bottom - top) * 0.97)
    draw_sign(pen, room, title, subtitle)


def draw_sign(pen: Pen, room: Box, title: str, subtitle: str, least: float = 0) -> None:
    """A station's name board, on which the title reads against any scenery.

    `least` is a size for the subtitle, on a board so narrow that it would be smaller.
    """
    padding, small = min(room.width / 24, room.height / 10), min(room.width / 22, room.height / 7)
    small = max(small, least)
    width = room.width - 3 * padding
    words = pen.typeface.fit(subtitle, width, 2.6 * small, small, leading=1.2, bold=False)
    height = room.height - 2 * padding - words.height - 0.4 * small
    large = min(room.width / 6.5, height / 1.1)
    name = pen.typeface.fit(title, width, height, large, enough=large * 0.7)
    height = name.height + words.height + 0.4 * small + 2 * padding
    sign = Box(room.x, room.centre_y - height / 2, room.width, height)
    pen.fill(sign.shape(padding * 1.2), WHITE)
    pen.stroke(sign.grown(-padding * 0.3).shape(padding * 0.9), _NAVY, padding * 0.14)
    pen.letter(name, Box(sign.x, sign.y + padding, sign.width, name.height), _NAVY)
    below = Box(
        sign.x, sign.bottom - padding - 0.15 * small - words.height, sign.width, words.height
    )
    pen.letter(words, below, DARK)


def _draw_viaduct(pen: Pen, area: Box, rail: float, size: float, filled: bool) -> None:
    span, top, height = area.width / 9, rail + size * 0.03, size * 0.62
    wall = rect(area.x, top, area.width, height)
    arches = "".join(
        rect(
            area.x + span * (index + 0.16), top + height * 0.2, span * 0.68, height * 2, span * 0.34
        )
        for index in range(9)
    )
    with pen.clipped(wall):
        if filled:
            pen.fill(wall + arches, mix(_STONE, WHITE, 0.15), even_odd=True)
        else:
            pen.stroke(arches, _STONE, 0.5)


def _draw_train(pen: Pen, train: Train, art: TileArt, area: Box, rail: float, size: float) -> None:
    room = int(area.width / size)
    tiles = train.tiles[:room]
    left, top = area.centre_x - len(tiles) * size / 2, rail - size * RAIL_TOP / 100
    rails = track(art.look.shrink, False, False)
    for index in range(-room, 2 * room):
        pen.place(rails, left + index * size, top, size / 100)
    for index, tile in enumerate(tiles):
        pen.place(art.off_its_tile(tile), left + index * size, top, size / 100)
