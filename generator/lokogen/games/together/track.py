"""The track from sunrise to night."""

import math
from functools import partial

from lokogen.deck.inks import DARK, WHITE, lettering_on
from lokogen.deck.printing import InkUse
from lokogen.games.booklet.flow import COLUMN, Scene
from lokogen.games.booklet.tabletop import ACCENT, EDGE
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import around, circle, line, path, star
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt

_PITCH = 31.0
_LEAST_HEIGHT = 18.0
_SKIES = ("#ffdcb0", "#cfeafc", "#a9d8f7", "#ffc38f", "#b78bbf")  # from morning to dusk
SUN, _MOON = "#f9b21d", "#fdeaa0"


def track_scene(steps: int, art: TileArt, most: float = _PITCH) -> Scene:
    """`most` is how large a step may grow. The steps shrink to fit the page."""
    grown = math.ceil((steps + 1) / int(COLUMN.width / most)) * most
    return Scene(partial(_draw_track, steps, art), _LEAST_HEIGHT, grown)


def sky_at(step: int, steps: int) -> str:
    """Steps count from 1."""
    if step == steps:
        return ACCENT
    return _SKIES[round((len(_SKIES) - 1) * (step - 1) / max(1, steps - 2))]


def _draw_track(steps: int, art: TileArt, pen: Pen, box: Box) -> None:
    def pitch_with(columns: int) -> float:
        return min(box.width / columns, box.height / math.ceil((steps + 1) / columns))

    columns = max(range(2, steps + 2), key=pitch_with)
    pitch, places = pitch_with(columns), []
    for step in range(steps + 1):
        row, column = divmod(step, columns)
        column = columns - 1 - column if row % 2 else column
        places.append(
            (box.centre_x + (column - (columns - 1) / 2) * pitch, box.y + (row + 0.5) * pitch)
        )
    pen.stroke(line(*places), EDGE, pitch * 0.16)
    pen.stroke(line(*places), WHITE, pitch * 0.1)
    for step, (x, y) in enumerate(places):
        with pen.moved(x, y, pitch * 0.043):
            draw_step(pen, step, steps, art)


def draw_step(pen: Pen, step: int, steps: int, art: TileArt) -> None:
    """Draws one step of the track within 10 units of the origin. The marker starts on step 0."""
    is_full = art.look.ink is InkUse.FULL
    sky = sky_at(step, steps) if step and is_full else WHITE
    pen.fill(circle(0, 0, 10), sky)
    pen.stroke(circle(0, 0, 9.85), ACCENT, 0.3)
    if not step:
        start = Language(art.deck.language).say("booklet.together.start")
        pen.write(start, Box(-7.5, -5, 15, 10), 3.2, DARK)
    elif step == steps:
        moon = path("M2 -6 C-7 -6 -7 6 2 6 C-2.6 3.4 -2.6 -3.4 2 -6 Z")
        stars = star(4, -1.6, 1.7, 0.7, 5) + star(5, 3, 1.1, 0.45, 5)
        pen.fill(moon + stars, _MOON if is_full else ACCENT)
    else:
        # The sun goes over the sky.
        angle = math.radians(160 - 140 * (step - 1) / max(1, steps - 2))
        x, y = 5 * math.cos(angle), -5 * math.sin(angle)
        rays = zip(around(x, y, 2.9, 8), around(x, y, 3.8, 8), strict=True)
        pen.stroke("".join(line(*ray) for ray in rays), SUN, 0.5)
        pen.fill(circle(x, y, 2.2), SUN)
        pen.write(str(step), Box(-5, 1.2, 10, 7), 5.5, lettering_on(sky))
