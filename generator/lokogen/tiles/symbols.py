"""The symbol that tells a train apart without its colour."""

from functools import cache

from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import Shape, around, circle, line, path, polygon, rect, star


@cache
def _outline(symbol: str) -> Shape:
    """The outline lies round the origin, and is about 10 units in radius."""
    match symbol:
        case "heart":
            return path(
                "M0 9 C-4 5.5 -9.6 2 -9.6 -3 C-9.6 -9 -2 -10 0 -4.4"
                " C2 -10 9.6 -9 9.6 -3 C9.6 2 4 5.5 0 9 Z"
            )
        case "star":
            return star(0, 0.6, 10.8, 4.9, 5)
        case "leaf":
            return path(
                "M8.4 -8.6 C10 3 4 9.4 -4.6 6.6 L-7.4 9.6 L-9.2 7.9 L2.6 -3.4 L-6.6 3.2"
                " C-9 -4 -3 -9.6 8.4 -8.6 Z"
            )
        case "drop":
            return path("M0 -10.6 C3 -5.4 7 -1.6 7 3 C7 12 -7 12 -7 3 C-7 -1.6 -3 -5.4 0 -10.6 Z")
        case "sun":
            rays = zip(
                around(0, 0, 6.6, 8, -105),
                around(0, 0, 11, 8),
                around(0, 0, 6.6, 8, -75),
                strict=True,
            )
            return circle(0, 0, 5.4) + "".join(polygon(ray) for ray in rays)
        case "moon":
            return path(
                "M1.6 -9.6 C-11 -9.6 -12 7 -1 9.4 C3.4 10.2 7.4 8 9.4 4 C0 7.6 -5.4 -3.4 1.6 -9.6 Z"
            )
        case "flower":
            return "".join(circle(x, y + 0.4, 3.9) for x, y in around(0, 0, 6.2, 5))
        case "square":
            return rect(-7.4, -7.4, 14.8, 14.8, 1.2)
        case "diamond":
            return path("M0 -10.6 L7.6 0 L0 10.6 L-7.6 0 Z")
        case "bolt":
            return path("M4 -10.8 L-7.4 2 H-1.4 L-4 10.8 L7.4 -2.6 H1.4 Z")
        case "cross":
            return rect(-3.1, -9.2, 6.2, 18.4, 1) + rect(-9.2, -3.1, 18.4, 6.2, 1)
        case "triangle":
            return line((0, -9.8), (9.2, 6.4), (-9.2, 6.4)) + "h "
        case "circle":
            return circle(0, 0, 8)
    raise KeyError(symbol)


def draw_symbol(pen: Pen, symbol: str | None, x: float, y: float, radius: float, ink: str) -> None:
    if symbol:
        with pen.moved(x, y, radius / 10):
            pen.fill(_outline(symbol), ink)
