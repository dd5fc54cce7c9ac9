"""The rail, couplings and wheels: what makes tiles in a row one train."""

from functools import cache

from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import circle, line, rect
from lokogen.tiles.look import Livery
from lokogen.tiles.measures import (
    COUPLING_HEIGHT,
    IRON,
    RAIL_TOP,
    TILE,
    WHEEL_RADIUS,
    WHEEL_XS,
    WOOD,
)
from lokogen.tiles.symbols import draw_symbol

_SLEEPER_PITCH = 10
_REACH = 60  # past each cut: enough for the most bleed on the smallest tile


@cache
def track(shrink: float, couples_left: bool, couples_right: bool) -> Figure:
    """The track is full width however small the art is drawn, so that it always meets the cuts."""

    def level(y: float) -> float:
        return 50 + (y - 50) * shrink

    pen = Pen()
    sleepers = range(-_REACH, 100 + _REACH, _SLEEPER_PITCH)
    pen.fill("".join(rect(x + 2, level(RAIL_TOP + 1), 6, 3.6 * shrink, 1) for x in sleepers), WOOD)
    pen.fill(rect(-_REACH, level(RAIL_TOP), 100 + 2 * _REACH, 2 * shrink), IRON)
    for couples, cut, start in ((couples_left, 0, -_REACH), (couples_right, 100, 80)):
        if couples:
            y = level(COUPLING_HEIGHT)
            pen.fill(rect(start, y - 1.1, _REACH + 20, 2.2) + circle(cut, y, 2.5), IRON)
    return pen.figure(TILE.grown(_REACH))


def draw_wheel(pen: Pen, x: float, radius: float, livery: Livery) -> None:
    y = RAIL_TOP - radius
    pen.fill(circle(x, y, radius), IRON)
    pen.fill(circle(x, y, radius - 1.4), livery.ink)
    draw_symbol(pen, livery.symbol, x, y, (radius - 1.4) * 0.76, livery.lettering)


def draw_wheels(pen: Pen, livery: Livery, *, is_deep: bool) -> None:
    """Under a wagon's deep side the wheels are small, and in pairs."""
    for x in (20, 30, 70, 80) if is_deep else WHEEL_XS:
        draw_wheel(pen, x, 4.3 if is_deep else WHEEL_RADIUS, livery)


@cache
def thin_track(shrink: float, couples_left: bool, couples_right: bool) -> Figure:
    rail, coupling = (50 + (y - 50) * shrink for y in (RAIL_TOP + 0.3, COUPLING_HEIGHT))
    pen = Pen()
    pen.stroke(line((-_REACH, rail), (100 + _REACH, rail)), IRON, 0.4)
    for couples, start, end in ((couples_left, -_REACH, 20), (couples_right, 80, 100 + _REACH)):
        if couples:
            pen.stroke(line((start, coupling), (end, coupling)), IRON, 0.4)
    return pen.figure(TILE.grown(_REACH))
