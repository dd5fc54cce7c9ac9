"""Which part of a picture is printed, and how large. Arithmetic only."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from lokogen.deck.model import Fit, View
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Bounds
from lokogen.graphics.picture import Room

USUAL_FOCUS = (50.0, 38.0)  # what matters is usually a little above the middle
WHOLE: Bounds = (0, 0, 1, 1)
PRINT_DPI, BLURRY_DPI = 300, 150
MM_PER_INCH = 25.4

Size = tuple[float, float]
PixelBox = tuple[int, int, int, int]  # left, top, right, bottom


class Frame(NamedTuple):
    part: Bounds  # in shares of the picture's width and height
    size: Size  # in millimetres
    share: float = 1  # of the window's sides that it is fitted into

    def pixels(self, dpi: float) -> Size:
        return self.size[0] / MM_PER_INCH * dpi, self.size[1] / MM_PER_INCH * dpi

    def dpi(self, width: float) -> float:
        """Returns the printed resolution, if the whole picture is this many pixels wide."""
        return width * (self.part[2] - self.part[0]) / self.size[0] * MM_PER_INCH


class Framing(NamedTuple):
    """A framing is all that a deck asks of one picture file."""

    room: Room
    view: View
    dpi: int

    def in_window(self, size: Size) -> Frame:
        """Frames an opaque picture that has this size, in any unit, once it is turned.

        A caption lowers the window. It then shows all that it did without one if the picture is
        wide enough for that, and otherwise loses its foot, never its top.
        """
        window, plain, view = self.room.window, self.room.windows[0], self.view
        zoom, (x, y) = view.zoom or 1, view.focus or USUAL_FOCUS
        if view.fit is Fit.PAPER:  # its frame was cut out before it was put on white paper
            zoom = 1
        uncaptioned = base_scale(size, plain, view.fit) * zoom
        least = base_scale(size, window, view.fit) * min(zoom, 1)
        scale = max(uncaptioned * window[1] / plain[1], least)
        shown = min(window[0], size[0] * scale), min(window[1], size[1] * scale)
        left, right = _around(x / 100, shown[0] / (size[0] * scale))
        top, _ = _around(y / 100, plain[1] / (size[1] * uncaptioned))
        span = shown[1] / (size[1] * scale)
        top, bottom = _around(top + span / 2, span)
        return Frame(
            (left, top, right, bottom), shown, min(zoom, 1) if view.fit is Fit.WHOLE else 1
        )

    def standing(self, size: Size, visible: Bounds) -> Frame:
        left, top, right, bottom = visible
        shape = size[0] * (right - left), size[1] * (bottom - top)
        scale = base_scale(shape, self.room.standing, Fit.WHOLE)
        return Frame(visible, (shape[0] * scale, shape[1] * scale))


def sheet_part(view: View) -> Bounds:
    """A drawing on white paper is framed in the picture's own shape, and whole at a zoom of 1."""
    span, (x, y) = 1 / max(view.zoom or 1, 1), view.focus or (50, 50)
    (left, right), (top, bottom) = _around(x / 100, span), _around(y / 100, span)
    return left, top, right, bottom


def base_scale(size: Size, window: Size, fit: Fit | None) -> float:
    """At a zoom of 1, a whole picture just fits inside the window, and any other fills it."""
    scales = window[0] / size[0], window[1] / size[1]
    return min(scales) if fit is Fit.WHOLE else max(scales)


def is_covered(box: Box, covers: Iterable[Box]) -> bool:
    """Whether any of these, with its ends rounded, lies over a part of the box."""
    for cover in covers:
        radius = cover.height / 2
        across = max(box.x - cover.right + radius, cover.x + radius - box.right, 0)
        down = max(box.y - cover.centre_y, cover.centre_y - box.bottom, 0)
        if math.hypot(across, down) < radius:
            return True
    return False


def turned_size(size: tuple[int, int], turn: int | None) -> tuple[int, int]:
    return (size[1], size[0]) if turn in (90, 270) else size


def in_pixels(part: Bounds, size: tuple[int, int]) -> PixelBox:
    left, right = _whole_pixels(part[0], part[2], size[0])
    top, bottom = _whole_pixels(part[1], part[3], size[1])
    return left, top, right, bottom


def _whole_pixels(start: float, end: float, side: int) -> tuple[int, int]:
    span = max(1, round((end - start) * side))
    first = min(round(start * side), side - span)
    return first, first + span


def _around(centre: float, span: float) -> tuple[float, float]:
    start = max(0, min(centre - span / 2, 1 - span))
    return start, min(1, start + span)
