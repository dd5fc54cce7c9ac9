"""Which parts of a picture are bare paper, and how the light falls on them.

Light multiplies colours, so the comparisons here are of logarithms: a shadow lowers all three
channels by about the same step, and paint lowers them by different steps.
"""

from typing import NamedTuple

import cv2
import numpy as np

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.rasters import Mask, Patches, Pixels

SIZE = 240
_FLOOR = 6  # added before a logarithm is taken, so that the noise in black does not count
_DARKEST_PAPER = 70
_DEEPEST_SHADOW = 1.3
_NARROW = 8  # the radius of the widest dark thing that is never taken for a shadow


class Lighting(NamedTuple):
    """These arrays are at most `SIZE` pixels long."""

    paper: Mask  # the wide stretches of it, lit or shaded
    blank: Pixels  # the colour that bare paper has, or would have, at each pixel
    picture: Pixels
    is_white: bool  # as white paper is under some lamp, and neither pink nor sky blue


def find_lighting(rgb: Pixels) -> Lighting | None:
    """Returns None if nothing in the picture could be paper."""
    smoothed = cv2.blur(rasters.resized(rgb, 2 * SIZE), (2, 2))
    # Closing wipes out strokes, yet leaves the edge of a shadow exactly where it is.
    closed = rasters.closed(smoothed, 5)
    logs = np.log(rasters.resized(closed, SIZE).astype(np.float32) + _FLOOR)
    patches = Patches(~_steps(logs), connectivity=4)
    colours = np.stack([patches.means(logs[..., channel]) for channel in range(3)], axis=-1)
    main = _likeliest_paper(patches, colours)
    if main is None:
        return None
    paper = patches.labels == main
    hatched = _hatched(smoothed, closed, paper)
    paper |= _more_paper(patches, colours - colours[main], paper, hatched, _crisp(closed, logs))
    bare = paper & ~hatched & ~_washes(logs, paper)
    if not bare.any():
        return None
    # The edge of a shadow lies between two stretches of paper.
    between = rasters.closed(bare, 3) & ~hatched
    guess = rasters.spread(logs, bare)
    # Paper is never darker than what is drawn on it.
    guess += rasters.thrice(np.maximum(rasters.average(logs - guess), 0))
    blank = cv2.convertScaleAbs(np.exp(np.where(between[..., None], logs, guess)), beta=-_FLOOR)
    is_white = bool(_is_colour_of_light(colours[main], -0.3, 0.8) & _is_lit(colours[main]))
    return Lighting(
        paper, rasters.closed(blank, _NARROW), rasters.resized(smoothed, SIZE), is_white
    )


def _steps(logs: Pixels) -> Mask:
    """Finds where brightness or colour changes too quickly to be even light on one surface."""
    brightness = rasters.average(logs)
    other_tint = rasters.strongest(rasters.change(logs - rasters.thrice(brightness), 1))
    return rasters.closed((rasters.change(brightness, 1) > 0.055) | (other_tint > 0.035), 1)


def _likeliest_paper(patches: Patches, colours: Pixels) -> int | None:
    """The number of the patch that best combines being large, white and central."""
    height, width = patches.labels.shape
    central = np.outer(np.hanning(height) + 0.3, np.hanning(width) + 0.3)
    whiteness = np.exp(4 * (rasters.weakest(colours) - 5))
    fitting = _is_colour_of_light(colours, -0.5, 0.8) & (patches.areas > 0.02 * central.size)
    fitting &= _is_lit(colours)
    fitting |= patches.areas > 0.35 * central.size  # coloured paper
    scores = patches.means(central) * patches.areas * whiteness * fitting
    return int(np.argmax(scores)) if fitting.any() else None


def _is_lit(logs: Pixels) -> Mask:
    return np.asarray(rasters.strongest(logs) > np.log(_DARKEST_PAPER))


def _is_colour_of_light(logs: Pixels, coldest: float, warmest: float) -> Mask:
    """Lamps and daylight run from orange to pale blue, and are neither green nor purple."""
    red, green, blue = np.moveaxis(logs, -1, 0)
    warmth, greenness = red - blue, green - (red + blue) / 2
    is_tinted = np.abs(greenness - 0.12 * warmth) > 0.1 + 0.08 * np.abs(warmth)
    return np.asarray((warmth > coldest) & (warmth < warmest) & ~is_tinted)


def _could_be_shade(difference: Pixels, slack: float) -> Mask:
    """A shadow may be bluer or warmer than the lamp, the more so the deeper it is."""
    darker = np.maximum(-rasters.average(difference), 0)
    return np.asarray(rasters.tint(difference) < slack + 0.36 * darker)


def _hatched(smoothed: Pixels, closed: Pixels, paper: Mask) -> Mask:
    """Finds where strokes cover most of the paper, so that wiping them out leaves no true white."""
    below = rasters.strongest(cv2.divide(cv2.subtract(closed, smoothed), closed | 1, scale=255))
    usual = cv2.medianBlur(rasters.stretched(below, paper), 7)
    return rasters.grown(usual > 1.5 * np.percentile(usual[paper], 30) + 4, 1)


def _crisp(closed: Pixels, like: Pixels) -> Mask:
    """Finds edges that take most of their step at once, as paint's do and no shadow's."""
    near, wide = (rasters.strongest(rasters.change(closed, radius)) for radius in (1, 4))
    crisp = (near > 0.7 * wide) & (near > 10)
    return rasters.stretched(rasters.grown(crisp, 1).view(np.uint8), like) > 0


def _more_paper(patches: Patches, steps: Pixels, paper: Mask, hatched: Mask, crisp: Mask) -> Mask:
    """The patches that are as white as the main one, or are paper in another light."""
    darker = -rasters.average(steps)
    chosen = (rasters.tint(steps) < 0.12) & (darker < 0.08)
    chosen &= patches.areas > 0.002 * paper.size
    plain = (patches.overlap(hatched) < 0.5 * patches.areas) & (patches.areas > 0.01 * paper.size)
    plain &= _is_colour_of_light(steps, -0.5, 0.6) & (darker < _DEEPEST_SHADOW)
    # A shadow comes in from outside, unless the drawing cuts the phone's off from the arm's.
    is_phones = _could_be_shade(steps, 0.03) & (darker > 0.2) & (crisp.mean() > 0.005)
    plain &= (patches.overlap(_rim(paper)) > 12) | (darker < 0) | is_phones
    # A tall figure may part the sheet, so that its shaded half meets no other paper.
    may_be_parted = _could_be_shade(steps, 0.03) & (patches.areas > 0.08 * paper.size)
    waiting = list(np.flatnonzero(plain & ~chosen))
    paper = paper | patches.where(chosen)
    for number in waiting * 2:  # the heart of a shadow may lie beyond its fringe
        patch = patches.labels == number
        seam = rasters.grown(patch, 7) & rasters.grown(paper, 7) & ~patch & ~paper
        if crisp[seam].mean() < 0.25 if seam.sum() > SIZE / 8 else may_be_parted[number]:
            paper |= patch
    return paper


def _washes(logs: Pixels, paper: Mask) -> Mask:
    """Finds pale colour that fades into the paper with no step, and does not come from outside."""
    difference = logs - np.median(logs[paper], axis=0)
    tinted = Patches(paper & ~_could_be_shade(difference, 0.05))
    return rasters.grown(tinted.where(tinted.overlap(_rim(paper)) < 0.02 * tinted.areas), 2)


def _rim(paper: Mask) -> Mask:
    return np.asarray(~rasters.worn(rasters.hull(paper), 3) | rasters.border(paper, 3))
