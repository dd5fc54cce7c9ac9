"""A first look at a small copy of the picture, with the strokes wiped out.

Light multiplies colours, so the comparisons here are of logarithms: a shadow lowers all three
channels by about the same step, and paint lowers them by different steps.
"""

import cv2
import numpy as np

from . import rasters
from .rasters import Mask, Patches, Pixels

SURVEY_SIZE = 240
DEEPEST_SHADOW = 1.25
FLOOR = 6  # added before a logarithm is taken, so that the noise in black does not count


class Survey:
    """All but `unlined` are at most `SURVEY_SIZE` long."""

    def __init__(self, rgb: Pixels) -> None:
        smoothed = cv2.blur(rgb, (3, 3))
        self.unlined = _without_lines(smoothed)
        self.small = rasters.shrunk(self.unlined, SURVEY_SIZE)
        self.logs: Pixels = np.log(self.small.astype(np.float32) + FLOOR)
        self.brightness = rasters.average(self.logs)
        self.steps = _steps(self.logs, self.brightness)
        self.crisp = rasters.stretched(_crisp_edges(rgb).view(np.uint8), self.small) > 0
        self.drawn = rasters.stretched(smoothed, self.small).astype(np.float32)  # strokes and all
        self.roughness = _roughness(self.drawn, self.small)

    def as_smooth_as(self, paper: Mask) -> Mask:
        return np.asarray(self.roughness < 1.35 * np.median(self.roughness[paper]) + 0.04)

    def enlarged(self, mask: Mask, level: int) -> Mask:
        """The mask at the picture's size. The higher the level, of 255, the tighter it is."""
        return rasters.stretched(mask.view(np.uint8) * np.uint8(255), self.unlined) >= level


def could_be_shade(difference: Pixels, slack: float) -> Mask:
    """Whether less light explains this difference from lit paper.

    A shadow may be bluer or warmer than the lamp, the more so the deeper it is.
    """
    darker = -rasters.average(difference)
    tint = rasters.strongest(difference) - rasters.weakest(difference)
    return np.asarray((tint < slack + 0.36 * np.maximum(darker, 0)) & (darker < DEEPEST_SHADOW))


def is_yellow(difference: Pixels, least: float = 0.15) -> Mask:
    """Whether this difference from paper is a sun's. Wood and skin are redder."""
    red, green, blue = np.moveaxis(difference, -1, 0)
    spread = red - blue
    return np.asarray((spread > least) & (np.abs(red - green) < 0.25 * spread) & (red > -0.3))


def _without_lines(pixels: Pixels) -> Pixels:
    """Closing wipes out strokes, yet leaves the edge of a shadow exactly where it is."""
    return cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, rasters.square(_stroke_radius(pixels)))


def _stroke_radius(pixels: Pixels) -> int:
    return max(2, round(max(pixels.shape) / 100))


def _roughness(drawn: Pixels, unlined: Pixels) -> Pixels:
    """How much darker than its surroundings each pixel is."""
    return rasters.average((unlined - drawn) / np.sqrt(unlined.astype(np.float32) + 20))


def _steps(logs: Pixels, brightness: Pixels) -> Mask:
    """Where brightness or colour changes too quickly for it to be lighting on one surface."""
    tint = logs - rasters.thrice(brightness)
    brighter = cv2.morphologyEx(brightness, cv2.MORPH_GRADIENT, rasters.square(1))
    other = rasters.strongest(cv2.morphologyEx(tint, cv2.MORPH_GRADIENT, rasters.square(1)))
    steps = (brighter > 0.055) | (other > 0.035)
    # Where a shadow crosses an outline, a pinhole would join the paint to the shaded paper.
    return rasters.worn(rasters.grown(steps, 1), 1)


def _crisp_edges(rgb: Pixels) -> Mask:
    """The edges of areas that are about as sharp as any in the picture, which no shadow's is."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    sharpness, strong = _sharpness(grey)
    sharpest = float(np.percentile(sharpness[strong], 85)) if strong.any() else 1
    sharpness, strong = _sharpness(_without_lines(grey))
    edges = Patches(rasters.grown(strong & (sharpness > 0.8 * sharpest), 1))
    return edges.where(edges.lengths > _stroke_radius(grey) + 2)


def _sharpness(grey: Pixels) -> tuple[Pixels, Mask]:
    """How much of each edge's step is taken at once, and where there is a clear step."""
    near, wide = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, rasters.square(r)) for r in (1, 4))
    return cv2.divide(near, np.maximum(wide, 1), dtype=cv2.CV_32F), near > grey // 12 + 5
