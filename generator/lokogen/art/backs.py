"""The pattern on the backs.

It has no border and its period divides the distance between tiles, so every back is the same
wherever the printer puts it. It is centred on a tile and looks the same after a quarter turn.
"""

import math
from functools import cache

from lokogen.deck.inks import WHITE
from lokogen.deck.printing import InkUse
from lokogen.drawing.box import Box
from lokogen.drawing.figure import Figure
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import around, circle, line, star

_PERIOD_MM = 6.5  # the nearest period that divides the pitch is used
_CELL = Box(0, 0, 10, 10)

# The ground, the wheels and the sparkles between them.
_PAINTS = {
    InkUse.FULL: ("#26356b", "#7f9bd8", "#f5c65d"),
    InkUse.GREY: ("#404040", "#b0b0b0", "#e0e0e0"),
    InkUse.LOW: (WHITE, "#8099d8", "#f3c666"),
}


@cache
def _block(cells: int, ink_use: InkUse) -> Figure:
    """That many cells each way, in a square of side 1, without the ground."""
    _, wheel, sparkle = _PAINTS[ink_use]
    cell, row, block = Pen(), Pen(), Pen()
    cell.stroke(circle(5, 5, 4.1), wheel, 0.8)
    tips = around(5, 5, 4, 8)
    cell.stroke("".join(line(tips[i], tips[i + 4]) for i in range(4)), wheel, 0.42)
    cell.fill(circle(5, 5, 1.15), wheel)
    cell.fill(star(0, 0, 2.1, 0.8, 4), sparkle)
    motif = cell.figure(_CELL.grown(3))
    for index in range(cells):
        row.place(motif, index * _CELL.width)
    strip = row.figure(Box(0, 0, cells * _CELL.width, _CELL.height).grown(3))
    for index in range(cells):
        block.place(strip, 0, index / cells, 1 / cells / _CELL.width)
    return block.figure(Box(0, 0, 1, 1).grown(1))


def draw_backs(pen: Pen, area: Box, tile: Box, pitch: float, ink_use: InkUse) -> None:
    """Fill the area with the pattern, in step with this tile and all those a pitch away."""
    block = _block(max(1, round(pitch / _PERIOD_MM)), ink_use)

    def starts(low: float, high: float, centre: float) -> list[float]:
        origin = centre - pitch / 2
        first, last = (math.floor((edge - origin) / pitch) for edge in (low, high))
        return [origin + index * pitch for index in range(first, last + 1)]

    spill = _PERIOD_MM / 3  # sparkles reach over the edge of their block
    with pen.clipped(area.shape()):
        pen.fill(area.shape(), _PAINTS[ink_use][0])
        for y in starts(area.y, area.bottom + spill, tile.centre_y):
            for x in starts(area.x, area.right + spill, tile.centre_x):
                pen.place(block, x, y, pitch)
