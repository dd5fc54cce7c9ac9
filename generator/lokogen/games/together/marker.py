"""The marker to cut out: a sun too large to swallow, whose tip points at a step of the track."""

from functools import partial

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.printing import InkUse
from lokogen.games.booklet.flow import Block, CutOut, Heading, Paragraph
from lokogen.games.booklet.tabletop import ACCENT
from lokogen.games.together.track import SUN
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import circle, circles, line, path, star
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt

# A disc with a radius of 10, drawn out to a blunt tip at the top right.
_OUTLINE = path(
    "M0 -10 H9 C9.6 -10 10 -9.6 10 -9 V0 C10 5.52 5.52 10 0 10"
    " C-5.52 10 -10 5.52 -10 0 C-10 -5.52 -5.52 -10 0 -10 Z"
)
_SKY, _FACE, _CHEEK = "#cfeafc", "#ffdd55", "#f79a6b"


def marker_blocks(art: TileArt) -> list[Block]:
    say, ink = Language(art.deck.language).say, art.look.ink
    return [
        CutOut(partial(_draw_front, ink), partial(_draw_back, ink)),
        Heading(say("booklet.together.marker.title"), 0.75),
        Paragraph(say("booklet.together.marker.text"), 0.92),
    ]


def _draw_front(ink: InkUse, pen: Pen, box: Box) -> None:
    with pen.moved(box.centre_x, box.centre_y, box.width / 20):
        if ink is InkUse.FULL:
            pen.fill(_OUTLINE, _SKY)
        pen.stroke(_OUTLINE, DARK, 0.16, dash=(0.7, 0.45))
        pen.stroke(path("M6.3 -6.3 L8.6 -8.6 M6.3 -8.6 H8.6 V-6.3"), ACCENT, 0.7)
        _draw_sun(pen, ink)
        with pen.moved(-8.9, -8.9, 0.4, -45):
            _draw_scissors(pen)


def _draw_back(ink: InkUse, pen: Pen, box: Box) -> None:
    """The back has no outline and a smaller sun, since a printer may shift the back of a sheet."""
    with pen.moved(box.centre_x, box.centre_y, box.width / 23):
        _draw_sun(pen, ink)


def _draw_sun(pen: Pen, ink: InkUse) -> None:
    rays, face = star(0, 0, 8.6, 6, 12), circle(0, 0, 5.3)
    for shape, colour in ((rays, SUN), (face, _FACE)):
        pen.fill(shape, colour if ink.has_colour else WHITE)
        pen.stroke(shape, SUN if ink.has_colour else DARK, 0.25)
    if ink.has_colour:
        pen.fill(circles((-3.2, 1, 0.9), (3.2, 1, 0.9)), _CHEEK)
    pen.fill(circles((-1.8, -1, 0.6), (1.8, -1, 0.6)), DARK)
    pen.stroke(path("M-1.9 1.5 C-1.1 3.2 1.1 3.2 1.9 1.5"), DARK, 0.4)


def _draw_scissors(pen: Pen) -> None:
    blades = line((-2, -1), (4, 1.5)) + line((-2, 1), (4, -1.5))
    pen.stroke(blades + circles((-3, -1.5, 1.1), (-3, 1.5, 1.1)), DARK, 0.5)
