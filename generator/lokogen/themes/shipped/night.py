"""A huge moon among the stars."""

from lokogen.deck.inks import mix
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import circle, path, star
from lokogen.themes.landscape import NEAR_HILLS
from lokogen.themes.theme import Theme

_DUSK = "#39407f"


def _scenery(pen: Pen, sky: str, ink: str) -> None:
    # A huge moon behind the load keeps dark pictures clear.
    for radius, share in ((51, 0.16), (46.5, 0.36), (42, 1)):
        pen.fill(circle(50, 49, radius), mix(_DUSK, sky, share))
    for x, y, size in (
        (11.5, 11.5, 2.8),
        (21, 8.6, 1.5),
        (8.6, 21, 1.4),
        (88, 12, 2.4),
        (79, 8.6, 1.3),
        (91.6, 21, 1.6),
    ):
        pen.fill(star(x, y, size, size * 0.35, 4), "#fff3c4")
    pen.fill(path("M0 54 C16 48 30 50 46 55 C62 60 82 60 100 54 V100 H0 Z"), mix(sky, _DUSK, 0.18))
    pen.fill(path(NEAR_HILLS), mix(sky, _DUSK, 0.28))


THEME = Theme(
    "night",
    order=40,
    names={"en": "night", "pl": "noc", "de": "Nacht", "fr": "nuit", "es": "noche", "uk": "ніч"},
    scenery=_scenery,
    sky=lambda sky, ink: _DUSK,
)
