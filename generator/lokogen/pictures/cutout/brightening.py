"""A drawing's colours as they would be in even white light, and strong enough to print small."""

import cv2
import numpy as np

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.rasters import Pixels
from lokogen.pictures.cutout.sheet import Sheet

LINE = 1 / 140  # of the drawing's longer side: about a quarter of a millimetre in a wagon
WANTED_DEPTH = 0.72
MOST_GAIN = 3.0


def restored(rgb: Pixels, sheet: Sheet) -> Pixels:
    """The picture with white paper and bolder marks.

    The work is done on pigment, which is what each channel lacks of white. Scaling all three
    channels of it alike leaves the hue as it is.
    """
    white = rasters.stretched(np.maximum(sheet.white, 1), rgb)
    pigment = cv2.bitwise_not(cv2.divide(rgb, white, scale=255))
    gain = rasters.stretched(cv2.convertScaleAbs(_gain(sheet), alpha=64), rgb)
    pigment = _scaled(pigment, gain)
    size = rasters.extent(sheet.marks) * max(rgb.shape) / max(sheet.marks.shape)
    return cv2.bitwise_not(_thickened(pigment, size, sheet))


def _gain(sheet: Sheet) -> Pixels:
    """A pale neighbourhood is strengthened more than a bold one, and paper and table not at all."""
    reach = max(2, round(max(sheet.depth.shape) / 120))
    peak = cv2.dilate(sheet.depth, rasters.square(reach))
    peak = np.maximum(cv2.blur(peak, (reach, reach)), 0.05)
    # Broad pale areas read well as they are; at a line's gain, pink would turn red.
    broad = cv2.morphologyEx(cv2.blur(sheet.depth, (3, 3)), cv2.MORPH_OPEN, rasters.square(reach))
    # Within them a dark dot must not hold the gain down, or it would sit in a pale square.
    peak = np.where(broad > 0.3, np.minimum(peak, broad + 0.06), peak)
    most = np.maximum(MOST_GAIN - 5 * cv2.blur(broad, (reach, reach)) / peak, 1.7)
    gain = np.clip((WANTED_DEPTH / peak) ** 0.85, 1.05, most)
    drawn = np.clip(cv2.dilate(sheet.depth, rasters.square(1)) / sheet.noise - 0.5, 0, 1)
    return np.asarray(np.where(rasters.grown(sheet.marks, 2), gain, 1) * drawn * sheet.area)


def _scaled(pigment: Pixels, gain: Pixels) -> Pixels:
    """Multiplies by `gain` 64ths, stopping where a channel would overflow and shift the hue."""
    limit = (255 * 64 / np.arange(256).clip(1)).clip(0, 255).astype(np.uint8)
    gain = np.minimum(gain, cv2.LUT(rasters.strongest(pigment), limit))
    return cv2.multiply(pigment, rasters.thrice(gain), scale=1 / 64)


def _thickened(pigment: Pixels, size: float, sheet: Sheet) -> Pixels:
    """Widens the lines that would be too fine to print, and leaves the others."""
    radius = round(LINE * size / 3.2)
    if radius < 1:
        return pigment
    amount = rasters.strongest(pigment)
    # The width of a line shows in how much of its depth survives a blur.
    window = (2 * round(LINE * size) + 1,) * 2
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
    peak = cv2.dilate(amount, disc)
    crowding = cv2.divide(cv2.dilate(cv2.blur(amount, window), disc), peak, scale=255)
    share = np.interp(np.arange(256), [100, 170], [255, 0]).astype(np.uint8)
    marks = rasters.stretched(sheet.marks.view(np.uint8), pigment)
    extra = cv2.subtract(cv2.dilate(cv2.copyTo(pigment, marks), disc), pigment)
    return cv2.add(
        pigment, cv2.multiply(extra, rasters.thrice(cv2.LUT(crowding, share)), scale=1 / 255)
    )
