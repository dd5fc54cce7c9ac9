"""The panel behind a train. It stays pale behind the load, so that the train leads."""

from functools import lru_cache

from lokogen.deck.inks import WHITE
from lokogen.deck.printing import InkUse
from lokogen.graphics.figure import Figure, Opacity
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import ellipse
from lokogen.pictures.parts.part import Part
from lokogen.tiles.look import Livery
from lokogen.tiles.measures import PANEL, PANEL_RADIUS, TILE
from lokogen.tiles.patterns import paint
from lokogen.tiles.theme_art import spread

_PALE, _CALM = 0.6, 0.06


@lru_cache(maxsize=256)
def panel(scenery: Part | None, livery: Livery, ink_use: InkUse, *, framed: bool) -> Figure:
    """A `framed` one shows the train's ink all round, for a vehicle that shows too little."""
    pen = Pen()
    if livery.patterned:
        paint(pen, PANEL.grown(-0.35).shape(PANEL_RADIUS), livery._replace(outlined=False))
        pen.fill(PANEL.grown(-3.6).shape(PANEL_RADIUS - 3), WHITE)
    elif ink_use is InkUse.FULL and livery.symbol and scenery:
        with pen.clipped(PANEL.shape(PANEL_RADIUS)):
            spread(pen, scenery, TILE, *livery.of_parts)
            if scenery.looks.light < _PALE or scenery.looks.detail > _CALM:
                pen.place(_mist())
    else:
        rim = livery.trim if livery.outlined else livery.ink
        pen.stroke(PANEL.grown(-0.6).shape(PANEL_RADIUS), rim, 1.2 if livery.symbol else 0.4)
    if framed and ink_use.has_colour:
        draw_frame(pen, livery)
    return pen.figure(TILE)


def draw_frame(pen: Pen, livery: Livery) -> None:
    ring = PANEL.shape(PANEL_RADIUS) + PANEL.grown(-4.5).shape(PANEL_RADIUS - 3)
    with pen.clipped(ring, even_odd=True):
        paint(pen, PANEL.shape(PANEL_RADIUS), livery)
    pen.stroke(
        PANEL.grown(-4.5).shape(PANEL_RADIUS - 3), livery.trim if livery.outlined else WHITE, 0.7
    )


@lru_cache(maxsize=1)
def _mist() -> Figure:
    """Lightens a dark or busy picture where the load stands."""
    pen = Pen()
    for step in range(16):
        pen.fill(ellipse(50, 41, 46 - step * 0.8, 39 - step * 0.8), WHITE)
    return Figure((Opacity(0.1, 0.1), *pen.figure(TILE).steps), (0, 0, 100, 100))
