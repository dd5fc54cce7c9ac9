"""Framing a photo on its people. Arithmetic only."""

from collections.abc import Sequence
from statistics import mean

from lokogen.deck.model import Fit, View
from lokogen.drawing.box import Box, enclosing
from lokogen.drawing.picture import Room
from lokogen.photos.faces import FAIRLY_SURE, Face
from lokogen.photos.framing import BLURRY_DPI, MM_PER_INCH, Size, base_scale, rounded_zoom

_FAR_BEHIND = 0.42  # of the nearest face's height; a baby's beside its father's is about 0.6
_SHARP_DPI = BLURRY_DPI * 1.12  # so that the next larger tile size still needs no warning
_CORNER = 0.28  # of the window's sides: the number and the symbol stand in its lower corners
# Round a face, in its heights: above, on each side and below.
_HEAD = (0.52, 0.22, 0.06)  # which is never cut
_ROOMY = (0.62, 0.36, 0.34)  # for hats and big hair, and to keep a chin clear of the number
_CLOSE = (0.54, 0.24, 0.1)  # for a driver
_UNSURE = (0.9, 0.7, 0.5)  # for what may be a pet, with its ears


def main_faces(faces: Sequence[Face]) -> list[Face]:
    """Those of the people that the photo is of, and not of passers-by."""
    sure = [face for face in faces if face.score >= FAIRLY_SURE] or list(faces)
    nearest = max(face.box.height for face in sure)
    return [face for face in faces if face.box.height >= _FAR_BEHIND * nearest]


def view_of(faces: Sequence[Face], size: Size, room: Room, zoom: float | None = None) -> View:
    """`size` is in pixels. With `zoom`, only the focus is chosen."""
    photo, window = Box(0, 0, *size), room.window
    boxes = [
        Box(f.box.x * size[0], f.box.y * size[1], f.box.width * size[0], f.box.height * size[1])
        for f in faces
    ]
    is_sure = max(face.score for face in faces) >= FAIRLY_SURE
    margins = _UNSURE if not is_sure else _CLOSE if room.close_up else _ROOMY
    heads, wanted = (_around(boxes, each, photo) for each in (_HEAD, margins))
    filling, fit = base_scale(size, window, Fit.CROP), None
    # Scales are in millimetres of print for a pixel.
    if zoom is not None:
        scale = filling * zoom
    elif not is_sure:  # it may be no face at all, so nothing is given up for it
        zoom, scale = 1, filling
    elif (scale := _fitting(heads, window)) >= filling:
        closest = min(_fitting(wanted, window), MM_PER_INCH / _SHARP_DPI)
        zoom = rounded_zoom(closest / filling)
        scale = filling * zoom
    else:  # the window's shape would cut a head, so the window gives way
        fit, whole = Fit.WHOLE, base_scale(size, window, Fit.WHOLE)
        zoom = rounded_zoom(scale / whole)
        scale = whole * zoom
    width, height = window[0] / scale, window[1] / scale
    eyes = mean(box.y + 0.4 * box.height for box in boxes)
    x = _holding(wanted.centre_x, width, (wanted.x, wanted.right), (heads.x, heads.right))
    stretches = [(wanted.y, wanted.bottom), (heads.y, heads.bottom)]
    if chins := [box.bottom for box in boxes if abs(box.centre_x - x) > (0.5 - _CORNER) * width]:
        stretches.insert(1, (heads.y, max(chins) + _CORNER * height))
    y = _holding(eyes + 0.1 * height, height, *stretches)
    focus = round(100 * x / size[0], 1), round(100 * y / size[1], 1)
    return View(focus=focus, zoom=zoom if zoom > 1 else None, fit=fit)


def _around(faces: Sequence[Box], margins: tuple[float, float, float], photo: Box) -> Box:
    """All the heads, as far as the photo has them."""
    above, beside, below = margins
    heads = enclosing(
        [
            Box(
                face.x - beside * face.height,
                face.y - above * face.height,
                face.width + 2 * beside * face.height,
                face.height * (1 + above + below),
            )
            for face in faces
        ]
    )
    x, y = max(0, heads.x), max(0, heads.y)
    right, bottom = min(photo.right, heads.right), min(photo.bottom, heads.bottom)
    return Box(x, y, max(1, right - x), max(1, bottom - y))


def _fitting(box: Box, window: Size) -> float:
    return min(window[0] / box.width, window[1] / box.height)


def _holding(centre: float, span: float, *stretches: tuple[float, float]) -> float:
    """The nearest centre for a span that holds each stretch. The last has the last word."""
    for start, end in stretches:
        if end - start > span:
            centre = (start + end) / 2
        else:
            centre = min(max(centre, end - span / 2), start + span / 2)
    return centre
