"""This arithmetic finds the part of a photo to send, and the view that shows it as before."""

import math

from lokogen.deck import limits
from lokogen.deck.model import Fit, View
from lokogen.graphics.figure import Bounds
from lokogen.pictures.photos.framing import USUAL_FOCUS, Frame, Framing, Size, base_scale

_SLACK = 0.002


def cut_for_any_caption(size: Size, framing: Framing) -> tuple[Bounds, View]:
    """The part holds what the tile shows with a caption and without, if a view can show both."""
    frames, view, plain = _frames(size, framing), framing.view, framing.room.windows[0]
    lefts, tops, rights, bottoms = zip(*(frame.part for frame in frames), strict=True)
    part = left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    cut = size[0] * (right - left), size[1] * (bottom - top)
    x, y = view.focus or USUAL_FOCUS
    focus = _percent(x, left, right), _percent(y, top, bottom)
    scale = base_scale(size, plain, view.fit) * (view.zoom or 1)
    for fit in (view.fit, None):
        zoom = round(scale / base_scale(cut, plain, fit), 4)
        new = View(focus, None if zoom == 1 else zoom, fit=fit)
        again = _frames(cut, framing._replace(view=new))
        is_alike = all(_is_same(*pair, part) for pair in zip(frames, again, strict=True))
        if is_alike and limits.ZOOM[0] <= zoom <= limits.ZOOM[1]:
            return part, new
    return cut_as_shown(size, framing)


def cut_as_shown(size: Size, framing: Framing) -> tuple[Bounds, View]:
    """The part is just what the tile shows now, so photos that share a tile can share the view."""
    frame = framing.in_window(size)
    return frame.part, View(zoom=frame.share if frame.share < 1 else None, fit=Fit.WHOLE)


def _frames(size: Size, framing: Framing) -> list[Frame]:
    rooms = (framing.room._replace(window=window) for window in framing.room.windows)
    return [framing._replace(room=room).in_window(size) for room in rooms]


def _percent(percent: float, start: float, end: float) -> float:
    return round(min(100, max(0, (percent - 100 * start) / (end - start))), 2)


def _is_same(old: Frame, new: Frame, part: Bounds) -> bool:
    starts, spans = part[:2] * 2, (part[2] - part[0], part[3] - part[1]) * 2
    within = ((at - start) / span for at, start, span in zip(old.part, starts, spans, strict=True))
    pairs = zip((*within, *old.size, old.share), (*new.part, *new.size, new.share), strict=True)
    return all(math.isclose(a, b, rel_tol=_SLACK, abs_tol=_SLACK) for a, b in pairs)
