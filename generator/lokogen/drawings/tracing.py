"""Printed rules as they really run: bent with the paper, blurred, or doubled as a margin is."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .rasters import Mask, Pixels

Line = tuple[int, int, int, int]
_REACH = 6  # pixels that a rule may stray from a straight line, with its blur
_STRETCH = 24  # samples on either side, four pixels apart


@dataclass(frozen=True)
class Trace:
    """The depth of one rule alone, in a straight strip along it."""

    sections: Pixels  # a column for each place where the rule lies on bare paper
    nearest: Pixels  # the section for each column of the strip
    to_picture: Pixels

    @property
    def weights(self) -> Pixels:
        """The ink in each section, which a bend or a blur does not change."""
        return np.asarray(self.sections.sum(axis=0))

    def drawn(self, shape: tuple[int, ...], usual_weight: float) -> Pixels:
        """The rule in the picture. Where it is too heavy for print, a stroke runs along it."""
        heaviest = 1.2 * max(usual_weight, float(np.percentile(self.weights, 40)))
        sections = self.sections * np.minimum(1, heaviest / np.maximum(self.weights, 1e-6))
        return cv2.warpAffine(sections[:, self.nearest], self.to_picture, shape[::-1])


def trace(line: Line, depth: Pixels, sheet: Mask, darkest: float) -> Trace:
    """What stays the same along a stretch of the line, which nothing that crosses it does."""
    start, run = np.array(line[:2], float), np.subtract(line[2:], line[:2])
    length = round(float(np.hypot(*run)))
    along = run / length
    across = np.array([-along[1], along[0]])
    to_picture = np.column_stack([along, across, start - _REACH * across])
    size = length, 2 * _REACH + 1
    strip, on_sheet = (
        cv2.warpAffine(plane, to_picture, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        for plane in (depth, sheet.view(np.uint8))
    )
    bare = np.flatnonzero((on_sheet[_REACH] > 0) & (strip.min(axis=0) < 0.2 * darkest))[::4]
    if not bare.size:
        return Trace(np.zeros_like(strip[:, :1]), np.zeros(length, int), to_picture)
    samples = np.pad(cv2.blur(strip, (3, 1))[:, bare], ((0, 0), (_STRETCH, _STRETCH)), "symmetric")
    steady = np.median(sliding_window_view(samples, 2 * _STRETCH + 1, axis=1), axis=2)
    nearest = np.minimum(np.searchsorted(bare, np.arange(length)), bare.size - 1)
    return Trace(np.minimum(steady - steady.min(axis=0), darkest), nearest, to_picture)
