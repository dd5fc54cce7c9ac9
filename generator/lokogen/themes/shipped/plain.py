"""Hills and clouds in the train's own tint."""

from lokogen.deck.inks import mix
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import path
from lokogen.themes.landscape import FAR_HILLS, NEAR_HILLS, draw_cloud
from lokogen.themes.theme import Theme


def _scenery(pen: Pen, sky: str, ink: str) -> None:
    draw_cloud(pen, 81, 16, 0.85)
    draw_cloud(pen, 16, 25, 0.6)
    pen.fill(path(FAR_HILLS), mix(sky, ink, 0.08))
    pen.fill(path(NEAR_HILLS), mix(sky, ink, 0.16))


THEME = Theme(
    "plain",
    order=10,
    names={
        "en": "plain",
        "pl": "zwykły",
        "de": "schlicht",
        "fr": "simple",
        "es": "sencillo",
        "uk": "простий",
    },
    scenery=_scenery,
    bank="#dcefc8",
)
