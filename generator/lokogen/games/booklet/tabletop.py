"""Tiles as they look lying on a table, and the signs put beside them."""

from lokogen.deck.inks import DARK, WHITE
from lokogen.games.match import Outcome
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import circle, path, rect, star

EDGE = "#b9bdcc"
ACCENT = "#26356b"
_TAKE = "#2e8a5e"

# The disc's ink, and what is stroked on it, within 10 units of its middle.
_BADGES = {
    Outcome.WIN: ("#e39b12", ""),
    Outcome.PAIR: (_TAKE, "M-4.6 0.4 L-1.4 3.8 L4.8 -3.6"),
    Outcome.ATTACH: (_TAKE, "M-4.6 0 H4.6 M0 -4.6 V4.6"),
    Outcome.WAIT: ("#6b7390", "M-2.4 -4 V4 M2.4 -4 V4"),
    Outcome.SAME_PICTURE: ("#3577cf", "M-4.2 -2.4 H4.2 M-4.2 2.4 H4.2"),
    Outcome.MISS: ("#cf3a30", "M-3.6 -3.6 L3.6 3.6 M3.6 -3.6 L-3.6 3.6"),
    Outcome.STEP: ("#6a4fb0", "M-4.6 0 H4.4 M0.8 -3.8 L4.6 0 L0.8 3.8"),
}


def draw_card(pen: Pen, figure: Figure, box: Box, turn: float = 0) -> None:
    outline = rect(-50, -50, 100, 100, 3)
    with pen.moved(box.centre_x, box.centre_y, box.width / 100, turn):
        pen.fill(outline, WHITE)
        with pen.clipped(outline):
            pen.place(figure, -50, -50)
        pen.stroke(outline, EDGE, min(2, 20 / box.width))


def draw_gap(pen: Pen, box: Box, label: str) -> None:
    """The place of a tile that is still to be found."""
    inside = box.grown(-box.width * 0.05)
    pen.stroke(inside.shape(box.width * 0.06), EDGE, 0.3, dash=(1, 1))
    pen.write(label, inside.grown(-box.width * 0.1), box.width * 0.36, EDGE)


def badge_ink(outcome: Outcome) -> str:
    return _BADGES[outcome][0]


def draw_badge(pen: Pen, outcome: Outcome, x: float, y: float, radius: float) -> None:
    ink, sign = _BADGES[outcome]
    with pen.moved(x, y, radius / 10):
        pen.fill(circle(0, 0, 11.6), WHITE)
        pen.fill(circle(0, 0, 10), ink)
        if sign:
            pen.stroke(path(sign), WHITE, 2.3)
        else:
            pen.fill(star(0, 0.3, 7.2, 3.2, 5), WHITE)


def draw_arrow(pen: Pen, x: float, y: float, length: float) -> None:
    """The arrow points right, with its middle at (x, y)."""
    with pen.moved(x, y, length / 10):
        pen.stroke(path("M-5 0 H5 M1.6 -3.2 L5 0 L1.6 3.2"), DARK, 1.1)
