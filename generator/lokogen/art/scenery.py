"""The panel behind a train. It stays pale and takes the train's tint, so that the train leads."""

from collections.abc import Callable
from functools import cache

from lokogen.art.look import Livery
from lokogen.art.measures import PANEL, PANEL_RADIUS, TILE
from lokogen.art.patterns import paint
from lokogen.art.symbols import draw_symbol
from lokogen.deck.inks import WHITE, mix
from lokogen.deck.printing import InkUse
from lokogen.drawing.box import Box
from lokogen.drawing.figure import Figure
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import around, circle, circles, line, path, rect, star

# Each starts and ends at one height, so that the land runs on from tile to tile.
_FAR_HILLS = "M0 46 C14 36 26 35 42 43 C60 52 78 56 100 46 V100 H0 Z"
_NEAR_HILLS = "M0 62 C20 70 40 64 58 56 C74 50 88 56 100 62 V100 H0 Z"


def draw_cloud(pen: Pen, x: float, y: float, scale: float, ink: str = WHITE) -> None:
    with pen.moved(x, y, scale):
        pen.fill(rect(-10, -2, 20, 6, 3) + circles((-3.4, -2, 4.2), (2.6, -2.4, 5)), ink)


def _plain(pen: Pen, sky: str, ink: str) -> None:
    draw_cloud(pen, 81, 16, 0.85)
    draw_cloud(pen, 16, 25, 0.6)
    pen.fill(path(_FAR_HILLS), mix(sky, ink, 0.08))
    pen.fill(path(_NEAR_HILLS), mix(sky, ink, 0.16))


def _meadow(pen: Pen, sky: str, ink: str) -> None:
    draw_cloud(pen, 18, 16, 0.8)
    draw_cloud(pen, 82, 20, 0.6)
    for x, y, size in ((11, 34, 1.0), (89, 42, 0.9)):
        with pen.moved(x, y, size):
            pen.fill(rect(-0.9, 0, 1.8, 14), mix(sky, "#b08a62", 0.7))
            crown = circles((0, -4, 4.6), (-3.2, 0.4, 4), (3.2, 0.4, 4))
            pen.fill(crown, mix(sky, "#86c46e", 0.7))
    pen.fill(path(_FAR_HILLS), mix(sky, "#c4e6a0", 0.75))
    pen.fill(path(_NEAR_HILLS), mix(sky, "#a3d680", 0.85))
    for index, across in enumerate((11, 18, 46, 56, 84, 90)):
        daisy = across, 84.5 + 1.5 * (index % 2)
        pen.stroke(line(daisy, (daisy[0], 91)), "#5fa552", 0.5)
        pen.fill("".join(circle(*petal, 0.95) for petal in around(*daisy, 1.3, 5)), WHITE)
        pen.fill(circle(*daisy, 0.8), "#f5b83d")


def _winter(pen: Pen, sky: str, ink: str) -> None:
    flakes = (
        (11, 12, 1.2), (24, 9, 0.8), (33, 19, 1.1), (48, 10, 1), (62, 17, 0.8), (74, 10, 1.2),
        (88, 15, 0.9), (19, 22, 0.9), (81, 25, 1.1), (69, 33, 0.9), (44, 30, 0.8), (27, 32, 1),
    )  # fmt: skip
    pen.fill(circles(*flakes), WHITE)
    pen.fill(path(_FAR_HILLS), mix(sky, WHITE, 0.65))
    for x, y, size in ((10.5, 36, 1.0), (89, 42, 1.1)):
        with pen.moved(x, y, size):
            fir = "M0 -9 L4 -3 H2.2 L5.6 2.4 H3.4 L7 8 H-7 L-3.4 2.4 H-5.6 L-2.2 -3 H-4 Z"
            pen.fill(path(fir), mix(sky, "#5f9f8c", 0.7))
            pen.fill(path("M0 -9.3 L3.3 -4.2 Q1.4 -3 0 -4.4 Q-1.4 -3 -3.3 -4.2 Z"), WHITE)
    pen.fill(path(_NEAR_HILLS), "#f1f6fc")
    pen.fill(path("M0 84 C20 79 34 86 52 83 C70 80 84 87 100 84 V100 H0 Z"), "#dde8f5")


def _night(pen: Pen, sky: str, ink: str) -> None:
    dusk = sky_of("night", sky, ink)
    # A huge moon behind the load keeps dark pictures clear.
    for radius, share in ((51, 0.16), (46.5, 0.36), (42, 1)):
        pen.fill(circle(50, 49, radius), mix(dusk, sky, share))
    for x, y, size in (
        (11.5, 11.5, 2.8),
        (21, 8.6, 1.5),
        (8.6, 21, 1.4),
        (88, 12, 2.4),
        (79, 8.6, 1.3),
        (91.6, 21, 1.6),
    ):
        pen.fill(star(x, y, size, size * 0.35, 4), "#fff3c4")
    pen.fill(path("M0 54 C16 48 30 50 46 55 C62 60 82 60 100 54 V100 H0 Z"), mix(sky, dusk, 0.18))
    pen.fill(path(_NEAR_HILLS), mix(sky, dusk, 0.28))


def _seaside(pen: Pen, sky: str, ink: str) -> None:
    draw_cloud(pen, 82, 15, 0.8)
    gulls = "M10 15 Q12.5 12.4 14.5 15.4 Q16.5 12.4 19 15 M19 21 Q21 19 22.4 21.3 Q23.8 19 25.8 21"
    pen.stroke(path(gulls), mix(sky, "#4a5a80", 0.55), 0.6)
    pen.fill(path("M89.5 31 V39 H84.5 Z M90.3 33.5 V39 H93.4 Z"), WHITE)
    pen.fill(path("M84.5 39.7 H93.6 L92 42.4 H86 Z"), mix(sky, ink, 0.5))
    pen.fill(rect(0, 42, 100, 58), mix(sky, "#a5dcf0", 0.85))
    for x, y in ((6, 47), (27, 45.5), (52, 48), (74, 46), (84, 52), (14, 53)):
        with pen.moved(x, y):
            pen.stroke(path("M0 0 Q2 2 4 0 Q6 2 8 0"), WHITE, 0.6)
    shore = path("M0 70 C20 65 34 72 52 69 C70 66 84 73 100 70 V100 H0 Z")
    pen.stroke(shore, WHITE, 3)
    pen.fill(shore, "#f7e6bd")
    pen.fill(star(51.5, 85.4, 3, 1.4, 5), "#f2a98b")
    pen.fill(circles((12, 86, 0.7), (16, 84, 0.5), (86, 85, 0.7), (90, 87, 0.5)), "#dcc08a")


THEMES: dict[str, Callable[[Pen, str, str], None]] = {
    "plain": _plain,
    "meadow": _meadow,
    "winter": _winter,
    "night": _night,
    "seaside": _seaside,
}


def sky_of(theme: str, sky: str, ink: str) -> str:
    """The colour at the top of a theme's picture."""
    return {"night": "#39407f", "winter": mix(sky, ink, 0.08)}.get(theme, sky)


@cache
def landscape(theme: str, sky: str, ink: str) -> Figure:
    """A theme's picture, filling a tile's square."""
    pen = Pen()
    pen.fill(TILE.shape(), sky_of(theme, sky, ink))
    # A pale glow behind the load keeps pigs clear of pink, and bananas of yellow.
    for radius, share in ((44, 0.25), (37, 0.55)):
        pen.fill(circle(50, 48, radius), mix(sky, WHITE, share))
    THEMES[theme](pen, sky, ink)
    return pen.figure(Box(0, -5, 100, 105))


@cache
def panel(theme: str, livery: Livery, ink_use: InkUse) -> Figure:
    pen = Pen()
    if livery.patterned:
        paint(pen, PANEL.grown(-0.35).shape(PANEL_RADIUS), livery)
        inside = PANEL.grown(-6.5).shape(PANEL_RADIUS - 3.5)
        pen.fill(inside, WHITE)
        pen.stroke(inside, livery.trim, 0.5)
        for x in (PANEL.x + 10.6, PANEL.right - 10.6):
            pen.fill(circle(x, 15.6, 10), WHITE)
            pen.stroke(circle(x, 15.6, 10), livery.trim, 0.6)
            draw_symbol(pen, livery.symbol, x, 15.6, 7.8, livery.lettering)
    elif ink_use is InkUse.FULL and livery.symbol:
        with pen.clipped(PANEL.shape(PANEL_RADIUS)):
            pen.place(landscape(theme, livery.ground, livery.ink))
    else:
        rim = livery.trim if livery.outlined else livery.ink
        pen.stroke(PANEL.grown(-0.6).shape(PANEL_RADIUS), rim, 1.2 if livery.symbol else 0.4)
    return pen.figure(TILE)
