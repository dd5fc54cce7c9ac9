"""A load without its wagon, for cards of any size."""

from functools import lru_cache

from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.line_art import line_art
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.tiles.load_layout import draw_afloat, draw_in_window, has_photo


def draw_load(pen: Pen, pictures: tuple[Picture, ...], box: Box, ink: InkUse) -> None:
    if pictures:
        figure = _load(pictures, round(100 * box.height / box.width, 2), ink is InkUse.OUTLINE)
        pen.place(figure, box.x, box.y, box.width / 100)


@lru_cache(maxsize=512)
def _load(pictures: tuple[Picture, ...], height: float, is_outline: bool) -> Figure:
    pen, box = Pen(), Box(0, 0, 100, height)
    if len(pictures) == 1 and has_photo(pictures):
        draw_in_window(pen, pictures, box.holding(pictures[0].width, pictures[0].height), 3)
    elif has_photo(pictures):
        draw_in_window(pen, pictures, box, 3)
    else:
        draw_afloat(pen, pictures, box)
    figure = pen.figure(box.grown(1))
    painted = {picture.figure for picture in pictures if picture.is_painted}
    return line_art(figure, painted) if is_outline else figure
