"""Where the subject is in a photo that has no face."""

from itertools import accumulate

from PIL import Image, ImageFilter

from lokogen.deck.model import Fit, View
from lokogen.drawing.figure import Bounds
from lokogen.photos.framing import USUAL_FOCUS, Frame, Size, base_scale, rounded_zoom

_CELLS = 48
_AIR = 0.04  # round the subject, for ears and tails


def subject_focus(image: Image.Image, frame: Frame) -> tuple[float, float]:
    """The focus that keeps most of what stands out, in a frame as large as this one."""
    import numpy as np

    small = image.resize((2 * _CELLS, 2 * _CELLS), Image.Resampling.BOX)
    sharp, soft = (
        np.asarray(each, dtype=np.int16) for each in (small, small.filter(ImageFilter.BoxBlur(2)))
    )
    # A subject has colours that the photo's rim lacks, and is sharper than its background.
    rim = np.concatenate([soft[1, ::8], soft[::8, 1], soft[::8, -2], soft[-2, ::8]])
    distances = np.abs(soft[::2, ::2, None] - rim).sum(axis=3)
    unlike = np.partition(distances, 5, axis=2)[..., 5]
    detail = np.abs(sharp - soft).sum(axis=2).reshape(_CELLS, 2, _CELLS, 2).mean(axis=(1, 3))
    interest = (unlike / (unlike.max() + 30)) * (0.3 + detail / (detail.max() + 10))
    if interest.max() < 0.05:
        return USUAL_FOCUS
    left, top, right, bottom = frame.part
    across = _centre((interest**2).sum(axis=0).tolist(), right - left, lean=0)
    # An animal's head, or a tower's top, matters more than its feet.
    down = _centre((interest**2).sum(axis=1).tolist(), bottom - top, lean=0.5)
    return round(100 * across), round(100 * down)


def view_holding(figure: Bounds, size: Size, window: Size) -> View:
    """With nothing of the figure cut. It never zooms in, since a pale part may have been missed."""
    left, top = (max(0, side - _AIR) for side in figure[:2])
    right, bottom = (min(1, side + _AIR) for side in figure[2:])
    focus = round(50 * (left + right), 1), round(50 * (top + bottom), 1)
    scale = base_scale(((right - left) * size[0], (bottom - top) * size[1]), window, Fit.WHOLE)
    if scale >= base_scale(size, window, Fit.CROP):
        return View(focus=focus)
    zoom = rounded_zoom(scale / base_scale(size, window, Fit.WHOLE))
    return View(focus=focus, zoom=zoom if zoom > 1 else None, fit=Fit.WHOLE)


def _centre(weights: list[float], span: float, lean: float) -> float:
    """Of the span that holds most, where `lean` is how much less its far end is worth."""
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
    # As near to the usual focus as keeps the subject's foot, and in any case with its top.
    highest = max(USUAL_FOCUS[1] / 100, end + 2 * _AIR - span / 2)
    return min(middle, highest, max(0, start - 2 * _AIR) + span / 2)
