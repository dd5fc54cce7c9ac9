"""The small picture beside an instruction, for a child who cannot read it. Each is 20 square."""

from lokogen.deck.inks import DARK, WHITE
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import Shape, circle, circles, line, path, rect, star
from lokogen.outputs.classroom.worksheets.kinds import SheetKind

ICON = Box(0, 0, 20, 20)
_SHADE = "#b4b4b4"
_LINE = 0.55


def icon_of(kind: SheetKind) -> Figure:
    pen = Pen()
    match kind:
        case SheetKind.MAT:
            _outline(pen, path("M1 10 Q10 0 19 10 Q10 20 1 10 Z"))
            _outline(pen, circle(10, 10, 3.9), _SHADE)
            pen.fill(circle(10, 10, 2), DARK)
            pen.fill(circle(9.1, 9.1, 0.7), WHITE)
        case SheetKind.JOIN:
            pen.fill(circles((2, 6, 1.3), (2, 17, 1.3), (13, 17, 1.3)), DARK)
            pen.stroke(line((2, 6), (13, 17)), DARK, _LINE)
            _pencil(pen, 13, 16, 22)
        case SheetKind.TRACE:
            pen.stroke(path("M9 10 C6 6 1.5 9 1.5 13 C1.5 18 7 19.5 10 16"), _SHADE, 2.2)
            pen.stroke(path("M9 10 C6 6 1.5 9 1.5 13 C1.5 15 2.6 16.6 4 17.3"), DARK, _LINE)
            _pencil(pen, 4, 17.3, 58)
        case SheetKind.COLOUR:
            _outline(pen, star(8, 12, 7.6, 3.9, 5))
            with pen.clipped(rect(0, 0, 8.5, 20)):
                _outline(pen, star(8, 12, 7.6, 3.9, 5), _SHADE)
            _pencil(pen, 8.5, 13, 42)
        case SheetKind.FIRST_SOUND:
            _outline(pen, rect(1, 9.5, 9, 9, 1.5))
            pen.stroke(line((12.5, 17.5), (14.5, 17.5)) + line((17, 17.5), (19, 17.5)), DARK, 1)
            _pencil(pen, 5.5, 14.5, 42)
        case SheetKind.ORDER:
            pen.place(scissors())
    return pen.figure(ICON)


def scissors() -> Figure:
    """They cut to the right, along the middle of their square."""
    pen = Pen()
    for side in (-1, 1):
        blade = (
            f"M6 {10 + 3 * side} L19 {10 - 4.5 * side} Q16 {10 + 0.2 * side} 7 {10 + 4 * side} Z"
        )
        _outline(pen, path(blade), _SHADE)
        pen.fill(circle(4.2, 10 + 4.4 * side, 2.7), WHITE)
        pen.stroke(circle(4.2, 10 + 4.4 * side, 2.7), DARK, 1.1)
    return pen.figure(ICON)


def _pencil(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.moved(x, y, 1, turn):
        _outline(pen, rect(-1.8, -14, 3.6, 10, 0.5), _SHADE)
        _outline(pen, path("M0 0 L-1.8 -4.2 H1.8 Z"))
        pen.fill(path("M0 0 L-0.8 -1.9 H0.8 Z"), DARK)


def _outline(pen: Pen, shape: Shape, inside: str = WHITE) -> None:
    pen.fill(shape, inside)
    pen.stroke(shape, DARK, _LINE)
