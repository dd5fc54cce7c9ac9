"""The shape of a whole sheet, worked out from the bare paper that shows."""

import cv2
import numpy as np

from . import rasters
from .rasters import Mask, Patches, Pixels
from .survey import FLOOR, Survey, is_yellow


def sheet_round(paper: Mask, shade: Mask, survey: Survey) -> Mask:
    """The hull of the paper, and any paint that fills its corners or runs out of the picture."""
    hull = hull_of(_without_stubs(paper))
    beyond = Patches(~hull)
    boundary = rasters.grown(hull, 1)
    # Bare paper runs along a true edge of the sheet; elsewhere the hull only cuts across paint.
    across_paint = beyond.overlap(boundary & rasters.grown(paper, 4)) < 0.45 * beyond.overlap(
        boundary
    )
    painted = across_paint & (beyond.overlap(shade) < 0.5 * beyond.areas)
    running_out = beyond.where(painted & (beyond.areas < 0.3 * hull.size))
    corners = _painted_corners(hull, paper, survey.logs)
    return np.asarray(hull | running_out | corners | _suns(hull, paper, survey))


def _suns(hull: Mask, paper: Mask, survey: Survey) -> Mask:
    """Yellow that starts on the paper and runs on to its edge, unless the table is yellow too."""
    white = rasters.spread(survey.logs, rasters.worn(paper, 4))
    yellow = is_yellow(np.log(survey.drawn + FLOOR) - white, 0.09)
    patches = Patches(rasters.filled(rasters.worn(rasters.grown(yellow, 2), 2)))
    suns = (patches.overlap(hull) > 0.1 * patches.areas) & (patches.areas > 0.002 * hull.size)
    suns &= patches.lengths < 0.35 * max(hull.shape)
    found = patches.where(suns)
    return np.asarray(found & ((yellow & ~hull & ~found).sum() < 0.01 * hull.size))


def _painted_corners(hull: Mask, paper: Mask, logs: Pixels) -> Mask:
    """What a four-sided sheet has beyond the hull, where that is not the table: mostly a sun."""
    points = cv2.convexHull(cv2.findNonZero(hull.view(np.uint8)))
    if len(points) <= 4:
        return np.zeros_like(hull)
    quad = cv2.approxPolyN(points, 4).astype(np.int32)
    whole = cv2.fillConvexPoly(np.zeros(hull.shape, np.uint8), quad, (1,)) > 0
    corners = Patches(rasters.worn(whole, 1) & ~hull)
    shares = corners.areas / hull.sum()
    painted = (shares > 0.004) & (shares < 0.1)
    table = ~rasters.grown(whole, 2)
    for number in np.flatnonzero(painted):
        corner = corners.labels == number
        colour = np.median(logs[corner], axis=0)
        outside = table & rasters.grown(corner, 8)
        redness = (logs[corner] - colour) @ np.array([1, -1, 0])
        if np.percentile(np.abs(redness), 85) > 0.18:
            # A sun is of one hue, however it is shaded; a piece of patterned cloth is not.
            painted[number] = False
        elif outside.any():
            # Where a corner is torn off or held down by a thumb, the same colour goes on outside.
            painted[number] = (np.abs(logs[outside] - colour).max(axis=1) < 0.1).mean() < 0.15
        else:
            # In the picture's own corner, only a colour brighter than wood or skin is paint.
            step = colour - np.median(rasters.spread(logs, paper)[corner], axis=0)
            painted[number] = step.max() > -0.09 and np.ptp(step) > 0.2
    return corners.where(painted)


def _without_stubs(paper: Mask) -> Mask:
    """Drops the white bits of a patterned cloth that touch the sheet, but not narrow margins."""
    broad = rasters.grown(rasters.worn(paper, 8), 9) & paper
    rest = Patches(paper & ~broad)
    return np.asarray(broad | rest.where(rest.lengths > 0.15 * max(paper.shape)))


def rim_of(paper: Mask) -> Mask:
    hull = hull_of(_without_stubs(paper))
    return np.asarray(~rasters.worn(hull, 3) | rasters.border(hull, 3))


def hull_of(mask: Mask) -> Mask:
    outlines, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not outlines:
        return np.ones_like(mask)
    hull = np.zeros(mask.shape, np.uint8)
    cv2.fillConvexPoly(hull, cv2.convexHull(np.concatenate(outlines)), (1,))
    return hull > 0
