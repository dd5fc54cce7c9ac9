"""Small operations on arrays of pixels, which the other modules share."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs do not say which type of number comes back, so the names carry the meaning.
Pixels = NDArray[Any]
Mask = NDArray[Any]


def resized(pixels: Pixels, longest: int) -> Pixels:
    height, width = pixels.shape[:2]
    scale = longest / max(height, width)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    # Averaging by an odd ratio is slow, and needless when no pixel gets skipped.
    how = cv2.INTER_LINEAR if scale > 0.5 else cv2.INTER_AREA
    return cv2.resize(pixels, size, interpolation=how)


def stretched(pixels: Pixels, like: Pixels) -> Pixels:
    return cv2.resize(pixels, (like.shape[1], like.shape[0]), interpolation=cv2.INTER_LINEAR)


def stretched_mask(mask: Mask, like: Pixels) -> Mask:
    return stretched(mask.view(np.uint8) * np.uint8(255), like) > 127


def blurred(pixels: Pixels, sigma: float) -> Pixels:
    return cv2.GaussianBlur(pixels, (0, 0), sigma)


def square(radius: int) -> Pixels:
    return np.ones((2 * radius + 1, 2 * radius + 1), np.uint8)


def closed(pixels: Pixels, radius: int) -> Pixels:
    """Fills in dark marks, or holes in a mask, that are no wider than twice the radius."""
    if pixels.dtype == bool:
        return closed(pixels.view(np.uint8), radius) > 0
    # Without a margin, a shadow would grow paler towards the border.
    padded = cv2.copyMakeBorder(pixels, radius, radius, radius, radius, cv2.BORDER_REPLICATE)
    return cv2.morphologyEx(padded, cv2.MORPH_CLOSE, square(radius))[radius:-radius, radius:-radius]


def change(pixels: Pixels, radius: int) -> Pixels:
    """Measures the gap between the lowest and the highest value round each pixel."""
    return cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square(radius))


def strongest(pixels: Pixels) -> Pixels:
    """The highest of the three channels; many times faster than `max(axis=2)`."""
    return np.asarray(np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2]))


def weakest(pixels: Pixels) -> Pixels:
    return np.asarray(np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2]))


def average(pixels: Pixels) -> Pixels:
    return np.asarray((pixels[..., 0] + pixels[..., 1] + pixels[..., 2]) / 3)


def tint(pixels: Pixels) -> Pixels:
    return np.asarray(strongest(pixels) - weakest(pixels))


def thrice(plane: Pixels) -> Pixels:
    return cv2.merge([plane, plane, plane])


def distance_to(mask: Mask) -> Pixels:
    return cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 5)


def grown(mask: Mask, radius: float) -> Mask:
    if radius < 3:
        return cv2.dilate(mask.view(np.uint8), square(round(radius))) > 0
    return distance_to(mask) <= radius


def worn(mask: Mask, radius: float) -> Mask:
    """The mask without its outer `radius` pixels. The picture's border does not wear it."""
    return ~grown(~mask, radius)


def border(like: Pixels, width: int) -> Mask:
    ring = np.ones(like.shape[:2], bool)
    ring[width:-width, width:-width] = False
    return ring


def filled(mask: Mask) -> Mask:
    """The mask with all that it encloses."""
    outside = np.pad(mask.view(np.uint8), 1)
    cv2.floodFill(outside, None, (0, 0), (2,))
    return np.asarray(outside[1:-1, 1:-1] != 2)


def hull(mask: Mask) -> Mask:
    """The mask must not be empty."""
    outlines, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    corners = cv2.convexHull(np.concatenate(outlines))
    return cv2.fillConvexPoly(np.zeros(mask.shape, np.uint8), corners, (1,)) > 0


def extent(mask: Mask) -> int:
    """The longer side of the box round the mask."""
    return max(cv2.boundingRect(mask.view(np.uint8))[2:])


def spread(values: Pixels, known: Mask) -> Pixels:
    """Three channels of floats, continued smoothly from where they are known to everywhere."""
    weight = thrice(known.astype(np.float32))
    return _spread(values * weight, weight)


def _spread(weighted: Pixels, weight: Pixels) -> Pixels:
    here = weighted / np.maximum(weight, 1e-12)
    if max(weight.shape[:2]) <= 1:
        return np.asarray(here)
    around = stretched(_spread(_halved(weighted), _halved(weight)), weight)
    # Even a little that is known nearby says more than the average of a wider area.
    return np.asarray(around + (here - around) * np.minimum(weight * 12, 1))


def _halved(pixels: Pixels) -> Pixels:
    """`pyrDown` will not do: its grid is half a pixel off that of `stretched`, at every level."""
    height, width = pixels.shape[:2]
    return cv2.resize(cv2.blur(pixels, (3, 3)), ((width + 1) // 2, (height + 1) // 2))


class Patches:
    """The connected patches of a mask. Number 0 stands for everything else."""

    def __init__(self, mask: Mask, connectivity: int = 8) -> None:
        self.count, labels, stats, _ = cv2.connectedComponentsWithStats(
            mask.view(np.uint8), connectivity=connectivity
        )
        self.labels: Pixels = labels
        self.areas: Pixels = stats[:, cv2.CC_STAT_AREA].copy()
        self.areas[0] = 0
        self.lengths: Pixels = np.maximum(stats[:, cv2.CC_STAT_WIDTH], stats[:, cv2.CC_STAT_HEIGHT])

    def overlap(self, mask: Mask) -> Pixels:
        """How many pixels of each patch lie in the mask."""
        counts = np.bincount(self.labels[mask], minlength=self.count)
        counts[0] = 0
        return counts

    def means(self, plane: Pixels) -> Pixels:
        sums = np.bincount(self.labels.ravel(), plane.ravel(), self.count)
        sums[0] = 0
        return np.asarray(sums / np.maximum(self.areas, 1))

    def where(self, chosen: Mask) -> Mask:
        return np.asarray((chosen & (self.areas > 0)).take(self.labels))
