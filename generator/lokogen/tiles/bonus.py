"""A bonus tile: white, under flags of many colours, so that it looks like no train's."""

from functools import cache

from lokogen.deck.inks import WHITE
from lokogen.deck.palette import NAMED_COLOURS
from lokogen.graphics.box import Box, enclosing
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Picture
from lokogen.graphics.shapes import path, polygon, star
from lokogen.pictures.parts.part import Part
from lokogen.tiles.captions import Signs, draw_plain_captions
from lokogen.tiles.load_layout import draw_afloat, draw_in_window, glazed, has_photo
from lokogen.tiles.measures import IRON, PANEL, PANEL_RADIUS, TILE, bonus_window
from lokogen.tiles.theme_art import spread

_FLAGS = [
    NAMED_COLOURS[name].ink for name in ("red", "yellow", "green", "blue", "orange", "purple")
]


def draw_bunting(pen: Pen, left: float, right: float, y: float, flag: float) -> None:
    """A string of flags, each about `flag` wide, that sags between its ends."""
    count, sag = round((right - left) / flag / 1.15), flag * 0.5

    def on_string(share: float) -> tuple[float, float]:
        return left + (right - left) * share, y + 4 * sag * share * (1 - share)

    for index in range(count):
        a, b = on_string((index + 0.1) / count), on_string((index + 0.9) / count)
        tip = ((a[0] + b[0]) / 2 - (b[1] - a[1]), (a[1] + b[1]) / 2 + flag * 0.95)
        pen.fill(polygon((a, b, tip)), _FLAGS[index % len(_FLAGS)])
    pen.stroke(
        path(f"M{left} {y} Q{(left + right) / 2} {y + 2 * sag} {right} {y}"), IRON, flag / 15
    )


@cache
def bonus_panel() -> Figure:
    pen = Pen()
    pen.stroke(PANEL.grown(-0.7).shape(PANEL_RADIUS), IRON, 1.4, dash=(0, 3))
    draw_bunting(pen, 8, 92, 8.4, 7.2)
    for index, (x, y) in enumerate(
        ((11, 27), (89, 30), (10.4, 62), (89.6, 58), (11, 80), (89, 82))
    ):
        pen.fill(star(x, y, 2.6, 1, 4), _FLAGS[index])
    return pen.figure(TILE)


def own_panel(ground: Part) -> Figure:
    pen = Pen()
    with pen.clipped(PANEL.shape(PANEL_RADIUS)):
        spread(pen, ground, TILE, "#8b8fa3")
    return pen.figure(TILE)


def draw_bonus(pen: Pen, pictures: tuple[Picture, ...], signs: Signs, *, on_art: bool) -> None:
    captioned = bool(signs.caption or signs.second)
    # Lettering is never drawn smaller than on a wagon, where its size was checked.
    top = 19 if pictures and pictures[0].cargo is Cargo.DIAL else 22
    hold = Box(14, top, 72, (72 if captioned else 86) - top)
    if has_photo(pictures):
        window = glazed(pictures, bonus_window(captioned))
        pen.stroke(window.shape(3), IRON, 1.6)
        draw_in_window(pen, pictures, window, 3)
    elif pictures:
        draw_afloat(pen, pictures, hold)
    if on_art and (boxes := [each.box for each in (signs.caption, signs.second) if each]):
        pen.fill(enclosing(boxes).grown(0.8).shape(3), WHITE)
    draw_plain_captions(pen, signs)
