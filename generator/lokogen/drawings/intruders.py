"""What reaches on to a sheet from outside it, and so was not drawn."""

import numpy as np

from . import rasters
from .rasters import Mask, Patches, Pixels
from .survey import FLOOR, is_yellow


def without_intruders(marks: Mask, rgb: Pixels, white: Pixels, sheet: Mask) -> Mask:
    """The marks less slivers of the table and fingers. A sun at the edge is neither."""
    kept = _without_fingers(_without_table(marks, rgb, sheet), rgb, white, sheet)
    dropped = Patches(rasters.grown(marks & ~kept, 2))
    suns = dropped.lengths < 0.3 * max(marks.shape)
    for number in np.flatnonzero(suns & (dropped.areas > 0)):
        group = marks & (dropped.labels == number)
        colour, paper = (np.median(each[group], axis=0) + FLOOR for each in (rgb, white))
        suns[number] = is_yellow(np.log(colour / paper))
    return _without_hem(kept | (marks & dropped.where(suns)), sheet)


def _without_hem(marks: Mask, sheet: Mask) -> Mask:
    """Drops a thread of table along the sheet's edge, though the drawing may touch it."""
    width = 0.009 * max(marks.shape)
    inner = marks & rasters.worn(sheet, width)
    return np.asarray(marks & rasters.grown(inner, 1.5 * width))


def _without_table(marks: Mask, rgb: Pixels, sheet: Mask) -> Mask:
    """Drops slivers of the table that were taken for sheet. Their colour goes on past its edge."""
    inset, groups = rasters.distance_to(~sheet), Patches(rasters.grown(marks, 2) & sheet)
    contacts = groups.overlap(inset < 1.5)
    slivers = contacts > 0.04 * max(marks.shape)
    for number in np.flatnonzero(slivers):
        group = groups.labels == number
        is_thin = inset[group].max() < min(contacts[number] / 3, 0.2 * max(marks.shape))
        slivers[number] = is_thin and _goes_on(group & (inset < 1.5), marks, rgb, sheet)
    return np.asarray(marks & ~groups.where(slivers))


def _without_fingers(marks: Mask, rgb: Pixels, white: Pixels, sheet: Mask) -> Mask:
    """Drops whatever holds the sheet down: solid, short, and apart from the drawing."""
    size = max(marks.shape)
    groups = Patches(rasters.grown(marks, 2) & sheet)
    edge, frame = rasters.grown(~sheet, 1), rasters.border(sheet, 2)
    held = groups.overlap(edge | frame) > 0.01 * size
    held &= groups.lengths < min(0.3 * size, 0.7 * groups.lengths[1:].max(initial=0))
    if not held.any():
        return marks
    solid = rasters.grown(rasters.worn(marks | ~sheet, 0.008 * size), 0.008 * size + 1)
    held &= groups.overlap(marks & solid) > 0.8 * groups.overlap(marks)
    for number in np.flatnonzero(held):
        group = groups.labels == number
        if (group & edge).sum() > (group & frame).sum():
            held[number] = _goes_on(group & edge, marks, rgb, sheet)
        else:
            held[number] = _is_skin(rgb[group & marks] / np.maximum(white[group & marks], 1))
    return np.asarray(marks & ~groups.where(held))


def _goes_on(contact: Mask, marks: Mask, rgb: Pixels, sheet: Mask) -> bool:
    """Whether the colour is the same on both sides of this stretch of the sheet's edge."""
    near = rasters.grown(contact, 6)
    inside, outside = rgb[near & marks], rgb[near & ~sheet]
    step = np.log((np.median(inside, axis=0) + FLOOR) / (np.median(outside, axis=0) + FLOOR))
    return bool(np.abs(step).max() < 0.2)


def _is_skin(colours: Pixels) -> bool:
    """Skin, fair or dark, has a hue between red and orange, and is duller than a painted sun."""
    red, green, blue = np.median(colours, axis=0)
    return bool(0.3 * red < blue < 0.85 * red and 0.1 < (green - blue) / (red - blue) < 0.62)
