"""The digitally flat colour behind clip art, or round a picture of a sheet."""

import cv2
import numpy as np

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.rasters import Mask, Patches, Pixels

FLAT = 3  # levels of 255 that JPEG compression moves a flat colour by
WHITISH = 235


def flat_backdrop(rgb: Pixels) -> Pixels | None:
    """The one colour that most of the picture's border has, if there is one."""
    ring = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]).astype(np.int16)
    colour = np.sort(ring, axis=0)[len(ring) // 2]
    off = rasters.strongest(np.abs(ring - colour))
    if (off <= FLAT).mean() < 0.7 or (off == 0).mean() < 0.55:
        return None
    return np.asarray(colour, np.uint8)


def unlike(rgb: Pixels, colour: Pixels, levels: int) -> Mask:
    """The pixels that differ from the colour by more than `levels` in some channel."""
    middle = colour.astype(np.float64)
    return np.asarray(cv2.inRange(rgb, middle - levels, middle + levels) == 0)


def without_mount(rgb: Pixels) -> Pixels:
    """The picture that has been pasted on a flat page, or else all of it."""
    backdrop = flat_backdrop(rgb)
    if backdrop is None:
        return rgb
    inner = unlike(rgb, backdrop, 2 * FLAT + 2)
    x, y, width, height = cv2.boundingRect(inner.view(np.uint8))
    if min(width, height) < 50 or inner.sum() < 0.95 * width * height:
        return rgb
    return rgb[y + 2 : y + height - 2, x + 2 : x + width - 2]


def clip_art_in(rgb: Pixels) -> Mask | None:
    """Finds the subject, if it is mostly flat colour too, which crayon and paint never are."""
    backdrop = flat_backdrop(rgb)
    if backdrop is None:
        return None
    differing = unlike(rgb, backdrop, 14)
    flat = differing & (rasters.strongest(rasters.change(rgb, 1)) <= 1)
    if flat.sum() <= 0.25 * differing.sum():
        return None
    patches = Patches(differing)
    subject = rasters.filled(patches.where(patches.areas > 0.00006 * differing.size))
    if backdrop.min() < WHITISH:
        # The outermost pixels are blended with the backdrop, and would show as a coloured fringe.
        inner = rasters.worn(subject, 1)
        subject &= ~(rasters.grown(inner, 2) & ~inner & ~unlike(rgb, backdrop, 70))
    return subject if subject.any() else None
