"""A sheet of paper in a picture, and what is on it."""

from typing import NamedTuple

import cv2
import numpy as np

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.ink import printed_lines, strokes_in, without_specks
from lokogen.pictures.cutout.lighting import Lighting
from lokogen.pictures.cutout.rasters import Mask, Pixels
from lokogen.pictures.cutout.table_edge import sheet_in

SIZE = 700  # a pencil line still shows at this size


class Sheet(NamedTuple):
    """These arrays are at `SIZE`, whatever the size of the picture."""

    area: Mask
    white: Pixels  # the colour that bare paper has, or would have, at each pixel
    depth: Pixels  # the share of light that each pixel takes from its most affected channel
    noise: float  # the depth that bare paper stays below
    ink: Mask  # all that shows on the paper
    marks: Mask  # the ink without specks and ruling


def find_sheet(rgb: Pixels, lighting: Lighting) -> Sheet:
    small = rasters.resized(rgb, SIZE)
    area, paper = (rasters.stretched_mask(m, small) for m in (sheet_in(lighting), lighting.paper))
    blank = np.maximum(rasters.stretched(lighting.blank, small), 1)
    light = rasters.blurred(small, 0.7).astype(np.float32) / blank
    # The blank sheet follows the peaks of the grain, so typical paper is a little below it.
    typical, high = np.percentile(rasters.weakest(light)[paper][::5], (65, 92))
    typical = max(typical, 0.88)
    # The edge of a hard shadow is never divided out exactly.
    seams = cv2.divide(rasters.change(blank[..., 1], 2), blank[..., 1], dtype=cv2.CV_32F)
    depth = np.maximum(1 - rasters.weakest(light) / typical - 0.4 * seams, 0) * area
    noise = float(np.clip(0.025 + 2 * (high - typical), 0.035, 0.1))
    ink = strokes_in(depth, noise)
    marks = without_specks(ink & ~printed_lines(depth, noise, area), depth)
    marks = ink & rasters.closed(marks, 3)  # where a stroke crosses a rule
    return Sheet(area, cv2.convertScaleAbs(blank, alpha=typical), depth, noise, ink, marks)
