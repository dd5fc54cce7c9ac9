"""A sheet of words in pale letters to trace, each with an empty line to write it on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.outputs.classroom.worksheets.dealing import evenly
from lokogen.outputs.classroom.worksheets.outlines import draw_outlined
from lokogen.outputs.classroom.worksheets.ruling import Ruling
from lokogen.outputs.classroom.worksheets.stationery import Sheet, Stationery
from lokogen.outputs.classroom.worksheets.words import Word, words_of

_PALE = "#b0b0b0"  # any paler, and a photocopier drops it
_X_HEIGHTS = (9.0, 8.0, 7.0, 6.0)  # mm: the first that fits is used
_TALLEST_LINE = 26.0
_BETWEEN_LINES, _BETWEEN_WORDS, _INDENT = 2.5, 6.0, 3.0
_MOST_REPEATS = 4


class _Row(NamedTuple):
    word: Word
    ruling: Ruling
    lines: tuple[str, ...]

    @property
    def height(self) -> float:
        return 2 * len(self.lines) * (self.ruling.height + _BETWEEN_LINES) - _BETWEEN_LINES


def trace_sheets(paper: Stationery) -> Iterator[Sheet]:
    rows = [row for word in words_of(paper.art) if (row := _row(word, paper.body))]
    for most in range(len(rows), 0, -1):
        pages = evenly(rows, most)
        if all(_height(page) <= paper.body.height for page in pages):
            yield from (_sheet(page, paper) for page in pages)
            return


def too_long_to_trace(paper: Stationery) -> list[str]:
    return [word.text for word in words_of(paper.art) if not _row(word, paper.body)]


def _writing(body: Box) -> Box:
    picture = body.width * 0.23
    return Box(body.x + picture, body.y, body.width - picture, body.height)


def _row(word: Word, body: Box) -> _Row | None:
    """The words go on to more lines before they get too small to trace."""
    room, rows = _writing(body).width - 2 * _INDENT, []
    rulings = [Ruling.of(word.item.typeface, each) for each in _X_HEIGHTS]
    for ruling in [each for each in rulings if each.height <= _TALLEST_LINE] or rulings[-1:]:
        row = _Row(word, ruling, ruling.typeface.wrap(word.text, room / ruling.size, bold=False))
        if max(map(ruling.width, row.lines)) <= room and _height([row]) <= body.height:
            rows.append(row)
    return min(rows, key=lambda row: len(row.lines), default=None)


def _height(rows: Sequence[_Row]) -> float:
    return sum(row.height + _BETWEEN_WORDS for row in rows) - _BETWEEN_WORDS / 2


def _sheet(rows: Sequence[_Row], paper: Stationery) -> Sheet:
    body, pen, top = paper.body, paper.pen(), paper.body.y + 1
    spare = min(12, (body.height - _height(rows)) / len(rows))
    for row in rows:
        picture = Box(body.x, top, _writing(body).x - body.x - 3, row.height)
        draw_outlined(pen, row.word.item.pictures, picture)
        _draw_lines(pen, row, _writing(body), top)
        top += row.height + _BETWEEN_WORDS + spare
    return Sheet("trace", paper.figure(pen))


def _draw_lines(pen: Pen, row: _Row, box: Box, top: float) -> None:
    ruling = row.ruling
    for index, text in enumerate((*row.lines, *[""] * len(row.lines))):
        baseline = top + ruling.tall + index * (ruling.height + _BETWEEN_LINES)
        ruling.draw(pen, box.x, box.right, baseline)
        gap = 1.2 * ruling.small
        fitting = int((box.width - 2 * _INDENT + gap) // (ruling.width(text) + gap))
        repeats = max(1, min(_MOST_REPEATS, fitting)) if len(row.lines) == 1 else 1
        for at in range(repeats if text else 0):
            x = box.x + _INDENT + at * (box.width - 2 * _INDENT + gap) / repeats
            ruling.write(pen, text, x, baseline, _PALE)
