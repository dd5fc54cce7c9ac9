"""Framing a photo on its people. Arithmetic only."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import mean

from lokogen.deck import limits
from lokogen.deck.model import Fit, View
from lokogen.graphics.box import Box, enclosing
from lokogen.pictures.photos.faces import FAIRLY_SURE, Face
from lokogen.pictures.photos.framing import (
    BLURRY_DPI,
    MM_PER_INCH,
    Framing,
    Size,
    base_scale,
    is_covered,
)

_FAR_BEHIND = 0.42  # of the nearest face's height; a baby's beside its father's is about 0.6
_SHARP_DPI = BLURRY_DPI * 1.12  # so that the next larger tile size still needs no warning
# Round a face, in its heights: above, on each side and below.
_HEAD = (0.52, 0.22, 0.06)  # which is never cut
_ROOMY = (0.62, 0.36, 0.34)  # for hats and big hair, and to keep a chin clear of the number
_CLOSE = (0.54, 0.24, 0.1)  # for a driver
_UNSURE = (0.9, 0.7, 0.5)  # for what may be a pet, with its ears


def main_faces(faces: Sequence[Face]) -> list[Face]:
    """Keeps the faces of the people that the photo is of, and drops passers-by."""
    sure = [face for face in faces if face.score >= FAIRLY_SURE] or list(faces)
    nearest = max(face.box.height for face in sure)
    return [face for face in faces if face.box.height >= _FAR_BEHIND * nearest]


def view_of(faces: Sequence[Face], size: Size, framing: Framing, beside: Box | None = None) -> View:
    """The closest view with every head whole and no face covered, with or without a caption.

    `size` is in pixels. `beside` is what else the photo is of, in shares of it. What the deck
    says is kept, even if no such view is left.
    """
    room, asked, photo = framing.room, framing.view, Box(0, 0, *size)
    boxes = [face.box.scaled(*size) for face in faces]
    is_sure = max(face.score for face in faces) >= FAIRLY_SURE
    margins = _UNSURE if not is_sure else _CLOSE if room.close_up else _ROOMY
    heads, roomy = (_around(boxes, each, photo) for each in (_HEAD, margins))
    wanted = enclosing([roomy, beside.scaled(*size)]) if beside else roomy
    if asked.zoom or not is_sure:  # nothing is given up for what may be no face at all
        views: Iterable[View] = [asked]
    else:
        views = _from_close_to_far(wanted, size, framing)
    eyes = mean(box.y + 0.4 * box.height for box in boxes)
    for view in views:
        scale = base_scale(size, room.windows[0], view.fit) * (view.zoom or 1)
        span = room.windows[0][0] / scale, room.windows[0][1] / scale
        focused = [
            replace(view, focus=(_percent(x, size[0]), _percent(y, size[1])))
            for x, y in _foci(eyes, span, (wanted, roomy, heads))
        ]
        for each in focused:
            if _shows(boxes, heads, size, framing._replace(view=each)):
                return each
    return focused[0]


def _from_close_to_far(wanted: Box, size: Size, framing: Framing) -> Iterator[View]:
    """Yields ever wider views. Once the photo no longer fills the window, the window gives way."""
    asked, window = framing.view, framing.room.windows[0]
    filling, whole = (base_scale(size, window, fit) for fit in (Fit.CROP, Fit.WHOLE))
    # Scales are in millimetres of print for a pixel.
    closest = min(window[0] / wanted.width, window[1] / wanted.height, MM_PER_INCH / _SHARP_DPI)
    for zoom in _zooms(max(1, closest / filling), 1):
        yield replace(asked, zoom=zoom)
    if asked.fit is None:
        for zoom in _zooms(filling / whole, limits.ZOOM[0]):
            yield replace(asked, zoom=zoom, fit=Fit.WHOLE)


def _zooms(first: float, last: float) -> Iterator[float | None]:
    """Zooms go in twentieths, which are steps worth typing."""
    for twentieths in range(int(20 * min(first, limits.ZOOM[1])), int(20 * last) - 1, -1):
        yield None if twentieths == 20 else twentieths / 20


def _foci(eyes: float, span: Size, boxes: Sequence[Box]) -> list[tuple[float, float]]:
    """Lists the best middle for a frame round all the boxes, then others that hold the last box."""
    heads = boxes[-1]
    x = _holding(boxes[0].centre_x, span[0], *((box.x, box.right) for box in boxes))
    y = _holding(eyes + 0.1 * span[1], span[1], *((box.y, box.bottom) for box in boxes))
    # These move the heads to the top of the window, and to either side.
    down = heads.y + span[1] / 2 - y
    left, right = heads.right - span[0] / 2 - x, heads.x + span[0] / 2 - x
    moves = [(across, down * n / 4) for across in (0, left / 2, right / 2) for n in range(4)]
    return [(x + across, y + down) for across, down in sorted(moves, key=lambda m: math.hypot(*m))]


def _percent(place: float, side: float) -> float:
    return round(min(100, max(0, 100 * place / side)), 1)


def _shows(faces: Sequence[Box], heads: Box, size: Size, framing: Framing) -> bool:
    for window in framing.room.windows:
        frame = framing._replace(room=framing.room._replace(window=window)).in_window(size)
        left, top, right, bottom = frame.part
        part = Box(left, top, right - left, bottom - top).scaled(*size)
        both = enclosing([part, heads])
        if max(both.width / part.width, both.height / part.height) > 1.002:  # for rounding
            return False
        pane, scale = Box(0, 0, *window).hanging(frame.share), frame.size[0] / part.width
        pane = pane.holding(*frame.size)
        printed = (
            face.moved(-part.x, -part.y).scaled(scale, scale).moved(pane.x, pane.y)
            for face in faces
        )
        if any(is_covered(face, framing.room.covered) for face in printed):
            return False
    return True


def _around(faces: Sequence[Box], margins: tuple[float, float, float], photo: Box) -> Box:
    """Returns a box round all the heads, as far as the photo has them."""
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


def _holding(centre: float, span: float, *stretches: tuple[float, float]) -> float:
    """Finds the nearest centre for a span that holds each stretch. The last stretch counts most."""
    for start, end in stretches:
        if end - start > span:
            centre = (start + end) / 2
        else:
            centre = min(max(centre, end - span / 2), start + span / 2)
    return centre
