"""Which part of a picture is printed, and how large. Arithmetic only."""

import math
from dataclasses import dataclass

from lokogen.deck import limits
from lokogen.deck.model import Fit, View
from lokogen.drawing.figure import Bounds
from lokogen.drawing.picture import Room

USUAL_FOCUS = (50.0, 38.0)  # what matters is usually a little above the middle
WHOLE: Bounds = (0, 0, 1, 1)
BLURRY_DPI = 150
MM_PER_INCH = 25.4

Size = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    part: Bounds  # in shares of the picture's width and height
    size: Size  # in millimetres

    def pixels(self, dpi: float) -> Size:
        """That the part needs."""
        return self.size[0] / MM_PER_INCH * dpi, self.size[1] / MM_PER_INCH * dpi

    def dpi(self, width: float) -> float:
        """At which it prints, if the whole picture is this many pixels wide."""
        return width * (self.part[2] - self.part[0]) / self.size[0] * MM_PER_INCH


@dataclass(frozen=True)
class Framing:
    """All that a deck asks of one picture file."""

    room: Room
    view: View
    dpi: int

    def in_window(self, size: Size) -> Frame:
        """For an opaque picture of this size, in any unit, once it is turned."""
        window, view = self.room.window, self.view
        scale = base_scale(size, window, view.fit) * (view.zoom or 1)
        shown = min(window[0], size[0] * scale), min(window[1], size[1] * scale)
        x, y = view.focus or USUAL_FOCUS
        left, right = _around(x / 100, shown[0] / (size[0] * scale))
        top, bottom = _around(y / 100, shown[1] / (size[1] * scale))
        return Frame((left, top, right, bottom), shown)

    def standing(self, size: Size, visible: Bounds) -> Frame:
        """For a cut-out."""
        left, top, right, bottom = visible
        shape = size[0] * (right - left), size[1] * (bottom - top)
        scale = base_scale(shape, self.room.standing, Fit.WHOLE)
        return Frame(visible, (shape[0] * scale, shape[1] * scale))


def base_scale(size: Size, window: Size, fit: Fit | None) -> float:
    """At a zoom of 1: the picture just fits inside the window if it is whole, or else fills it."""
    scales = window[0] / size[0], window[1] / size[1]
    return min(scales) if fit is Fit.WHOLE else max(scales)


def rounded_zoom(zoom: float) -> float:
    """Down, to what is worth typing."""
    least, most = limits.ZOOM
    return min(most, max(least, math.floor(zoom * 20) / 20))


def turned_size(size: tuple[int, int], turn: int | None) -> tuple[int, int]:
    return (size[1], size[0]) if turn in (90, 270) else size


def before_turning(part: Bounds, turn: int | None) -> Bounds:
    """Where a part of a picture was before the picture was turned clockwise."""
    for _ in range((turn or 0) // 90):
        left, top, right, bottom = part
        part = top, 1 - right, bottom, 1 - left
    return part


def _around(centre: float, span: float) -> tuple[float, float]:
    start = max(0, min(centre - span / 2, 1 - span))
    return start, min(1, start + span)
