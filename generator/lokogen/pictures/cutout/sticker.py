"""Cuts a sticker out of a whitened sheet, if nothing is the worse for it."""

import cv2
import numpy as np
from PIL import Image

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.rasters import Mask, Patches, Pixels
from lokogen.pictures.cutout.sheet import Sheet
from lokogen.pictures.cutout.silhouette import silhouette, with_rim

_CUTTING_SIZE = 400
_MOST_LOST = 0.02  # of all ink, which allows for specks
_MOST_PIECES = 6


def cut_out(colours: Pixels, sheet: Sheet) -> Image.Image | None:
    """Returns None if the sticker would lose ink or keep a shadow, or a scene fills the sheet."""
    edge = rasters.grown(~sheet.area | rasters.border(sheet.area, 1), 3) & sheet.area
    if sheet.marks[edge].mean() > 0.02 or _has_smudges(colours, sheet):
        return None
    shape = silhouette(_coarse(sheet.marks))
    kept = rasters.stretched(with_rim(shape), sheet.ink) > 0.5
    lost = sheet.depth[sheet.ink & ~kept].sum() / sheet.depth[sheet.ink].sum()
    if lost > _MOST_LOST or Patches(kept).count - 1 > _MOST_PIECES:
        return None
    return _sticker(colours, shape)


def cut_clip_art(rgb: Pixels, subject: Mask) -> Image.Image:
    """Clip art keeps its colours, and its outlines have no gaps to bridge."""
    colours = cv2.copyTo(rgb, subject.view(np.uint8), np.full_like(rgb, 255))
    return _sticker(colours, _coarse(subject))


def _has_smudges(colours: Pixels, sheet: Sheet) -> bool:
    """Whether much of the outline is pale grey with no edge, as what is left of a shadow is."""
    figure = rasters.filled(sheet.marks)
    outline = figure & ~rasters.worn(figure, 2)
    is_grey = rasters.tint(rasters.stretched(colours, figure)) < 30
    broad = rasters.grown(rasters.worn(sheet.marks, 5), 6)
    is_soft = rasters.change(sheet.depth, 3) < 2 * sheet.noise
    return bool((is_grey & broad & is_soft)[outline].mean() > 0.04)


def _coarse(mask: Mask) -> Mask:
    """The mask at the size for cutting, with even its thinnest lines."""
    return rasters.resized(mask.view(np.uint8) * np.uint8(255), _CUTTING_SIZE) > 0


def _sticker(colours: Pixels, shape: Mask) -> Image.Image:
    field = rasters.stretched(with_rim(shape), colours)
    # A steep ramp through the field's middle gives an edge about two pixels soft.
    steepness = max(2.0, rasters.extent(shape) * max(colours.shape) / max(shape.shape) / 130)
    alpha = cv2.addWeighted(
        field, 255 * steepness, field, 0, 128 - 128 * steepness, dtype=cv2.CV_8U
    )
    return Image.fromarray(cv2.merge([*cv2.split(colours), alpha]))
