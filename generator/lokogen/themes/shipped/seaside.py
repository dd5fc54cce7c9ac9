"""A beach, gulls and a sailing boat."""

from lokogen.deck.inks import WHITE, mix
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import circles, path, rect, star
from lokogen.themes.landscape import draw_cloud
from lokogen.themes.theme import Theme


def _scenery(pen: Pen, sky: str, ink: str) -> None:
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


THEME = Theme(
    "seaside",
    order=50,
    names={
        "en": "seaside, sea",
        "pl": "morze",
        "de": "Meer",
        "fr": "mer",
        "es": "mar",
        "uk": "море",
    },
    scenery=_scenery,
)
