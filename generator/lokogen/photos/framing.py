"""Which part of a picture is printed, and how large. Arithmetic only."""

from dataclasses import dataclass

from lokogen.deck.model import Fit
from lokogen.drawing.figure import Bounds
from lokogen.drawing.picture import Room

DEFAULT_FOCUS = (50.0, 38.0)  # faces are usually a little above the middle
WHOLE: Bounds = (0, 0, 1, 1)
_MM_PER_INCH = 25.4

Size = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    part: Bounds  # in shares of the picture's width and height
    size: Size  # in millimetres

    def pixels(self, dpi: float) -> Size:
        """That the part needs."""
        return self.size[0] / _MM_PER_INCH * dpi, self.size[1] / _MM_PER_INCH * dpi

    def dpi(self, width: float) -> float:
        """At which it prints, if the whole picture is this many pixels wide."""
        return width * (self.part[2] - self.part[0]) / self.size[0] * _MM_PER_INCH


@dataclass(frozen=True)
class Framing:
    """All that a deck asks of one picture file."""

    room: Room
    focus: tuple[float, float] | None
    fit: Fit
    dpi: int

    def in_window(self, size: Size) -> Frame:
        """For an opaque picture of this size, in any unit."""
        window = self.room.window
        if self.fit is Fit.WHOLE:
            return Frame(WHOLE, _fitted(size, window))
        kept = _fitted(window, size)
        x, y = self.focus or DEFAULT_FOCUS
        left, right = _around(x / 100, kept[0] / size[0])
        top, bottom = _around(y / 100, kept[1] / size[1])
        return Frame((left, top, right, bottom), window)

    def standing(self, size: Size, visible: Bounds) -> Frame:
        """For a cut-out."""
        left, top, right, bottom = visible
        shape = size[0] * (right - left), size[1] * (bottom - top)
        return Frame(visible, _fitted(shape, self.room.standing))


def _fitted(shape: Size, into: Size) -> Size:
    scale = min(into[0] / shape[0], into[1] / shape[1])
    return shape[0] * scale, shape[1] * scale


def _around(centre: float, span: float) -> tuple[float, float]:
    start = max(0, min(centre - span / 2, 1 - span))
    return start, min(1, start + span)
