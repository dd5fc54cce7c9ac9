"""The outline of an SVG shape, as PDF path operators."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from svgelements import Arc, Close, CubicBezier, Line, Matrix, Move, Path, QuadraticBezier

from lokogen.graphics.figure import Bounds
from lokogen.pictures.svg.style import NUMBER, Unsupported, length, numbers

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_PATH_DATA = re.compile(r"\s*(?:[Mm][-+\d.eE,\sMmLlHhVvCcSsQqTtAaZz]*)?")

Point = tuple[float, float]


class Outline(NamedTuple):
    segments: tuple[tuple[str, tuple[Point, ...]], ...]  # an operator and its points

    def operators(self, places: int) -> str:
        return " ".join(
            f"{numbers(*(n for point in points for n in point), places=places)} {operator}".lstrip()
            for operator, points in self.segments
        )

    def moved(self, transform: Matrix) -> "Outline":
        return Outline(
            tuple(
                (operator, tuple(_moved(point, transform) for point in points))
                for operator, points in self.segments
            )
        )

    def is_straight(self) -> bool:
        """Whether it is nothing but separate straight lines, which enclose no area."""
        return not re.search("c|ll", "".join(operator for operator, _ in self.segments))

    def hull(self) -> Bounds:
        """The hull holds the control points too, so it may be wider than the shape."""
        return around(point for _, points in self.segments for point in points)

    def tight_bounds(self) -> Bounds:
        reached: list[Point] = []
        for operator, points in self.segments:
            if operator == "c":
                left, top, right, bottom = CubicBezier(reached[-1], *points).bbox()
                reached += [(left, top), (right, bottom)]
            reached += points[-1:]
        return around(reached)


def around(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def moved_bounds(bounds: Bounds, transform: Matrix) -> Bounds:
    return around(_moved((x, y), transform) for x in bounds[::2] for y in bounds[1::2])


def outline_of(element: Element) -> Outline | None:
    """Returns None for a shape with no extent, which SVG does not draw."""
    data = _path_data(element)
    if not _PATH_DATA.fullmatch(data):
        raise Unsupported("path data")
    segments = tuple(_segments(Path(data)))
    return Outline(segments) if any(operator != "m" for operator, _ in segments) else None


def _moved(point: Point, t: Matrix) -> Point:
    x, y = point
    return t.a * x + t.c * y + t.e, t.b * x + t.d * y + t.f


def _path_data(element: Element) -> str:
    def sizes(names: str) -> list[float]:
        return [length(element.get(name, "0")) for name in names.split()]

    def radii() -> Point:
        rx, ry = element.get("rx"), element.get("ry")
        return length(rx or ry or "0"), length(ry or rx or "0")

    match element.tag:
        case "path":
            return element.get("d", "")
        case "rect":
            x, y, width, height = sizes("x y width height")
            return _rectangle(x, y, width, height, radii())
        case "circle" | "ellipse":
            x, y = sizes("cx cy")
            rx, ry = radii() if element.tag == "ellipse" else sizes("r r")
            half = f"A{rx} {ry} 0 0 1"
            data = f"M{x + rx} {y}{half} {x - rx} {y}{half} {x + rx} {y}Z"
            return data if min(rx, ry) > 0 else ""
        case "line":
            return "M{} {}L{} {}".format(*sizes("x1 y1 x2 y2"))
        case _:
            points = " ".join(re.findall(NUMBER, element.get("points", "")))
            end = "Z" if element.tag == "polygon" else ""
            return f"M{points}{end}" if points else ""


def _rectangle(x: float, y: float, width: float, height: float, radii: Point) -> str:
    if width <= 0 or height <= 0:
        return ""
    right, bottom = x + width, y + height
    rx, ry = min(radii[0], width / 2), min(radii[1], height / 2)
    if rx <= 0 or ry <= 0:
        return f"M{x} {y}H{right}V{bottom}H{x}Z"
    corner = f"A{rx} {ry} 0 0 1"
    return (
        f"M{x + rx} {y}H{right - rx}{corner} {right} {y + ry}V{bottom - ry}"
        f"{corner} {right - rx} {bottom}H{x + rx}{corner} {x} {bottom - ry}"
        f"V{y + ry}{corner} {x + rx} {y}Z"
    )


def _segments(path: Path) -> Iterator[tuple[str, tuple[Point, ...]]]:
    def step(operator: str, *points: complex) -> tuple[str, tuple[Point, ...]]:
        return operator, tuple((complex(point).real, complex(point).imag) for point in points)

    closed = False
    for segment in path:
        if closed and not isinstance(segment, Move):
            yield step("m", segment.start)
        closed = isinstance(segment, Close)
        match segment:
            case Move():
                yield step("m", segment.end)
            case Close():
                yield step("h")
            case CubicBezier():
                yield step("c", segment.control1, segment.control2, segment.end)
            case QuadraticBezier():
                start, pull, end = map(complex, (segment.start, segment.control, segment.end))
                yield step("c", (start + 2 * pull) / 3, (end + 2 * pull) / 3, end)
            case Arc() if segment.sweep:
                eighths = math.ceil(abs(segment.sweep) / (math.pi / 4) - 1e-6)
                for curve in segment.as_cubic_curves(max(1, eighths)):
                    yield step("c", curve.control1, curve.control2, curve.end)
            case Line() | Arc():
                yield step("l", segment.end)
