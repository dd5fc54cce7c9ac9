"""Snow and fir trees."""

from lokogen.deck.inks import WHITE, mix
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import circles, path
from lokogen.themes.landscape import FAR_HILLS, NEAR_HILLS
from lokogen.themes.theme import Theme


def _scenery(pen: Pen, sky: str, ink: str) -> None:
    flakes = (
        (11, 12, 1.2), (24, 9, 0.8), (33, 19, 1.1), (48, 10, 1), (62, 17, 0.8), (74, 10, 1.2),
        (88, 15, 0.9), (19, 22, 0.9), (81, 25, 1.1), (69, 33, 0.9), (44, 30, 0.8), (27, 32, 1),
    )  # fmt: skip
    pen.fill(circles(*flakes), WHITE)
    pen.fill(path(FAR_HILLS), mix(sky, WHITE, 0.65))
    for x, y, size in ((10.5, 36, 1.0), (89, 42, 1.1)):
        with pen.moved(x, y, size):
            fir = "M0 -9 L4 -3 H2.2 L5.6 2.4 H3.4 L7 8 H-7 L-3.4 2.4 H-5.6 L-2.2 -3 H-4 Z"
            pen.fill(path(fir), mix(sky, "#5f9f8c", 0.7))
            pen.fill(path("M0 -9.3 L3.3 -4.2 Q1.4 -3 0 -4.4 Q-1.4 -3 -3.3 -4.2 Z"), WHITE)
    pen.fill(path(NEAR_HILLS), "#f1f6fc")
    pen.fill(path("M0 84 C20 79 34 86 52 83 C70 80 84 87 100 84 V100 H0 Z"), "#dde8f5")


THEME = Theme(
    "winter",
    order=30,
    names={
        "en": "winter",
        "pl": "zima",
        "de": "Winter",
        "fr": "hiver",
        "es": "invierno",
        "uk": "зима",
    },
    scenery=_scenery,
    sky=lambda sky, ink: mix(sky, ink, 0.08),
    bank="#f1f6fc",
)
