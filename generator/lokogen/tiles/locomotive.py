"""The engine. It faces left, so that the numbers behind it run in reading order."""

from functools import cache

from lokogen.deck.inks import DARK, WHITE
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.shapes import around, circle, circles, ellipse, line, path, rect
from lokogen.tiles.captions import Signs, draw_plain_captions
from lokogen.tiles.load_layout import draw_in_window, glazed, has_photo
from lokogen.tiles.look import Livery
from lokogen.tiles.measures import (
    BRASS,
    CAB_PHOTO,
    CAB_WINDOW,
    DARK_BRASS,
    GLASS,
    IRON,
    RAIL_TOP,
    TILE,
)
from lokogen.tiles.patterns import paint
from lokogen.tiles.symbols import draw_symbol
from lokogen.tiles.theme_art import ThemeArt, lay
from lokogen.tiles.track import draw_wheel

_FACE = "#fff4e0"
_STEAM_EDGE = "#c9cfdf"
_WINDOW_RADIUS = 4.5


def draw_locomotive(
    pen: Pen,
    driver: tuple[Picture, ...],
    signs: Signs,
    livery: Livery,
    theme: ThemeArt,
    is_driven: bool = False,
) -> None:
    """`is_driven` says that the deck names a driver, who is shown whatever the theme says."""
    own, is_named = theme.locomotive, bool(signs.caption or signs.second)
    if own:
        lay(pen, own, TILE, *livery.of_parts, livery.outlined)
    if is_named or not own:
        pen.place(_steam(long=is_named))
    if not own:
        pen.place(_engine(livery))
    place = theme.window if own else None
    if place or is_driven or not (place == () or (own and own.is_drawing)):
        _draw_window(pen, driver, place, livery)
    if theme.trimmings and not own:
        lay(pen, theme.trimmings, TILE, *livery.of_parts)
    draw_plain_captions(pen, signs)


def _draw_window(
    pen: Pen, driver: tuple[Picture, ...], place: tuple[float, ...] | None, livery: Livery
) -> None:
    box = CAB_PHOTO if has_photo(driver) else CAB_WINDOW
    if place:
        box = Box(place[0], place[1], place[2], place[2] * box.height / box.width)
    window = glazed(driver, box)
    pen.fill(window.grown(1.2).shape(_WINDOW_RADIUS + 1.2), livery.trim)
    pen.fill(window.shape(_WINDOW_RADIUS), WHITE if livery.outlined else GLASS)
    if driver:
        draw_in_window(pen, driver, window, _WINDOW_RADIUS)


@cache
def _steam(long: bool) -> Figure:
    """Puffs from the chimney; a long cloud of them carries the driver's name."""
    if long:
        puffs = rect(23, 7.6, 68, 12.6, 6.3) + circles(
            (24, 19.5, 4.4), *((x, 11.6, 5.2) for x in range(33, 86, 12)),
            *((x, 16.4, 5) for x in range(29, 90, 11)),
        )  # fmt: skip
    else:
        puffs = circles(
            (28, 22, 4), (32.5, 17, 5.4), (40, 14, 6.4), (47.5, 15.4, 5.4), (39, 18.6, 4.4),
            (53, 13.4, 4), (63, 12.6, 3.2), (67, 13.4, 2.6), (76.5, 12, 2),
        )  # fmt: skip
    pen = Pen()
    pen.stroke(puffs, _STEAM_EDGE, 0.8)
    pen.fill(puffs, WHITE)
    return pen.figure(TILE)


@cache
def _engine(livery: Livery) -> Figure:
    pen = Pen()
    _chimney_and_dome(pen, livery)
    _boiler(pen, livery)
    _cab(pen, livery)
    _running_gear(pen, livery)
    _face(pen, livery)
    return pen.figure(TILE)


def _chimney_and_dome(pen: Pen, livery: Livery) -> None:
    pen.fill(path("M22.4 47 V39.5 L18.6 31 H34.4 L30.6 39.5 V47 Z"), IRON)
    pen.fill(rect(21.6, 38.4, 9.8, 2.2, 1.1), BRASS)
    paint(pen, rect(16.8, 26.6, 19.4, 5.2, 2.6), livery)
    pen.fill(
        path("M39.6 47 V42.6 C39.6 35.4 50 35.4 50 42.6 V47 Z") + circle(44.8, 36.2, 1.5), BRASS
    )
    pen.stroke(path("M42 42.4 Q42.2 40 44 39.4"), "#fde7a8", 1)
    pen.fill(rect(38.4, 44.2, 12.8, 2.4, 1.2), DARK_BRASS)


def _boiler(pen: Pen, livery: Livery) -> None:
    paint(pen, rect(22, 45.6, 38, 28.4), livery)
    if livery.patterned:
        pen.fill(circle(46.4, 60, 8.6), WHITE)
        pen.stroke(circle(46.4, 60, 8.6), livery.trim, 0.6)
    else:
        pen.stroke(line((36, 49), (52.4, 49)), livery.shine, 1.6)
    draw_symbol(pen, livery.symbol, 46.4, 60.2, 6.6, livery.lettering)


def _cab(pen: Pen, livery: Livery) -> None:
    paint(pen, rect(55.4, 25, 35.4, 50, 2), livery)
    pen.fill(rect(54.6, 45.4, 1.8, 28.6), livery.trim)
    pen.fill(path("M52.4 27.4 Q52.6 22.2 60 22.2 H86 Q93.2 22.2 93.4 27.4 Z"), IRON)


def _running_gear(pen: Pen, livery: Livery) -> None:
    pen.fill(rect(13, 73, 78.6, 4.6, 1.6), IRON)
    cowcatcher = path("M14.4 76.6 H20.4 V87.6 H7.6 Q6.2 87.6 7 86.4 Z")
    pen.fill(cowcatcher, livery.trim)
    pen.stroke(path("M15.4 79.4 L11.4 85.6 M17.8 79.4 L16.2 85.6"), livery.shine, 0.9)
    for x in (29.6, 46):
        draw_wheel(pen, x, 7.4, livery)
    x, radius = 73, 14
    y = RAIL_TOP - radius
    pen.fill(circle(x, y, radius), IRON)
    pen.fill(circle(x, y, radius - 1.8), _FACE)
    pen.stroke("".join(line((x, y), tip) for tip in around(x, y, 11, 10)), livery.trim, 1.3)
    pen.stroke(circle(x, y, radius - 2.7), livery.ink, 2)
    pen.fill(circle(x, y, 3.6), IRON)
    pen.stroke(line((54.6, 79.6), (x - 3, y + 6)), DARK_BRASS, 2.8)
    pen.stroke(line((54.6, 79.6), (x - 3, y + 6)), BRASS, 1.8)
    pen.fill(circles((x, y, 1.7)), BRASS)
    pen.fill(circles((x - 3, y + 6, 0.8)), IRON)


def _face(pen: Pen, livery: Livery) -> None:
    pen.fill(ellipse(23, 59.8, 15, 15.4), livery.trim)
    pen.fill(ellipse(22.4, 59.8, 12.8, 13.4), _FACE)
    pen.fill(ellipse(13.8, 63, 2.3, 1.8) + ellipse(29.4, 63, 2.7, 1.9), "#f9b3a5")
    for x in (16.8, 25.6):
        pen.fill(ellipse(x, 56.8, 2, 2.8), DARK)
        pen.fill(circle(x - 0.6, 55.7, 0.8), WHITE)
        pen.stroke(path(f"M{x - 2} 52.2 Q{x} 50.6 {x + 2} 52"), DARK, 0.6)
    smile = path("M16.8 63.2 Q21.2 64.6 25.8 63.2 C25.6 70.6 17 70.6 16.8 63.2 Z")
    pen.fill(smile, "#7a2333")
    with pen.clipped(smile):
        pen.fill(ellipse(21.6, 68.8, 3, 2.2), "#f4867f")
