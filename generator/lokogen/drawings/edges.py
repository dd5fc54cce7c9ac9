"""The four faint edges of a sheet that lies on a table as pale as itself."""

from itertools import product

import cv2
import numpy as np

from . import rasters
from .rasters import Mask, Pixels
from .survey import FLOOR

_PER_SIDE = 3  # lines that are tried


def is_on_a_sheet(rgb: Pixels, marks: Mask) -> bool:
    """Whether four straight edges go round the marks, and end where they meet."""
    edges = _edges(rgb) & ~rasters.grown(marks, 3)
    near, painted = rasters.grown(edges, 2), rasters.grown(marks, 4)
    for lines in product(*_lines_by_side(edges)):
        meetings = np.cross(lines, np.roll(lines, -1, axis=0))
        if np.abs(meetings[:, 2]).min() < 0.7:
            continue  # no sheet has so sharp a corner
        corners = meetings[:, :2] / meetings[:, 2:]
        if _is_outlined(corners, near, painted):
            sheet = cv2.fillConvexPoly(np.zeros(marks.shape, np.uint8), corners.astype("i"), (1,))
            if sheet.mean() > 0.25 and sheet[marks].mean() > 0.95:
                return True
    return False


def _edges(rgb: Pixels) -> Mask:
    """Those that stand clear of the picture's noise, and of the relief of snow or plaster."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    logs = np.log(rasters.blurred(grey, 1) + FLOOR)
    logs -= rasters.blurred(logs, 6)  # less the soft edges of shadows
    across, down = (cv2.Sobel(logs, cv2.CV_16S, n, 1 - n, scale=1000) for n in (1, 0))
    least = max(32, 2.5 * float(np.median(np.hypot(across[::4, ::4], down[::4, ::4]))))
    return np.asarray(cv2.Canny(across, down, least, 1.7 * least, L2gradient=True) > 0)


def _is_outlined(corners: Pixels, edges: Mask, painted: Mask) -> bool:
    """Paint may hide a part of an edge. Those of a door or of tiles run on past the corners."""
    sides = list(zip(corners, np.roll(corners, -1, axis=0), strict=True))
    inward = 0.06 * (corners.mean(axis=0) - corners)
    for (start, end), step in zip(sides, inward + np.roll(inward, -1, axis=0), strict=True):
        shown = _along(edges, start, end)
        if shown.mean() < 0.5 or (shown | _along(painted, start, end)).mean() < 0.8:
            return False
        if _along(edges, start + step, end + step).mean() > 0.5:  # the grain of the table
            return False
    ends = [each for start, end in sides for each in ((start, end), (end, start))]
    return sum(_along(edges, start, end, 1.02, 1.04).mean() > 0.7 for start, end in ends) <= 1


def _lines_by_side(edges: Mask) -> list[list[tuple[float, float, float]]]:
    """The clearest on each side of the middle, going round, as a, b and c of ax + by + c = 0."""
    found = cv2.HoughLines(edges.view(np.uint8), 2, np.pi / 360, min(edges.shape) // 4)
    height, width = edges.shape
    sides: list[list[tuple[float, float, float]]] = [[], [], [], []]
    taken: list[tuple[float, float]] = []
    for offset, angle in [] if found is None else found[:600, 0].tolist():
        cos, sin = np.cos(angle), np.sin(angle)
        away = offset - cos * width / 2 - sin * height / 2
        foot = away * cos, away * sin
        if abs(away) < 0.2 * min(edges.shape) or any(
            np.hypot(foot[0] - x, foot[1] - y) < 12 for x, y in taken
        ):
            continue
        taken.append(foot)
        sides[round(np.arctan2(foot[1], foot[0]) / (np.pi / 2)) % 4].append((cos, sin, -offset))
    return [lines[:_PER_SIDE] for lines in sides]


def _along(mask: Mask, start: Pixels, end: Pixels, first: float = 0, last: float = 1) -> Mask:
    """The mask on a stretch of the line that goes from 0 at `start` to 1 at `end`."""
    x, y = np.rint(start + np.linspace(first, last, 60)[:, None] * (end - start)).astype(int).T
    height, width = mask.shape
    return np.asarray(mask[y % height, x % width] & (x // width == 0) & (y // height == 0))
