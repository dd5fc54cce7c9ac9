"""Which pixels of a sheet were drawn on."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import rasters
from .intruders import without_intruders
from .paper import Paper, find_paper
from .rasters import Mask, Patches, Pixels
from .ruling import without_straight_lines


@dataclass(frozen=True)
class Ink:
    """The marks on a sheet, at the size of the picture that they were found in."""

    marks: Mask
    depth: Pixels  # the share of light that each pixel takes from its most affected channel
    noise: float  # the depth that bare paper stays below
    white: Pixels  # the colour that bare paper has, or would have, at each pixel
    sheet: Mask

    @property
    def boldest(self) -> float:
        """The depth of the boldest strokes, a few dark dots aside. There must be marks."""
        return float(np.percentile(self.depth[self.marks], 90))


def find_ink(rgb: Pixels) -> Ink:
    """All that was drawn on purpose: no specks, no ruling and no edges of the sheet."""
    paper = find_paper(rgb)
    white, depth, noise = _measure(rgb, paper)
    depth = without_straight_lines(depth, noise, paper.sheet)
    marks = without_intruders(_strokes(depth, noise, paper), rgb, white, paper.sheet)
    marks = _without_specks(_without_edges(marks, depth), depth)
    marks = _without_scraps(marks, paper.sheet)
    return Ink(marks, depth, noise, white, paper.sheet)


def _measure(rgb: Pixels, paper: Paper) -> tuple[Pixels, Pixels, float]:
    """The paper's white, each pixel's depth below it, and the level of noise."""
    left = cv2.divide(rasters.blurred(rgb, 0.7), np.maximum(paper.blank, 1), scale=240)
    sample = left[::3, ::3][paper.sheet[::3, ::3]] if paper.sheet[::3, ::3].any() else left[0]
    # The blank sheet follows the peaks of the grain, so typical paper is a little below it.
    typical = float(np.clip(np.percentile(sample, 65), 215, 240))
    depth = np.maximum(1 - rasters.weakest(left).astype(np.float32) / typical, 0) * paper.sheet
    scatter = float(np.percentile(sample, 92) - np.percentile(sample, 65)) / 240
    noise = float(np.clip(0.025 + 3 * scatter, 0.035, 0.12))
    # Noise is relatively stronger where there is little light.
    light = cv2.cvtColor(paper.blank, cv2.COLOR_RGB2GRAY).astype(np.float32) + 1
    dimness = np.maximum(np.percentile(light[::8, ::8], 80).item() / light - 1, 0)
    depth = np.maximum(depth - 0.6 * noise * dimness, 0)
    return cv2.convertScaleAbs(paper.blank, alpha=typical / 240), depth, noise


def _strokes(depth: Pixels, noise: float, paper: Paper) -> Mask:
    """Faint pixels count when they join clear ones, which keeps the light end of a stroke."""
    patches = Patches(depth > noise)
    clear = patches.overlap(depth > 1.7 * noise) >= 2
    margin = 0.018 * max(depth.shape)
    fringe = rasters.grown(~paper.sheet | rasters.border(depth, 1), margin)
    stray = patches.overlap(fringe) > 0.75 * patches.areas
    pale = patches.overlap(depth > 0.4) < 0.2 * patches.areas
    on_seam = patches.overlap(rasters.grown(paper.seams, 2)) > 0.8 * patches.areas
    # The edge of a shadow leaves slivers, whereas an eye that it crosses is round.
    plump = (patches.areas > 0.3 * patches.lengths**2) & (patches.areas > 40)
    stray |= pale & on_seam & ~plump
    return _without_grain(patches.where(clear & ~stray), depth, fringe)


def _without_grain(marks: Mask, depth: Pixels, fringe: Mask) -> Mask:
    """Drops what is far out and much fainter than the drawing: the grain of a pale table."""
    outskirts = rasters.grown(fringe, 0.1 * max(marks.shape))
    central = depth[marks & ~outskirts]
    if not central.size:
        return marks
    patches = Patches(marks)
    level = min(0.2, 0.7 * float(np.percentile(central, 75)))
    faint = patches.overlap(depth > level) < 0.05 * patches.areas
    return patches.where(~faint | (patches.overlap(outskirts) < 0.6 * patches.areas))


def _without_edges(marks: Mask, depth: Pixels) -> Mask:
    """Drops faint, lone, dead straight lines: bits of the sheet's edge on a table as white."""
    groups = Patches(rasters.grown(marks, 0.008 * max(marks.shape)))
    faint = groups.overlap(marks & (depth > 0.25)) < 0.1 * groups.overlap(marks)
    edges = faint & (groups.lengths > 0.1 * max(marks.shape))
    for number in np.flatnonzero(edges):
        points = np.argwhere(marks & (groups.labels == number)).astype(np.float32)
        dx, dy, x, y = cv2.fitLine(points, cv2.DIST_L1, 0, 0.01, 0.01).ravel()
        edges[number] = np.percentile(np.abs((points - (x, y)) @ (dy, -dx)), 90) < 1.2
    return np.asarray(marks & ~groups.where(edges))


def _without_scraps(marks: Mask, sheet: Mask) -> Mask:
    """Drops a lone dash near the sheet's edge, such as a tear or the glued top of a pad."""
    size = max(marks.shape)
    groups = Patches(rasters.grown(marks, 0.02 * size))
    amounts = groups.overlap(marks)
    outskirts = rasters.grown(~sheet | rasters.border(sheet, 1), 0.08 * size)
    scraps = (groups.overlap(marks & outskirts) > 0.8 * amounts) & (amounts < 0.25 * amounts.max())
    for number in np.flatnonzero(scraps):
        points = cv2.findNonZero((marks & (groups.labels == number)).view(np.uint8))
        scraps[number] = min(cv2.minAreaRect(points)[1]) < 0.014 * size
    return np.asarray(marks & ~groups.where(scraps))


def _without_specks(marks: Mask, depth: Pixels) -> Mask:
    """Drops small groups of marks, unless they are bold or wide and lie close to a large one."""
    size = max(marks.shape)
    reach = 0.008 * size
    groups = Patches(rasters.grown(marks, reach))
    amounts = groups.overlap(marks)
    lengths = groups.lengths - 2 * reach
    large = (lengths > 0.04 * size) & (amounts > max(0.00018 * size**2, 0.004 * amounts.max()))
    large |= groups.overlap(marks & (depth > 0.25)) > 0.0005 * size**2
    if not large.any():
        return np.zeros_like(marks)
    near = groups.overlap(rasters.grown(groups.where(large), 0.035 * size)) > 0
    # An eye or a hand in pencil has no more ink than a speck, but is wider.
    meant = (amounts > 0.00012 * size**2) | ((lengths > 0.012 * size) & (amounts > 2 * lengths))
    return np.asarray(marks & groups.where(large | (near & meant)))
