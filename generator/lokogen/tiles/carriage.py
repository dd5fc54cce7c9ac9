"""The carriage that photos ride in: nearly all window."""

from collections.abc import Sequence

from lokogen.deck.inks import WHITE, mix
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.shapes import circle, line, path, rect
from lokogen.tiles.load_layout import draw_in_window, glazed
from lokogen.tiles.look import Livery
from lokogen.tiles.measures import (
    COUPLING_HEIGHT,
    DEEP_SIDE,
    GLASS,
    IRON,
    window_for,
)
from lokogen.tiles.patterns import paint
from lokogen.tiles.symbols import draw_symbol
from lokogen.tiles.track import draw_wheels

_RADIUS = 3.4
_SHELL = (
    "M6.2 11 Q6.2 6.4 13 6.4 H87 Q93.8 6.4 93.8 11"
    " V{bend} Q93.8 {floor} 90 {floor} H10 Q6.2 {floor} 6.2 {bend} Z"
)
_ROOF = "M5 9.4 Q5.4 5 14 5 H86 Q94.6 5 95 9.4 Q91 7.6 86 7.6 H14 Q9 7.6 5 9.4 Z"
_PLEAT = 3.2


def draw_carriage(
    pen: Pen, pictures: Sequence[Picture], captioned: bool, livery: Livery, *, is_deep: bool
) -> None:
    pen.fill(rect(13, COUPLING_HEIGHT, 74, 4.6, 1.5), IRON)
    draw_wheels(pen, livery, is_deep=is_deep)
    floor = DEEP_SIDE.bottom if is_deep else 78
    paint(pen, path(_SHELL.format(floor=floor, bend=floor - 3.6)), livery)
    pen.fill(path(_ROOF), IRON)
    window = window_round(pictures, captioned)
    pen.fill(window.grown(0.8).shape(_RADIUS + 0.8), WHITE)
    pen.fill(window.shape(_RADIUS), WHITE if livery.outlined else GLASS)
    draw_passengers(pen, pictures, captioned, livery)


def window_round(pictures: Sequence[Picture], captioned: bool) -> Box:
    """Every window has the same width. Only its height gives way to a photo's shape."""
    usual = window_for(captioned)
    photo = glazed(pictures, usual)
    return Box(usual.x, photo.y, usual.width, photo.height)


def draw_passengers(pen: Pen, pictures: Sequence[Picture], captioned: bool, livery: Livery) -> None:
    """A photo that is narrower than the window stands between curtains."""
    window, photo = window_round(pictures, captioned), glazed(pictures, window_for(captioned))
    gap = photo.x - window.x
    if gap < 0.05:
        draw_in_window(pen, pictures, photo, _RADIUS)
        return
    count = round(gap / _PLEAT)
    pleats = (edge + gap * n / count for edge in (window.x, photo.right) for n in range(1, count))
    folds = "".join(line((x, window.y), (x, window.bottom)) for x in pleats)
    with pen.clipped(window.shape(_RADIUS)):
        if not livery.outlined:
            pen.fill(window.shape(), mix(livery.ink, WHITE, 0.78))
        if folds:
            pen.stroke(folds, mix(livery.trim, WHITE, 0.6), 0.5)
        draw_in_window(pen, pictures, photo, 0)


def draw_badge(pen: Pen, box: Box, livery: Livery, *, rim: bool = True) -> None:
    """The train's symbol on a disc of its colour."""
    disc = circle(box.centre_x, box.centre_y, box.width / 2)
    pen.fill(disc, livery.ink)
    if rim or livery.patterned:
        pen.stroke(disc, livery.trim if livery.outlined else WHITE, 0.8)
    draw_symbol(pen, livery.symbol, box.centre_x, box.centre_y, box.width * 0.35, livery.lettering)
