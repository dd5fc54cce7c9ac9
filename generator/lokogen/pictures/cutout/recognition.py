"""Tells a sheet with a drawing on it from a photo with a wall, snow or the sky in it."""

import cv2
import numpy as np

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.lighting import Lighting
from lokogen.pictures.cutout.rasters import Mask, Patches, Pixels
from lokogen.pictures.cutout.sheet import Sheet

_DARKEST_COLOURED_PAPER = 150


def is_drawing(rgb: Pixels, lighting: Lighting, sheet: Sheet, *, told: bool) -> bool:
    """Less evidence is needed if the user has `told` us that the picture is a drawing."""
    around = rasters.stretched_mask(rasters.hull(lighting.paper), sheet.area)
    bare = ~rasters.grown(sheet.marks, 3) & sheet.area
    # Sky or a wall lies along one side of a photo, whereas a sheet goes all round its drawing.
    goes_round = (
        around.mean() > 0.7 * sheet.area.mean() or around[rasters.border(bare, 2)].mean() < 0.1
    )
    is_sheet = goes_round and bare[around].mean() > 0.4 and bare.mean() > 0.12
    if _shines(lighting) and not (is_sheet and is_in_strokes(sheet)):
        return False
    if not told:
        is_plain = is_in_strokes(sheet, 0.8) or _is_flat(lighting, bare)
        return bool(is_sheet and lighting.is_white and is_plain)
    if not lighting.is_white:  # on dark paper, it is the white chalk that would be lost
        return bool(
            is_sheet and np.median(rasters.strongest(sheet.white)) > _DARKEST_COLOURED_PAPER
        )
    return bool(is_sheet or (bare.mean() > 0.1 and sheet.noise < 0.07 and _is_luminous(rgb, sheet)))


def is_in_strokes(sheet: Sheet, share: float = 0.3) -> bool:
    """Tells whether that share of the marks is narrow. Photographed things are solid."""
    narrow = cv2.morphologyEx(sheet.depth, cv2.MORPH_TOPHAT, rasters.square(8))
    return bool((narrow > 0.5 * sheet.depth)[sheet.marks].mean() > share)


def _is_flat(lighting: Lighting, bare: Mask) -> bool:
    """Paper is flat, whereas snow, cloth and plaster have relief."""
    grey = rasters.closed(cv2.cvtColor(lighting.picture, cv2.COLOR_RGB2GRAY), 1)
    relief = cv2.absdiff(grey, cv2.medianBlur(grey, 15)) > 0.012 * grey + 1
    on_paper = relief[rasters.stretched_mask(bare, grey)]
    return bool(on_paper.sum() < 0.1 * on_paper.size)


def _shines(lighting: Lighting) -> bool:
    """Whether something broad in the middle is brighter than the paper, as nothing drawn is."""
    grey = cv2.cvtColor(lighting.picture, cv2.COLOR_RGB2GRAY)
    white = cv2.morphologyEx(
        cv2.cvtColor(lighting.blank, cv2.COLOR_RGB2GRAY), cv2.MORPH_OPEN, rasters.square(25)
    )
    around = rasters.hull(lighting.paper)
    spots = Patches(grey > np.maximum(1.12 * white, 1.05 * white[around].max()))
    inland = spots.overlap(~rasters.worn(around, 6) | rasters.border(grey, 6)) == 0
    return bool(spots.where(inland).mean() > 0.005)


def _is_luminous(rgb: Pixels, sheet: Sheet) -> bool:
    """Crayon and paint let the paper shine through, whereas things have shaded sides."""
    light = cv2.divide(rasters.stretched(rgb, sheet.white), np.maximum(sheet.white, 1), scale=100)
    return bool(np.percentile(rasters.strongest(light)[sheet.marks], 35) > 55)
