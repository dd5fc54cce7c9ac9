"""One picture of a theme, and what is known of how it will look."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from lokogen.deck.inks import WHITE, mix
from lokogen.graphics.figure import Figure
from lokogen.graphics.picture import Picture
from lokogen.graphics.recolouring import recoloured
from lokogen.languages.problems import Problem

INK, TRIM = "#ff00ff", "#b000b0"  # in an SVG, these stand for the train's


class Looks(NamedTuple):
    """Each is a share, from 0 to 1, measured on the part laid over a white tile."""

    ink: float = 0  # of the tile that shows the train's ink
    ink_behind_words: float = 0  # the same, where a wagon has its caption
    over_load: float = 0  # of the load's place that is painted
    light: float = 1  # of the load's place
    detail: float = 0  # there: the mean step in lightness from one spot to the next


@dataclass(frozen=True, eq=False)
class Part:
    picture: Picture
    looks: Looks = field(default_factory=Looks)
    pixels: int | None = None  # across; None for vectors
    is_drawing: bool = False  # whether it was taken off its paper, and so has no cab
    repaint: Callable[[str], Figure] | None = None  # gives pixels another ink
    is_shipped: bool = False
    warnings: tuple[Problem, ...] = ()


@lru_cache(maxsize=512)
def painted(part: Part, ink: str, trim: str) -> Figure:
    """Gives the figure in a train's paints. A tint of magenta becomes that tint of its ink."""
    if part.repaint:
        return part.repaint(ink)

    def change(colour: str) -> str:
        if colour[1:3] == colour[5:7] == "ff":
            return mix(ink, WHITE, int(colour[3:5], 16) / 255)
        return trim if colour == TRIM else colour

    return recoloured(part.picture.figure, change)
