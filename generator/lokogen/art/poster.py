"""A deck's title over its trains in their scenery: the booklet's cover and the box's lid."""

import math

from lokogen.art.bonus import draw_bunting
from lokogen.art.measures import RAIL_TOP
from lokogen.art.scenery import landscape, sky_of
from lokogen.art.tiles import TileArt
from lokogen.art.track import track
from lokogen.deck.inks import DARK, WHITE, lettering_on, mix
from lokogen.deck.model import Deck, Train
from lokogen.deck.printing import InkUse
from lokogen.drawing.box import Box
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import path, rect

_SKY = "#d9edfc"
_LAND = "#3f9ad6"
# The bank that the viaduct stands on. In the other themes it stands in their own land or sea.
_BANK = "M0 -3 C18 -6 32 2 52 1 C72 0 84 -6 100 -3 V100 H0 Z"
_BANKS = {"plain": "#dcefc8", "meadow": "#b4de93", "winter": "#f1f6fc"}
_STONE = "#e3c9a5"


def draw_poster(pen: Pen, area: Box, deck: Deck, art: TileArt, subtitle: str) -> None:
    """In a tall area, a second train crosses a viaduct behind the first."""
    is_tall = area.height > 1.2 * area.width
    size = min(area.width / 2.1, area.height * 0.46)
    rail = area.bottom - size * 0.14
    far_rail = rail - size * 1.08
    far_size = area.width / 4.3
    heading = Box(
        area.x, area.y, area.width, (far_rail - far_size if is_tall else rail - size) - area.y
    )
    ink = DARK
    if art.look.ink is InkUse.FULL:
        ink = lettering_on(sky_of(deck.theme, _SKY, _LAND))
        _draw_scenery(pen, area, deck.theme)
    if is_tall:
        _draw_viaduct(pen, area, far_rail, far_size, art.look.ink is InkUse.FULL)
        if art.look.ink is InkUse.FULL and deck.theme in _BANKS:
            with pen.moved(area.x, far_rail + far_size * 0.55, area.width / 100):
                pen.fill(path(_BANK), _BANKS[deck.theme])
        _draw_train(pen, deck.trains[1], art, area, far_rail, far_size)
    _draw_train(pen, deck.trains[0], art, area, rail, size)
    flag = min(area.width / 15, heading.height / 6)
    draw_bunting(pen, area.x, area.right, area.y + flag * 0.3, flag)
    top = area.y + flag * 2
    room = heading.bottom - top
    title = Box(area.x + area.width * 0.07, top, area.width * 0.86, room * 0.76)
    largest = min(area.width / 7, room * 0.6)
    pen.letter(pen.typeface.fit(deck.title, title.width, title.height, largest), title, ink)
    pen.write(
        subtitle,
        Box(title.x, title.bottom, title.width, room * 0.2),
        area.width / 24,
        ink,
        bold=False,
    )


def _draw_scenery(pen: Pen, area: Box, theme: str) -> None:
    side = min(area.width, area.height * 0.72)
    pen.fill(area.shape(), sky_of(theme, _SKY, _LAND))
    count = math.ceil(area.width / side - 0.01)
    for index in range(count):
        left = area.centre_x + (index - count / 2) * side
        pen.place(
            landscape(theme, _SKY, _LAND), left - 0.05, area.bottom - side, (side + 0.1) / 100
        )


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
    """As much of it as the area holds."""
    room = int(area.width / size)
    tiles = train.tiles[:room]
    left, top = area.centre_x - len(tiles) * size / 2, rail - size * RAIL_TOP / 100
    rails = track(art.look.shrink, False, False)
    for index in range(-room, 2 * room):
        pen.place(rails, left + index * size, top, size / 100)
    for index, tile in enumerate(tiles):
        pen.place(art.vehicle(tile), left + index * size, top, size / 100)
