"""Any figure as line art, for a child to colour in."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from lokogen.graphics.box import Bounds
from lokogen.graphics.figure import Figure, Opacity, Raster, Step
from lokogen.graphics.flattening import Mark, marks_of

_INK = "0.3 0.3 0.3"
_LINE = 0.34  # in a tile's units
_SHADING = 0.27  # a colour nearer than this to the one beneath it is only light or shade
_EYE = 5.2  # a dark mark no larger than this stays solid
_SPECK = 1.5


def line_art(figure: Figure, pictures: Collection[Figure] = ()) -> Figure:
    """The `pictures` in the figure lose highlights and shadows, and keep an unbroken outline."""
    steps: list[Step] = ["1 J 1 j [] 0 d"]
    for part, members in groupby(marks_of(figure, pictures), attrgetter("part")):
        marks = list(members)
        if part:
            solid = [mark for mark in marks if mark.operator and not mark.is_faint]
            steps += [_clipped(mark, _stroke(mark, mark.width + 2 * _LINE)) for mark in solid]
            steps += [_clipped(mark, _blank(mark)) for mark in solid]
            marks = [mark for n, mark in enumerate(marks) if not _is_shading(mark, marks[:n])]
        steps += [step for mark in marks for step in _drawn(mark)]
    return Figure(tuple(steps), figure.bounds)


def _drawn(mark: Mark) -> Iterator[Step]:
    is_dark = _lightness(mark.colour) < 0.3
    if mark.content:
        clips = "".join(f"{clip}W n " for clip in mark.clips)
        yield f"q {clips}{' '.join(f'{n:.5f}' for n in mark.matrix)} cm {_INK} rg"
        if isinstance(mark.content, Raster):  # a photo has no lines, so it is printed pale
            yield Opacity(0.5, 0.5)
        yield from (mark.content, "Q")
    elif mark.operator == "S" and mark.width < 2:
        if _lightness(mark.colour) < 0.9:
            yield _clipped(mark, _stroke(mark, _LINE))
    elif is_dark and mark.operator != "S" and _extent(mark.bounds) <= _EYE:
        yield _clipped(mark, f"{_INK} rg {mark.shape}{mark.operator}")
    elif _extent(mark.bounds) < _SPECK:
        yield _clipped(mark, _blank(mark))
    else:
        # The white goes on last, and takes away the lines inside shapes that overlap.
        yield _clipped(mark, f"{_stroke(mark, mark.width + 2 * _LINE)} {_blank(mark)}")


def _is_shading(mark: Mark, earlier: Sequence[Mark]) -> bool:
    if not mark.operator:
        return False
    left, top, right, bottom = mark.bounds
    holding = (
        other
        for other in reversed(earlier)
        for a, b, c, d in [other.bounds]
        if other.operator.startswith("f") and not other.is_faint
        if a - 1 <= left and b - 1 <= top and c + 1 >= right and d + 1 >= bottom
    )
    beneath = next(holding, None)
    if beneath is None:
        return False
    is_glint = _lightness(beneath.colour) < 0.3 and _extent(beneath.bounds) <= _EYE
    return (mark.is_faint and not is_glint) or math.dist(mark.colour, beneath.colour) < _SHADING


def _stroke(mark: Mark, width: float) -> str:
    return f"{_INK} RG {width:.3f} w {mark.shape}S"


def _blank(mark: Mark) -> str:
    return f"1 1 1 rg 1 1 1 RG {mark.width:.3f} w {mark.shape}{mark.operator}"


def _clipped(mark: Mark, operators: str) -> str:
    clips = "".join(f"{clip}W n " for clip in mark.clips)
    return f"q {clips}{operators} Q" if clips else operators


def _lightness(colour: Sequence[float]) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _extent(bounds: Bounds) -> float:
    return max(bounds[2] - bounds[0], bounds[3] - bounds[1])
