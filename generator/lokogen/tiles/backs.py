"""The pattern on the backs.

It has no border and its period divides the distance between tiles, so every back is the same
wherever the printer puts it. It is centred on a tile and looks the same after a quarter turn.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from lokogen.deck.inks import WHITE, mix
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.recolouring import recoloured
from lokogen.graphics.shapes import around, circle, line, star

CELL = Box(0, 0, 10, 10)
_WHEEL_MM = 6.5
_PINWHEEL_MM = 15.0

# The ground, the wheels and the sparkles between them.
_WHEEL_PAINTS = {
    InkUse.FULL: ("#26356b", "#7f9bd8", "#f5c65d"),
    InkUse.GREY: ("#404040", "#b0b0b0", "#e0e0e0"),
    InkUse.OUTLINE: ("#404040", "#b0b0b0", "#e0e0e0"),
    InkUse.LOW: (WHITE, "#8099d8", "#f3c666"),
}


class Pattern(NamedTuple):
    ground: str
    cell: Figure  # ten units square, and the same after a quarter turn; it may reach 3 beyond
    period: float  # in millimetres; the nearest that divides the pitch is used


class Back(NamedTuple):
    """In a theme's drawing, magenta is the back's ink, yellow its accent and cyan its ground."""

    ground: str  # dark, to hide the front
    ink: str
    accent: str
    drawing: Picture

    def motif(self, pen: Pen, ink: str, accent: str, ground: str) -> None:
        """Draws within 10 units of the origin."""
        paints = {"#ff00ff": ink, "#ffff00": accent, "#00ffff": ground}
        figure = recoloured(self.drawing.figure, lambda each: paints.get(each, each))
        box = Box(-10, -10, 20, 20).holding(self.drawing.width, self.drawing.height)
        pen.place(figure, box.x, box.y, box.width / self.drawing.width)


@lru_cache(maxsize=64)
def pattern_of(back: Back | None, ink_use: InkUse) -> Pattern:
    return wheels(*_WHEEL_PAINTS[ink_use]) if back is None else _pinwheel(back, ink_use)


def wheels(ground: str, wheel: str, sparkle: str) -> Pattern:
    cell = Pen()
    cell.stroke(circle(5, 5, 4.1), wheel, 0.8)
    tips = around(5, 5, 4, 8)
    cell.stroke("".join(line(tips[i], tips[i + 4]) for i in range(4)), wheel, 0.42)
    cell.fill(circle(5, 5, 1.15), wheel)
    cell.fill(star(0, 0, 2.1, 0.8, 4), sparkle)
    return Pattern(ground, cell.figure(CELL.grown(3)), _WHEEL_MM)


def _pinwheel(back: Back, ink_use: InkUse) -> Pattern:
    """Four of the motif, each a quarter turn on from the last, with sparkles between them."""
    ground, ink, accent = back.ground, back.ink, back.accent
    if ink_use is InkUse.LOW:
        ground, ink = WHITE, mix(back.ground, WHITE, 0.45)
    one, cell = Pen(), Pen()
    back.motif(one, ink, accent, ground)
    motif = one.figure(Box(-10, -10, 20, 20))
    for turn in (0, 90, 180, 270):
        with cell.moved(5, 5, 1, turn):
            cell.place(motif, -2.5, -2.5, 0.25)
    cell.fill(star(0, 0, 0.9, 0.34, 4) + star(5, 5, 0.9, 0.34, 4), accent)
    cell.fill(circle(5, 0, 0.3) + circle(0, 5, 0.3), ink)
    return Pattern(ground, cell.figure(CELL.grown(3)), _PINWHEEL_MM)


@lru_cache(maxsize=64)
def _block(cells: int, cell: Figure) -> Figure:
    """Repeats a cell so many times each way, in a square of side 1."""
    row, block = Pen(), Pen()
    for index in range(cells):
        row.place(cell, index * CELL.width)
    strip = row.figure(Box(0, 0, cells * CELL.width, CELL.height).grown(3))
    for index in range(cells):
        block.place(strip, 0, index / cells, 1 / cells / CELL.width)
    return block.figure(Box(0, 0, 1, 1).grown(1))


def draw_backs(pen: Pen, area: Box, tile: Box, pitch: float, pattern: Pattern) -> None:
    """Fill the area with the pattern, in step with this tile and all those a pitch away."""
    block = _block(max(1, round(pitch / pattern.period)), pattern.cell)

    def starts(low: float, high: float, centre: float) -> list[float]:
        origin = centre - pitch / 2
        first, last = (math.floor((edge - origin) / pitch) for edge in (low, high))
        return [origin + index * pitch for index in range(first, last + 1)]

    spill = _WHEEL_MM / 3  # sparkles reach over the edge of their block
    with pen.clipped(area.shape()):
        pen.fill(area.shape(), pattern.ground)
        for y in starts(area.y, area.bottom + spill, tile.centre_y):
            for x in starts(area.x, area.right + spill, tile.centre_x):
                pen.place(block, x, y, pitch)
