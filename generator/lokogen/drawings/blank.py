"""How a sheet would look with nothing drawn on it, under the light that falls there."""

import cv2
import numpy as np

from . import rasters
from .rasters import Mask, Patches, Pixels
from .survey import FLOOR, Survey


def blank_sheet(survey: Survey, bare: Mask) -> Pixels:
    """The picture itself where it is bare, so that shadows stay sharp, and a guess elsewhere."""
    guess = np.exp(_light(survey, bare)) - FLOOR
    # Beside a shadow the guess comes out too dark: paper is never darker than what is drawn on it.
    guess *= rasters.thrice(np.maximum(rasters.strongest(survey.small / np.maximum(guess, 1)), 1))
    blank = rasters.stretched(cv2.convertScaleAbs(guess), survey.unlined)
    blank = cv2.copyTo(survey.unlined, survey.enlarged(bare, 200).view(np.uint8), blank)
    return _under_hatching(blank, survey.roughness, bare) if bare.any() else blank


def _light(survey: Survey, bare: Mask) -> Pixels:
    """The colour of the paper under the drawing too, with the edges of shadows in their places."""
    logs = survey.logs
    guess = rasters.spread(logs, bare)
    down, across = _slope(logs, 0), _slope(logs, 1)
    steepness = np.hypot(down, across)
    walls = rasters.grown(survey.crisp & rasters.grown(bare, 4), 1)
    # The guess blurs a shadow's edge, but still knows which way the light falls off.
    trend = np.gradient(rasters.blurred(rasters.average(guess), 3))
    falls_alike = down * trend[0] + across * trend[1] > 0.6 * steepness * np.hypot(*trend)
    soft = survey.steps & ~walls & falls_alike & (steepness > 0.02) & (np.hypot(*trend) > 0.003)
    edges = Patches(rasters.grown(soft, 5))
    crossing = edges.where(edges.overlap(soft & rasters.worn(bare, 6)) > 30)
    shadow = rasters.grown(soft & crossing, 1) & ~walls
    if not (shadow & ~bare).any():
        return guess
    outline = rasters.thrice(_summed(down * shadow, across * shadow))
    return np.asarray(outline + rasters.spread(logs - outline, bare & ~rasters.grown(shadow, 4)))


def _slope(logs: Pixels, axis: int) -> Pixels:
    """The change to the next pixel that all three channels share."""
    change = np.diff(logs, axis=axis, append=logs.take([-1], axis))
    shared = np.maximum(rasters.weakest(change), 0) + np.minimum(rasters.strongest(change), 0)
    usual = rasters.average(change)
    return np.asarray(np.where(np.abs(shared) > 0.6 * np.abs(usual), usual, shared))


def _summed(down: Pixels, across: Pixels) -> Pixels:
    """The surface whose slopes are nearest to these, by solving Poisson's equation."""
    height, width = down.shape
    bend = np.diff(down, axis=0, prepend=0) + np.diff(across, axis=1, prepend=0)
    # OpenCV's cosine transform takes only even sizes.
    bend = np.pad(bend, ((0, height % 2), (0, width % 2))).astype(np.float32)
    rows, columns = (2 * np.cos(np.pi * np.arange(side) / side) - 2 for side in bend.shape)
    weights = np.minimum(np.add.outer(rows, columns), -1e-5).astype(np.float32)
    return np.asarray(cv2.idct(cv2.dct(bend) / weights)[:height, :width])


def _under_hatching(blank: Pixels, roughness: Pixels, bare: Mask) -> Pixels:
    """Dense, pale crayon passes for shaded paper, so there the white is taken from further off."""
    grain = np.percentile(roughness[bare], 30)
    strokes = bare & (cv2.blur(roughness, (2, 2)) > 1.3 * grain + 0.12)
    strokes &= ~rasters.grown(roughness > 6, 1)  # a bold line is clear as it is
    crowded = cv2.blur(strokes.astype(np.float32), (11, 11))
    crowded -= np.median(crowded[bare])  # ruled paper has strokes everywhere
    small = rasters.stretched(cv2.blur(blank, (3, 3)), bare).astype(np.float32) + 1
    lift = cv2.morphologyEx(small, cv2.MORPH_CLOSE, rasters.square(12)) / small - 1
    # A deeper dip than pale crayon makes is a narrow shadow, such as an arm's.
    crowded *= ~rasters.grown(rasters.weakest(lift) > 0.16, 4)
    lift = np.clip(lift - 0.008, 0, 0.1) * rasters.thrice(np.clip(5 * crowded - 1.7, 0, 1))
    return cv2.multiply(blank, rasters.stretched(1 + lift, blank), dtype=cv2.CV_8U)
