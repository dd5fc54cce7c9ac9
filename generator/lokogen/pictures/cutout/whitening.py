"""What becomes of a picture that may be a drawing. A doubt costs beauty, and never ink."""

from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from lokogen.deck.model import Fit
from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.backdrop import WHITISH, clip_art_in, without_mount
from lokogen.pictures.cutout.brightening import restored
from lokogen.pictures.cutout.lighting import Lighting, find_lighting
from lokogen.pictures.cutout.rasters import Pixels
from lokogen.pictures.cutout.recognition import is_drawing, is_in_strokes
from lokogen.pictures.cutout.sheet import Sheet, find_sheet
from lokogen.pictures.cutout.sticker import cut_clip_art, cut_out

_SMALLEST = 16
_MARGIN = 0.03  # round the marks, of their longer side


class Whitened(NamedTuple):
    fit: Fit  # `cutout` or `paper`
    image: Image.Image  # trimmed, and with the pixels that the picture had
    is_in_strokes: bool  # which a photo of someone before a white wall is not


def may_be_paper(image: Image.Image) -> bool:
    """A quick look for a wide, even area with marks on it, which most photos lack."""
    rgb = np.asarray(image)
    lighting = _lighting(rgb)
    if lighting is None or lighting.paper.mean() < 0.12:
        return False
    unlike_paper = rasters.strongest(cv2.absdiff(rgb, rasters.stretched(lighting.blank, rgb))) > 12
    around = rasters.stretched_mask(rasters.hull(lighting.paper), rgb)
    return bool(unlike_paper[around].mean() > 0.001)


def whitened(image: Image.Image, wanted: Fit | None) -> Whitened | None:
    """Whitens as `wanted`, or else in the next plainer way. Returns None to leave a picture be.

    With nothing wanted, it takes more to show that the picture is a drawing.
    """
    rgb = without_mount(np.asarray(image))
    subject = None if wanted is Fit.PAPER else clip_art_in(rgb)
    if subject is not None and (wanted or np.median(rgb[~subject], axis=0).min() > WHITISH):
        return Whitened(Fit.CUTOUT, cut_clip_art(rgb, subject), False)
    lighting = _lighting(rgb)
    if lighting is None:
        return None
    sheet = find_sheet(rgb, lighting)
    if not sheet.marks.any() or not is_drawing(rgb, lighting, sheet, told=bool(wanted)):
        return None
    colours = restored(rgb, sheet)
    in_strokes = is_in_strokes(sheet)
    may_cut = wanted is Fit.CUTOUT or (wanted is None and in_strokes)
    if may_cut and (sticker := cut_out(colours, sheet)):
        return Whitened(Fit.CUTOUT, sticker, in_strokes)
    return Whitened(Fit.PAPER, _trimmed(colours, sheet), in_strokes)


def _lighting(rgb: Pixels) -> Lighting | None:
    return find_lighting(rgb) if min(rgb.shape[:2]) >= _SMALLEST else None


def _trimmed(colours: Pixels, sheet: Sheet) -> Image.Image:
    around = rasters.grown(sheet.marks, _MARGIN * rasters.extent(sheet.marks)) & sheet.area
    x, y, width, height = cv2.boundingRect(rasters.stretched_mask(around, colours).view(np.uint8))
    return Image.fromarray(colours[y : y + height, x : x + width])
