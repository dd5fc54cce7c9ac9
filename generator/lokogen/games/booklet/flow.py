"""An A5 page as a column of blocks. Pictures give way first, then the text shrinks."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lokogen.deck.inks import DARK, WHITE
from lokogen.games.booklet.tabletop import ACCENT, EDGE
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import circle, circles, line, rect
from lokogen.graphics.typeface import Lettering, Typeface

WIDTH, HEIGHT = 148.0, 210.0
BLANK_RIM = 8.0  # nothing is drawn nearer than this to a page's edge
COLUMN = Box(12, 11, 124, 182)
LEAST_SCALE = 0.85  # of the booklet on its printed sheets
_PIECE = Box(COLUMN.x, 146.5, 54, 54)  # which is over 45 mm even at the least scale
_TEXT = 3.9
_LEADING = 1.3
_GAP = 2.6


class Heading(NamedTuple):
    text: str
    scale: float = 1


class Paragraph(NamedTuple):
    text: str
    scale: float = 1
    framed: bool = False


class Scene(NamedTuple):
    draw: Callable[[Pen, Box], None]
    least: float
    most: float


class CutOut(NamedTuple):
    """A piece in the page's outer bottom corner. The blocks that follow it stand beside it."""

    draw: Callable[[Pen, Box], None]
    draw_back: Callable[[Pen, Box], None]
    is_back: bool = False


Block = Heading | Paragraph | Scene | CutOut


def page_of(blocks: Sequence[Block], typeface: Typeface, number: int | None) -> Page:
    pen, foot = Pen(typeface), COLUMN
    if piece := next((block for block in blocks if isinstance(block, CutOut)), None):
        at, width = blocks.index(piece), COLUMN.width - _PIECE.width - 8
        _draw_column(pen, blocks[:at], COLUMN._replace(height=_PIECE.y - 4 - COLUMN.y))
        if piece.is_back:
            piece.draw_back(pen, _PIECE._replace(x=WIDTH - _PIECE.right))
            foot = Box(COLUMN.x, _PIECE.y, width, COLUMN.bottom - _PIECE.y)
        else:
            piece.draw(pen, _PIECE)
            foot = Box(COLUMN.right - width, _PIECE.y, width, _PIECE.height)
        blocks = blocks[at + 1 :]
    _draw_column(pen, blocks, foot)
    if number:
        draw_page_number(pen, number, foot)
    return Page.of(pen, WIDTH, HEIGHT)


def _draw_column(pen: Pen, blocks: Sequence[Block], column: Box) -> None:
    def heights(size: float) -> list[float]:
        return [_height(block, size, column.width, pen.typeface) for block in blocks]

    room = column.height - _GAP * (len(blocks) - 1)
    size = _TEXT
    while sum(heights(size)) > room and size > 1:
        size -= 0.1
    spare = room - sum(heights(size))
    stretch = [block.most - block.least if isinstance(block, Scene) else 0 for block in blocks]
    share = min(1, spare / (sum(stretch) or 1))
    before_heading = min(5, spare - share * sum(stretch))
    y = column.y
    for block, least, more in zip(blocks, heights(size), stretch, strict=True):
        if isinstance(block, Heading) and y > column.y:
            y, before_heading = y + before_heading, 0
        box = Box(column.x, y, column.width, least + share * more)
        _draw(pen, block, box, size)
        y = box.bottom + _GAP


def _lettering(paragraph: Paragraph, size: float, width: float, typeface: Typeface) -> Lettering:
    return lettered(paragraph.text, size * paragraph.scale, width - 7 * paragraph.framed, typeface)


def lettered(
    text: str, size: float, width: float, typeface: Typeface, leading: float = _LEADING
) -> Lettering:
    """Wraps the text, and breaks a word that is wider than a line. A tall script gets more room."""
    ems = width / size
    wrapped = typeface.wrap(text, ems, False)
    lines = tuple(part for each in wrapped for part in _broken(each, ems, typeface))
    if typeface.own:
        leading = max([leading, *(typeface.ink(each, False).height + 0.04 for each in lines)])
    return Lettering(lines, size, leading, bold=False)


def _broken(text: str, ems: float, typeface: Typeface) -> Iterator[str]:
    start = 0
    if typeface.width(text, 1, False) > 1.02 * ems:  # kerning may add a little to a wrapped line
        for end in range(1, len(text)):
            if typeface.width(text[start : end + 1], 1, False) > ems:
                yield text[start:end]
                start = end
    yield text[start:]


def _height(block: Block, size: float, width: float, typeface: Typeface) -> float:
    match block:
        case Heading():
            return 9.5 * block.scale
        case Paragraph():
            return _lettering(block, size, width, typeface).height + 4 * block.framed
        case Scene():
            return block.least
    raise ValueError("a page has room for only one piece to cut out")


def _draw(pen: Pen, block: Block, box: Box, size: float) -> None:
    match block:
        case Heading():
            pen.write(block.text, box.moved(0, 0.8), 6.6 * block.scale, ACCENT, align="left")
        case Paragraph():
            if block.framed:
                pen.stroke(box.shape(2.5), "#e39b12", 0.4)
            inside = box.moved(3.5 * block.framed, 0)
            pen.letter(_lettering(block, size, box.width, pen.typeface), inside, DARK, "left")
        case Scene():
            block.draw(pen, box)


def draw_page_number(pen: Pen, number: int, column: Box) -> None:
    rail = HEIGHT - BLANK_RIM - 0.4
    pen.stroke(line((column.x, rail), (column.right, rail)), EDGE, 0.35)
    x = column.right - 6 if number % 2 else column.x + 6
    pen.fill(rect(x - 4, rail - 6, 8, 4.6, 0.9), ACCENT)
    pen.fill(circles((x - 2.5, rail - 1.2, 1.3), (x + 2.5, rail - 1.2, 1.3)), WHITE)
    pen.fill(circle(x - 2.5, rail - 1.2, 1) + circle(x + 2.5, rail - 1.2, 1), ACCENT)
    pen.text(str(number), x, rail - 2.6, 3.3, WHITE, align="centre")
