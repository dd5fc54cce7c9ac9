"""A figure as a flat list of its marks, each in the figure's own units."""

import math
from collections.abc import Collection
from statistics import fmean
from typing import NamedTuple

from lokogen.graphics.box import Bounds
from lokogen.graphics.figure import Figure, Gradient, Mask, Opacity, Raster, Words
from lokogen.graphics.shapes import Shape

Matrix = tuple[float, float, float, float, float, float]
Colour = tuple[float, ...]  # red, green and blue, from 0 to 1


class Mark(NamedTuple):
    """A filled or stroked outline, or else words or pixels with the matrix that places them."""

    shape: Shape
    bounds: Bounds
    colour: Colour
    operator: str  # that paints it: `f`, `f*` or `S`; empty for words and pixels
    width: float = 0  # of a stroke
    is_faint: bool = False  # what is under it shows through
    clips: tuple[Shape, ...] = ()
    content: Words | Raster | None = None
    matrix: Matrix = (1, 0, 0, 1, 0, 0)
    part: int = 0  # from 1, which showing of one of the `parts` it is in


class _State(NamedTuple):
    matrix: Matrix = (1, 0, 0, 1, 0, 0)
    fill: Colour = (0, 0, 0)
    stroke: Colour = (0, 0, 0)
    width: float = 1
    is_faint: bool = False
    clips: tuple[tuple[Shape, Bounds], ...] = ()
    part: int = 0


def marks_of(figure: Figure, parts: Collection[Figure] = ()) -> list[Mark]:
    reader = _Flattener(parts)
    reader.read(figure)
    return reader.marks


class _Flattener:
    def __init__(self, parts: Collection[Figure]) -> None:
        self._parts = parts
        self.marks: list[Mark] = []
        self._state = _State()
        self._saved: list[_State] = []
        self._shape = ""
        self._points: list[tuple[float, float]] = []

    def read(self, figure: Figure) -> None:
        before, depth = self._state, len(self._saved)
        if figure in self._parts:
            self._set(part=len(self.marks) + 1)
        for step in figure.steps:
            match step:
                case str():
                    self._operate(step)
                case Figure():
                    self.read(step)
                case Opacity():
                    self._set(is_faint=self._state.is_faint or step.fill < 0.9)
                case Mask():
                    self._set(is_faint=True)
                case Gradient():
                    self._shade(step)
                case _:
                    mark = self._mark("", (0, 0, 0, 0), self._state.fill, "")
                    self.marks.append(mark._replace(content=step, matrix=self._state.matrix))
        self._state, self._saved = before, self._saved[:depth]

    def _set(self, **changes: object) -> None:
        self._state = self._state._replace(**changes)  # type: ignore[arg-type]

    def _mark(self, shape: Shape, bounds: Bounds, colour: Colour, operator: str) -> Mark:
        state = self._state
        a, b, c, d, _, _ = state.matrix
        width = state.width * math.sqrt(abs(a * d - b * c)) if operator == "S" else 0
        clips = tuple(clip for clip, _ in state.clips)
        return Mark(shape, bounds, colour, operator, width, state.is_faint, clips, part=state.part)

    def _shade(self, gradient: Gradient) -> None:
        """A gradient paints the innermost clip, here in its mean colour."""
        if self._state.clips:
            colour = tuple(fmean(stop[n] for stop in gradient.stops) for n in (1, 2, 3))
            mark = self._mark(*self._state.clips[-1], colour, "f")
            self.marks.append(mark._replace(clips=mark.clips[:-1]))

    def _operate(self, text: str) -> None:
        numbers: list[float] = []
        for word in text.replace("[", " ").replace("]", " ").split():
            if word[-1].isdigit() or word[-1] == ".":
                numbers.append(float(word))
            else:
                self._take(word, numbers)
                numbers = []

    def _take(self, operator: str, n: list[float]) -> None:
        a, b, c, d, e, f = self._state.matrix
        match operator:
            case "m" | "l" | "c":
                points = [
                    (a * x + c * y + e, b * x + d * y + f)
                    for x, y in zip(n[::2], n[1::2], strict=True)
                ]
                self._points += points
                self._shape += "".join(f"{x:.3f} {y:.3f} " for x, y in points) + f"{operator} "
            case "re":
                x, y, right, bottom = n[0], n[1], n[0] + n[2], n[1] + n[3]
                for step, *point in (
                    ("m", x, y),
                    ("l", right, y),
                    ("l", right, bottom),
                    ("l", x, bottom),
                ):
                    self._take(step, point)
                self._shape += "h "
            case "h":
                self._shape += "h "
            case "f" | "f*" | "S" | "n":
                self._end(operator)
            case "W" | "W*" if self._points:
                self._set(clips=(*self._state.clips, (self._shape, self._bounds())))
            case "cm":
                self._set(
                    matrix=(
                        n[0] * a + n[1] * c, n[0] * b + n[1] * d, n[2] * a + n[3] * c,
                        n[2] * b + n[3] * d, n[4] * a + n[5] * c + e, n[4] * b + n[5] * d + f,
                    )
                )  # fmt: skip
            case "rg" | "RG":
                self._set(**{"fill" if operator == "rg" else "stroke": tuple(n)})
            case "w":
                self._set(width=n[0])
            case "q":
                self._saved.append(self._state)
            case "Q":
                self._state = self._saved.pop()

    def _end(self, operator: str) -> None:
        if self._points and operator != "n":
            colour = self._state.stroke if operator == "S" else self._state.fill
            self.marks.append(self._mark(self._shape, self._bounds(), colour, operator))
        self._shape, self._points = "", []

    def _bounds(self) -> Bounds:
        xs, ys = zip(*self._points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)
