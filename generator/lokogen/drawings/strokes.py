"""Whether marks on a pale ground were made by a pen, or are a thing that stands before it.

Sizes are in pixels of a picture about 480 long.
"""

import cv2
import numpy as np

from . import rasters
from .ink import Ink
from .outline import Outline
from .rasters import Mask, Pixels


def is_handiwork(rgb: Pixels, ink: Ink) -> bool:
    """Some thing shows each sign alone: a bicycle encloses white, and a plum has a dark edge."""
    outline, strokes = Outline(rgb, ink), _Strokes(rgb, ink)
    if outline.is_machine_made():
        return False
    luminous = _is_luminous(rgb, ink)
    share, enclosed = stroke_share(ink), enclosed_share(ink.marks)
    # Where a brush goes round a wide white space, its line may well swell.
    penned = strokes.have_one_width() or (enclosed > 0.25 and luminous)
    lined = outline.lined_share(0.12) if penned else 0
    outlined = lined > (0.65 if luminous else 0.95) and enclosed > 0.08 and outline.is_even()
    coloured_in = outline.is_broad() and (
        (lined > 0.98 and share < 0.72) or (outline.lined_share(0.3) > 0.97 and share < 0.7)
    )
    if outlined or coloured_in:
        return True
    sketched = strokes.are_the_darkest() and enclosed > 0.01 and outline.lined_share(0.2) > 0.15
    scribbled = share > 0.4 and _is_compact(ink.marks) and outline.is_even()
    return (sketched or scribbled) and luminous


def stroke_share(ink: Ink) -> float:
    """How much of the ink is in narrow strokes. Objects are solid."""
    narrow = cv2.morphologyEx(ink.depth, cv2.MORPH_TOPHAT, rasters.square(6))
    return float((narrow > 0.6 * ink.depth)[ink.marks].mean())


class _Strokes:
    """All that is narrow, and darker than both its sides."""

    def __init__(self, rgb: Pixels, ink: Ink) -> None:
        grey, white = (cv2.cvtColor(each, cv2.COLOR_RGB2GRAY) for each in (rgb, ink.white))
        light = cv2.divide(grey, np.maximum(white, 1), dtype=cv2.CV_32F)
        self._marks = ink.marks
        self._depth = cv2.morphologyEx(light, cv2.MORPH_BLACKHAT, rasters.square(6))
        self._boldest = float(np.percentile(self._depth[ink.marks], 90))
        self._darkest = max(0.05, 1 - float(np.percentile(light[ink.marks], 10)))

    def have_one_width(self) -> bool:
        """A pen's do, whereas creases, spokes and shadows swell and taper."""
        inset = rasters.distance_to(self._depth <= 0.5 * self._boldest)
        middles = (inset >= cv2.dilate(inset, rasters.square(1))) & (inset > 0) & self._marks
        return bool(middles.any() and inset[middles].std() < 0.45 * inset[middles].mean())

    def are_the_darkest(self) -> bool:
        return self._boldest > 0.86 * self._darkest


def enclosed_share(marks: Mask) -> float:
    """How much of the figure is bare paper inside an outline."""
    walls = rasters.grown(marks, 0.016 * max(marks.shape))
    inside = rasters.grown(rasters.filled(walls) & ~walls, 0.016 * max(marks.shape))
    return float(inside.sum() / (inside | marks).sum())


def _is_luminous(rgb: Pixels, ink: Ink) -> bool:
    """Crayon lets the paper shine through, whereas an object has shaded sides."""
    light = rasters.strongest(cv2.divide(rgb, np.maximum(ink.white, 1), scale=100))
    return bool(np.percentile(light[ink.marks], 25) > 58)


def _is_compact(marks: Mask) -> bool:
    """Whether the strokes colour in an area, unlike twigs, cracks or tracks."""
    return bool(rasters.worn(rasters.grown(marks, 2), 14).sum() > 0.15 * marks.sum())
