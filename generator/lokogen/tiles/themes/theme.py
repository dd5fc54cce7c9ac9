"""How a theme is drawn."""

from collections.abc import Callable
from dataclasses import dataclass

from lokogen.graphics.pen import Pen


def _as_it_is(sky: str, ink: str) -> str:
    return sky


def _nothing(*_: object) -> None:
    """A theme need not add anything here."""


@dataclass(frozen=True)
class Back:
    """A released back never changes, so that a lost tile can be printed again."""

    ground: str  # dark, to hide the front
    ink: str
    accent: str
    # Draws within 9 units of the origin, given the ink, the accent and the ground.
    motif: Callable[[Pen, str, str, str], None]


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme's functions are given a train's pale sky and its ink."""

    scenery: Callable[[Pen, str, str], None]  # in a tile's square, behind the train
    sky: Callable[[str, str], str] = _as_it_is  # the colour at the top of the scenery
    on_engine: Callable[[Pen], None] = _nothing  # over the locomotive, in a tile's square
    # Behind the trains of the cover and the lid, in an area 100 wide and as high as it is told.
    # Without it, they get the scenery.
    backdrop: Callable[[Pen, float], None] | None = None
    back: Back | None = None  # None: the wheels
