"""Takes the paper away from a drawing, or the backdrop from clip art, and leaves a sticker."""

import cv2
import numpy as np
from PIL import Image

from . import rasters
from .backdrop import flat_backdrop, is_flat_art, is_rectangle, unlike
from .colours import restored
from .ink import find_ink
from .rasters import Mask, Patches, Pixels
from .shading import with_shading
from .silhouette import silhouette, with_rim

WORKING_SIZE = 700  # a pencil line still shows at this size
CUTTING_SIZE = 400
SMALLEST = 16


def cut_out(image: Image.Image) -> Image.Image:
    """The drawing with a white rim, as RGBA of the same size; all transparent if there is none."""
    rgb = np.asarray(image.convert("RGB"))
    small = rasters.shrunk(rgb, WORKING_SIZE)
    if min(small.shape[:2]) < SMALLEST:
        return _nothing(image)
    backdrop = flat_backdrop(small)
    if backdrop is not None and _is_clip_art(small, backdrop):
        return _cut_clip_art(rgb, backdrop) or _nothing(image)
    ink = find_ink(_at_working_size(small))
    if not ink.marks.any():
        return _nothing(image)
    ink = with_shading(ink)
    shape = silhouette(_coarse(ink.marks), ~_coarse(~ink.sheet))
    return _sticker(restored(rgb, ink), shape)


def _at_working_size(rgb: Pixels) -> Pixels:
    """Enlarges a small picture, since the widths of lines and noise are judged in pixels."""
    scale = max(1.0, 0.8 * WORKING_SIZE / max(rgb.shape))
    return cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)


def _nothing(image: Image.Image) -> Image.Image:
    return Image.new("RGBA", image.size, (255, 255, 255, 0))


def _is_clip_art(rgb: Pixels, backdrop: Pixels) -> bool:
    """A scanner makes paper flat white too, and a sheet may lie on a flat black ground."""
    if backdrop.min() > 235:
        return is_flat_art(rgb, backdrop)
    subject = unlike(rgb, backdrop, 24)
    pale = subject & (rasters.weakest(rgb) > 150)
    return not (pale.sum() > 0.6 * subject.sum() and is_rectangle(subject))


def _cut_clip_art(rgb: Pixels, backdrop: Pixels) -> Image.Image | None:
    """Clip art keeps its colours, and its outlines have no gaps to bridge."""
    patches = Patches(unlike(rgb, backdrop, 14))
    subject = patches.where(patches.areas > 0.00006 * patches.labels.size)
    if not subject.any():
        return None
    subject = rasters.filled(subject)
    if backdrop.min() < 235:
        # The outermost pixels are blended with the backdrop, and would show as a coloured fringe.
        inner = rasters.worn(subject, 1)
        fringe = rasters.grown(inner, 2) & ~inner & ~unlike(rgb, backdrop, 70)
        subject &= ~fringe
    colours = cv2.copyTo(rgb, subject.view(np.uint8), np.full_like(rgb, 255))
    return _sticker(colours, _coarse(subject))


def _coarse(mask: Mask) -> Mask:
    """The mask at the size for cutting, with even its thinnest lines."""
    return rasters.shrunk(mask.view(np.uint8) * np.uint8(255), CUTTING_SIZE) > 0


def _sticker(colours: Pixels, shape: Mask) -> Image.Image:
    field = rasters.stretched(with_rim(shape), colours)
    # A steep ramp through the field's middle gives an edge about two pixels soft.
    steepness = max(2.0, rasters.extent(shape) * max(colours.shape) / max(shape.shape) / 130)
    alpha = cv2.addWeighted(
        field, 255 * steepness, field, 0, 128 - 128 * steepness, dtype=cv2.CV_8U
    )
    return Image.fromarray(cv2.merge([*cv2.split(colours), alpha]))
