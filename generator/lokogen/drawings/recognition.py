"""Tells drawings and clip art from photos.

When in doubt a picture is a photo: a drawing shown with its paper is only plain, whereas a photo
with its snow cut away is ruined.
"""

from dataclasses import dataclass, replace
from enum import Enum

import cv2
import numpy as np
from PIL import Image

from . import rasters
from .backdrop import flat_backdrop, is_flat_art, is_rectangle, unlike
from .edges import is_on_a_sheet
from .ink import Ink, find_ink
from .rasters import Mask, Patches, Pixels
from .strokes import enclosed_share, is_handiwork


class Sort(Enum):
    DRAWING = "drawing"
    CLIP_ART = "clip art"
    PHOTO = "photo"


@dataclass(frozen=True)
class Finding:
    sort: Sort
    # Round a figure alone on a plain ground, which may yet be a drawing: its left, top, right and
    # bottom, in shares of the picture.
    figure: tuple[float, float, float, float] | None = None


def recognise(image: Image.Image) -> Finding:
    """What sort of picture this is. It is meant for RGB of at most 480 pixels a side."""
    if min(image.size) < 16:
        return Finding(Sort.PHOTO)
    rgb = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    backdrop = flat_backdrop(rgb)
    if backdrop is not None and not unlike(rgb, backdrop, 14).any():
        return Finding(Sort.PHOTO)
    if backdrop is not None and is_flat_art(rgb, backdrop):
        return Finding(Sort.CLIP_ART)
    ink = _ink_on_paper(rgb)
    if ink and _is_drawn(rgb, ink):
        return Finding(Sort.DRAWING)
    if backdrop is not None and not is_rectangle(unlike(rgb, backdrop, 24)):
        return Finding(Sort.CLIP_ART)
    if not ink or ink.sheet.mean() < (0.3 if _is_whole_sheet(ink.sheet) else 0.7):
        return Finding(Sort.PHOTO)
    x, y, width, height = cv2.boundingRect(ink.marks.view(np.uint8))
    across, down = image.size
    return Finding(Sort.PHOTO, (x / across, y / down, (x + width) / across, (y + height) / down))


def _ink_on_paper(rgb: Pixels) -> Ink | None:
    """The marks, if they make something sizeable on a ground that could be paper."""
    if not _may_show_paper(rgb):
        return None
    ink = find_ink(rgb)
    is_sizeable = rasters.extent(ink.marks) > 0.2 * rasters.extent(ink.sheet)
    return ink if is_sizeable and _is_clean_paper(rgb, ink) else None


def _may_show_paper(rgb: Pixels) -> bool:
    """A quick look for a wide area that is even but for thin lines, which most photos lack."""
    grey = cv2.resize(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), (240, 240))
    grey = cv2.resize(grey, (120, 120), interpolation=cv2.INTER_AREA)
    unlined = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, rasters.square(2))
    even = cv2.morphologyEx(unlined, cv2.MORPH_GRADIENT, rasters.square(1)) <= 4
    paper = (even & (unlined > max(70, 0.45 * int(unlined.max()))))[12:-12, 12:-12]
    lines = (cv2.subtract(unlined, grey) > 5)[12:-12, 12:-12]
    if paper.mean() > 0.25 and (paper & lines).mean() > 0.002:
        return True
    # A brush may leave no thin line, but then the even area goes all round what it painted.
    return bool(paper[rasters.border(paper, 2)].mean() > 0.6)


def _is_drawn(rgb: Pixels, ink: Ink) -> bool:
    """Whether the marks make a picture that somebody drew."""
    if _is_print(ink):
        return False
    # Things in a photo run out of the frame; of a drawing, only the odd line does.
    whole, contained = _is_whole_sheet(ink.sheet), _marked_edge(ink) <= 0.12
    if ink.sheet.mean() < 0.28:  # it may be a window, or the door of a fridge
        return contained and _has_clear_strokes(rgb, ink)
    if contained:
        # Solid paint or the palest crayon could be anything, but for the sheet that it is on.
        drawn = whole or _has_clear_strokes(rgb, ink)
    else:
        likely = whole or (_marked_edge(ink) < 0.3 and enclosed_share(ink.marks) > 0.25)
        drawn = (likely and _has_clear_strokes(rgb, ink)) or _is_drawn_in_the_middle(rgb, ink)
    return drawn or is_on_a_sheet(rgb, ink.marks)


def _is_drawn_in_the_middle(rgb: Pixels, ink: Ink) -> bool:
    """Whether a drawing stands between the strips of grass and sky that run along the edges."""
    sheet = ink.sheet & ~_margin(ink.sheet, 0.12 * min(ink.sheet.shape))
    middle = replace(ink, sheet=sheet, marks=ink.marks & sheet)
    if rasters.extent(middle.marks) < 0.3 * max(rgb.shape) or _marked_edge(middle) > 0.2:
        return False
    return _has_clear_strokes(rgb, middle)


def _has_clear_strokes(rgb: Pixels, ink: Ink) -> bool:
    return ink.boldest >= 0.12 and is_handiwork(rgb, ink)


def _marked_edge(ink: Ink) -> float:
    """How much of the sheet's edge is marked."""
    return float(ink.marks[_margin(ink.sheet, 5)].mean())


def _margin(sheet: Mask, width: float) -> Mask:
    return np.asarray(rasters.grown(~sheet | rasters.border(sheet, 1), width) & sheet)


def _is_clean_paper(rgb: Pixels, ink: Ink) -> bool:
    """Paper is bright and featureless; snow, cloth and plaster have relief."""
    bare, whole = ink.sheet & ~rasters.grown(ink.marks, 4), _is_whole_sheet(ink.sheet)
    if ink.sheet.mean() < (0.15 if whole else 0.35) or bare.sum() < 0.45 * ink.sheet.sum():
        return False
    # Nothing drawn is brighter than paper in full light, but things with highlights are.
    figure = rasters.filled(rasters.grown(ink.marks, 4))
    around = bare & ~figure
    ground = around if around.sum() > 0.3 * bare.sum() else bare
    lit = np.percentile(ink.white[ground][::7], 98, axis=0).astype(np.int16)
    if (rasters.strongest(rgb - lit) > 12)[figure].mean() > 0.015:
        return False
    bright = np.percentile(rasters.strongest(ink.white)[bare][::7], 80) > 145
    # What is much darker than relief, and yet no mark, is a thumb or a sliver of the table.
    relief = (ink.depth[bare] > 0.6 * ink.noise) & (ink.depth[bare] < 4 * ink.noise)
    return bool(bright and relief.mean() < (0.16 if whole else 0.055))


def _is_whole_sheet(sheet: Mask) -> bool:
    """Whether the table shows all round it, and it has four sides, unlike a plate."""
    if sheet[rasters.border(sheet, 2)].any():
        return False
    hull = cv2.convexHull(cv2.findNonZero(sheet.view(np.uint8)))
    return len(hull) >= 4 and bool(sheet.sum() > 0.9 * cv2.contourArea(cv2.approxPolyN(hull, 4)))


def _is_print(ink: Ink) -> bool:
    """Letters make far more separate marks than a child does."""
    level = 0.4 * ink.boldest
    pieces = Patches(ink.marks & (ink.depth > level))
    small = (pieces.areas > 3) & (pieces.lengths < 0.2 * max(ink.marks.shape))
    return bool(small.sum() > 70 and pieces.areas[small].sum() > 0.4 * pieces.areas.sum())
