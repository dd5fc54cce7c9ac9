"""Where the subject of a photo is, faces aside."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from lokogen.graphics.box import Box
from lokogen.pictures.photos.faces import Face
from lokogen.pictures.photos.framing import USUAL_FOCUS, Frame

_CELLS = 48
_AIR = 0.04  # round the subject, for ears and tails
_STRIKING = 0.2
_IN_FOCUS = 0.3  # of the sharpness of the faces


def subject_focus(image: Image.Image, frame: Frame) -> tuple[float, float]:
    """The focus that keeps most of what stands out, in a frame as large as this one."""
    interest = _interest(image)
    if interest.max() < 0.05:
        return USUAL_FOCUS
    left, top, right, bottom = frame.part
    across = _centre((interest**2).sum(axis=0).tolist(), right - left, lean=0)
    # An animal's head, or a tower's top, matters more than its feet.
    down = _centre((interest**2).sum(axis=1).tolist(), bottom - top, lean=0.5)
    return round(100 * across), round(100 * down)


def subject_beside(image: Image.Image, faces: Sequence[Face]) -> Box | None:
    """What stands out besides these people, in shares of the photo, if it is as large as a head.

    It has to be in focus: a blurred ground or a shadow on a wall is not what the photo is of.
    """
    striking = _interest(image) > _STRIKING
    y, x = (np.indices(striking.shape) + 0.5) / _CELLS
    sharpness, on_faces = _sharpness(image), np.zeros_like(striking)
    for face in (face.box for face in faces):
        near = face.grown(1 / _CELLS)
        on_faces |= (near.x < x) & (x < near.right) & (near.y < y) & (y < near.bottom)
        striking &= (abs(x - face.centre_x) > 1.8 * face.width) | (y < face.y - face.height)
    striking &= sharpness > _IN_FOCUS * np.median(sharpness[on_faces])
    if striking.mean() < max(0.01, 2 * max(f.box.width * f.box.height for f in faces)):
        return None
    (left, right), (top, bottom) = (np.percentile(each[striking], (3, 97)) for each in (x, y))
    return Box(float(left), float(top), float(right - left), float(bottom - top)).grown(_AIR)


def _sharpness(image: Image.Image) -> NDArray[np.int16]:
    """Gives each cell the steepest edge that is in it or beside it."""
    fine = image.resize((8 * _CELLS, 8 * _CELLS), Image.Resampling.BOX)
    edges = np.asarray(ImageChops.difference(fine, fine.filter(ImageFilter.BoxBlur(1))))
    cells = Image.fromarray(edges.reshape(_CELLS, 8, _CELLS, 8, 3).max(axis=(1, 3, 4)))
    return np.asarray(cells.filter(ImageFilter.MaxFilter(3)), dtype=np.int16)


def _interest(image: Image.Image) -> NDArray[np.float64]:
    """A subject has colours that the photo's rim lacks, and is sharper than its background."""
    small = image.resize((2 * _CELLS, 2 * _CELLS), Image.Resampling.BOX)
    sharp, soft = (
        np.asarray(each, dtype=np.int16) for each in (small, small.filter(ImageFilter.BoxBlur(2)))
    )
    rim = np.concatenate([soft[1, ::8], soft[::8, 1], soft[::8, -2], soft[-2, ::8]])
    red, green, blue = (np.abs(soft[::2, ::2, None, n] - rim[:, n]) for n in range(3))
    unlike = np.partition(red + green + blue, 5, axis=2)[..., 5]
    detail = np.abs(sharp - soft).sum(axis=2).reshape(_CELLS, 2, _CELLS, 2).mean(axis=(1, 3))
    return np.asarray((unlike / (unlike.max() + 30)) * (0.3 + detail / (detail.max() + 10)))


def _centre(weights: list[float], span: float, lean: float) -> float:
    """Finds the centre of the fullest span. `lean` is how much less the far end is worth."""
    cells, length = len(weights), max(1, round(span * len(weights)))
    best = max(
        range(cells - length + 1),
        key=lambda first: sum(weights[first : first + length]) * (1 - lean * first / cells),
    )
    # The subject is what lies in that span or just beside it.
    first, last = max(0, best - length // 3), best + length + length // 3
    shares = list(accumulate(weights[first:last]))
    start, end = (
        (first + next(n for n, share in enumerate(shares) if share >= part * shares[-1])) / cells
        for part in (0.02, 0.98)
    )
    middle = (start + end + 1 / cells) / 2
    if not lean:
        return middle
    # The focus stays near the usual one if that keeps the subject's foot. Its top is always kept.
    highest = max(USUAL_FOCUS[1] / 100, end + 2 * _AIR - span / 2)
    return min(middle, highest, max(0, start - 2 * _AIR) + span / 2)
