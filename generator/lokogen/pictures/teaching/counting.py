"""Dice and ten-frames, in the patterns that schools use."""

from functools import cache

from lokogen.deck.inks import DARK, WHITE
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Picture
from lokogen.graphics.shapes import circles, line, rect

_NAVY = "#26356b"  # no train's colour, so that a load is not taken for one
# Pips are places on a grid of three by three, read like a page.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def dice(number: int) -> tuple[Picture, ...]:
    """Two dice show a five and the rest, as two hands do, for as long as that is possible."""
    first = number if number <= 6 else 5 if number <= 10 else 6
    return tuple(_die(pips) for pips in (first, number - first) if pips)


@cache
def _die(pips: int) -> Picture:
    pen, whole = Pen(), rect(1, 1, 40, 41.6, 7.5)
    pen.fill(whole, "#d5daea")
    pen.fill(rect(1, 1, 40, 38.6, 7.5), WHITE)
    pen.stroke(whole, _NAVY, 1.5)
    places = (divmod(int(place), 3) for place in _PIPS[pips])
    radius = 5 if pips == 1 else 4.1
    pen.fill(circles(*((10.6 + 10.4 * x, 10.2 + 10.3 * y, radius) for y, x in places)), DARK)
    return Picture(pen.figure(Box(0, 0, 42, 43.4)), 42, 43.4, Cargo.THING)


@cache
def ten_frames(number: int) -> Picture:
    """The dots fill a frame row by row. A second frame is added below from eleven on."""
    frames = 1 if number <= 10 else 2
    pen, height = Pen(), 22.6 * frames - 1
    for frame in range(frames):
        top = 0.8 + 22.6 * frame
        outline = rect(0.8, top, 50, 20, 1.6)
        pen.fill(outline, WHITE)
        grid = "".join(line((0.8 + x, top), (0.8 + x, top + 20)) for x in (10, 20, 30, 40))
        pen.stroke(grid + line((0.8, top + 10), (50.8, top + 10)), "#7f8db8", 0.45)
        pen.stroke(outline, _NAVY, 1)
        filled = (divmod(n, 5) for n in range(min(10, number - 10 * frame)))
        pen.fill(circles(*((5.8 + 10 * x, top + 5 + 10 * y, 3.7) for y, x in filled)), _NAVY)
    return Picture(pen.figure(Box(0, 0, 51.6, height)), 51.6, height, Cargo.SIGN)
