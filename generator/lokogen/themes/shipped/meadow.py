"""Green hills, trees and daisies."""

from lokogen.deck.inks import WHITE, mix
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import around, circle, circles, line, path, rect
from lokogen.themes.landscape import FAR_HILLS, NEAR_HILLS, draw_cloud
from lokogen.themes.theme import Theme


def _scenery(pen: Pen, sky: str, ink: str) -> None:
    draw_cloud(pen, 18, 16, 0.8)
    draw_cloud(pen, 82, 20, 0.6)
    for x, y, size in ((11, 34, 1.0), (89, 42, 0.9)):
        with pen.moved(x, y, size):
            pen.fill(rect(-0.9, 0, 1.8, 14), mix(sky, "#b08a62", 0.7))
            crown = circles((0, -4, 4.6), (-3.2, 0.4, 4), (3.2, 0.4, 4))
            pen.fill(crown, mix(sky, "#86c46e", 0.7))
    pen.fill(path(FAR_HILLS), mix(sky, "#c4e6a0", 0.75))
    pen.fill(path(NEAR_HILLS), mix(sky, "#a3d680", 0.85))
    for index, across in enumerate((11, 18, 46, 56, 84, 90)):
        daisy = across, 84.5 + 1.5 * (index % 2)
        pen.stroke(line(daisy, (daisy[0], 91)), "#5fa552", 0.5)
        pen.fill("".join(circle(*petal, 0.95) for petal in around(*daisy, 1.3, 5)), WHITE)
        pen.fill(circle(*daisy, 0.8), "#f5b83d")


THEME = Theme(
    "meadow",
    order=20,
    names={
        "en": "meadow",
        "pl": "łąka",
        "de": "Wiese",
        "fr": "prairie",
        "es": "prado",
        "uk": "лука",
    },
    scenery=_scenery,
    bank="#b4de93",
)
