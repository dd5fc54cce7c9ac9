"""A theme's parts, and laying them on a tile or a poster."""

from collections.abc import Mapping
from typing import NamedTuple

from lokogen.deck.inks import WHITE
from lokogen.deck.themes import PARTS, Theme
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo
from lokogen.pictures.parts.part import Part, painted

NO_TRAIN = "#3f9ad6"  # the ink that a part is given where it belongs to no train
_ENOUGH_INK = 0.06  # of a tile: about a third of a stock wagon's side


class ThemeArt(NamedTuple):
    scenery: Part | None = None
    locomotive: Part | None = None
    trimmings: Part | None = None
    wagon: Part | None = None
    bonus_ground: Part | None = None
    cover: Part | None = None
    lid: Part | None = None
    window: tuple[float, ...] | None = None


def theme_art(theme: Theme, parts: Mapping[str, Part]) -> ThemeArt:
    return ThemeArt(**{key: parts.get(key) for key in PARTS}, window=theme.window)


def lacks_ink(part: Part | None) -> bool:
    """A vehicle that shows little of its train's ink needs a frame in it."""
    return part is not None and part.looks.ink < _ENOUGH_INK


def lay(pen: Pen, part: Part, box: Box, ink: str, trim: str, is_outlined: bool = False) -> None:
    """Shows the whole part, standing on the foot of the box."""
    spot = box.holding(part.picture.width, part.picture.height)
    with pen.moved(spot.x, box.bottom - spot.height, spot.width / part.picture.width):
        if is_outlined and part.picture.cargo is Cargo.PHOTO:
            from lokogen.pictures.parts.silhouette import silhouette  # which needs OpenCV

            pen.fill(silhouette(part), WHITE)
        pen.place(painted(part, ink, trim))


def spread(pen: Pen, part: Part, box: Box, ink: str = NO_TRAIN, trim: str = "") -> None:
    """Fills the box. What is too tall loses its top, and what is too wide its two ends."""
    scale = max(box.width / part.picture.width, box.height / part.picture.height)
    x, y = box.centre_x - part.picture.width * scale / 2, box.bottom - part.picture.height * scale
    with pen.clipped(box.shape()):
        pen.place(painted(part, ink, trim or ink), x, y, scale)
