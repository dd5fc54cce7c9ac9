"""The digitally flat colour behind clip art."""

import cv2
import numpy as np

from . import rasters
from .rasters import Mask, Pixels

FLAT = 3  # levels of 255 that JPEG compression moves a flat colour by


def flat_backdrop(rgb: Pixels) -> Pixels | None:
    """The one colour that most of the picture's border has, if there is one."""
    ring = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]).astype(np.int16)
    colour = np.sort(ring, axis=0)[len(ring) // 2]
    off = rasters.strongest(np.abs(ring - colour))
    if (off <= FLAT).mean() < 0.7 or (off == 0).mean() < 0.55:
        return None
    # A thin frame round a photo is not a backdrop.
    if unlike(rgb[::4, ::4], colour, FLAT).mean() > 0.85:
        return None
    return np.asarray(colour, np.uint8)


def unlike(rgb: Pixels, colour: Pixels, levels: int) -> Mask:
    """The pixels that differ from the colour by more than `levels` in some channel."""
    middle = colour.astype(np.float64)
    return np.asarray(cv2.inRange(rgb, middle - levels, middle + levels) == 0)


def is_rectangle(subject: Mask) -> bool:
    """Whether the subject is a large rectangle, such as a sheet or a photo with margins."""
    points = cv2.findNonZero(subject.view(np.uint8))
    if points is None or len(points) < 0.25 * subject.size:
        return False
    width, height = cv2.minAreaRect(points)[1]
    return bool(rasters.filled(subject).sum() > 0.9 * width * height)


def is_flat_art(rgb: Pixels, colour: Pixels) -> bool:
    """Whether the subject is mostly areas of flat colour too, which crayon and paint never are."""
    subject = unlike(rgb, colour, 20)
    change = rasters.strongest(cv2.morphologyEx(rgb, cv2.MORPH_GRADIENT, rasters.square(1)))
    return bool((subject & (change <= 1)).sum() > 0.25 * subject.sum())
