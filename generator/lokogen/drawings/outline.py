"""What runs round the outside of a figure: a line that was drawn, or only the edge of a thing."""

import cv2
import numpy as np

from . import rasters
from .ink import Ink
from .rasters import Mask, Pixels


class Outline:
    """The edge of all that is marked. Sizes are in pixels of a picture about 480 long."""

    def __init__(self, rgb: Pixels, ink: Ink) -> None:
        self._ink = ink
        self._body = rasters.filled(rasters.worn(rasters.grown(ink.marks, 4), 4)) | ink.marks
        self._rim = self._body & ~rasters.worn(self._body, 1)
        grey, white = (cv2.cvtColor(each, cv2.COLOR_RGB2GRAY) for each in (rgb, ink.white))
        self._light: Pixels = grey / np.maximum(white, 1).astype(np.float32)

    def is_even(self) -> bool:
        """A pen keeps its tone along a stroke, whereas a thing's edge goes from lit to shaded."""
        tone = cv2.dilate(self._ink.depth, rasters.square(3))
        here, around = (self._along_rim(tone, reach) for reach in (2, 10))
        return bool(np.mean(np.abs(here - around) / np.maximum(around, 0.02)) < 0.1)

    def bold_share(self) -> float:
        """How much of it is a stroke, up to a brush's width, about as dark as anything inside."""
        dark = float(np.percentile(1 - self._light[self._ink.marks], 85))
        return self._share(self._around(6) - self._light > max(0.5 * dark, 0.04))

    def is_coloured_in(self) -> bool:
        """Whether a darker line, fine or bold, runs round broad colours."""
        fine = self._line(3, 0.75)
        # Twigs are nothing but thin and dark, and leaves or fur are so right through.
        core = rasters.worn(self._body, 6)
        if core.sum() <= 0.6 * self._body.sum() or fine[core].mean() > 0.3:
            return False
        # A wide line must be much the darker, or the shaded side of a ball would pass for one.
        wide = max(self._share(self._line(6, 0.6)), self.bold_share())
        return self._share(fine) > 0.92 or wide > 0.96

    def _line(self, radius: int, most: float) -> Mask:
        """Strokes that have at most this share of the light on both sides of them."""
        around = self._around(radius)
        return np.asarray((self._light < most * around) & (around - self._light > 0.1))

    def _around(self, radius: int) -> Pixels:
        """The light as it would be without strokes of up to this half-width."""
        return cv2.morphologyEx(self._light, cv2.MORPH_CLOSE, rasters.square(radius))

    def _share(self, line: Mask) -> float:
        return float(rasters.grown(line, 4)[self._rim].mean())

    def _along_rim(self, plane: Pixels, reach: float) -> Pixels:
        """For each pixel of the rim, the average over the rim nearby."""
        weight = self._rim.astype(np.float32)
        total, count = (rasters.blurred(each, reach) for each in (plane * weight, weight))
        return np.asarray(total[self._rim] / count[self._rim])
