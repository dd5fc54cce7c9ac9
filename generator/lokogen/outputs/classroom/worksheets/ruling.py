"""Ruled lines that fit the letters of a deck's font."""

from typing import NamedTuple, Self

from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import line
from lokogen.graphics.typeface import Typeface
from lokogen.outputs.classroom.worksheets.stationery import SOFT

_BASE = "#4d4d4d"


class Ruling(NamedTuple):
    """Each measure is in millimetres from the baseline."""

    typeface: Typeface
    size: float
    tall: float
    small: float
    deep: float

    @classmethod
    def of(cls, typeface: Typeface, x_height: float) -> Self:
        plain = typeface._replace(highlight="")
        small, tall, deep = (plain.ink(letters, bold=False) for letters in ("x", "bdl", "gpy"))
        size = x_height / -small.y
        return cls(plain, size, -tall.y * size, x_height, deep.bottom * size)

    @property
    def height(self) -> float:
        return self.tall + self.deep

    def width(self, text: str) -> float:
        return self.typeface.width(text, self.size, bold=False)

    def draw(self, pen: Pen, left: float, right: float, baseline: float) -> None:
        def rule(up: float) -> str:
            return line((left, baseline - up), (right, baseline - up))

        pen.stroke(rule(self.tall), SOFT, 0.18)
        pen.stroke(rule(self.small), SOFT, 0.22, dash=(1.4, 1.4))
        pen.stroke(rule(0), _BASE, 0.35)

    def write(self, pen: Pen, text: str, x: float, baseline: float, ink: str) -> None:
        usual, pen.typeface = pen.typeface, self.typeface
        pen.text(text, x, baseline, self.size, ink, bold=False)
        pen.typeface = usual
