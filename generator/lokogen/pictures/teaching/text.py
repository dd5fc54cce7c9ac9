"""A letter, a word or a sum, as large as its board allows."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import median_high
from typing import NamedTuple, TypeVar

from lokogen.deck.inks import DARK
from lokogen.graphics.box import Box, enclosing
from lokogen.graphics.pen import MARKER_DEPTH, Pen
from lokogen.graphics.picture import Cargo, Picture
from lokogen.graphics.shapes import rect
from lokogen.graphics.typeface import Typeface
from lokogen.pictures.teaching.sums import FRACTION, is_sum, with_true_signs

BOARD = Box(0, 0, 71, 39)  # in a tile's units, as it stands on a wagon
_LARGEST = 50.0
_ONE_LINE = 13.0  # a sum is broken only if it would be smaller than this
_LONG = 0.6  # a text that must be smaller than this share of the usual size shrinks alone
_SMALL = 0.72  # the numbers of a fraction
_AXIS = -0.33  # the height of a minus sign

Key = TypeVar("Key")
# A piece of text: where it starts on its baseline and its size, as shares of the whole's size.
Piece = tuple[str, float, float, float]


class _Setting(NamedTuple):
    """A text is measured at a size of 1."""

    pieces: tuple[Piece, ...]
    bars: tuple[Box, ...]
    ink: Box
    lines: int

    @property
    def smallest(self) -> float:
        return min(share for *_, share in self.pieces)


def text_picture(typed: str, typeface: Typeface) -> tuple[Picture, float]:
    """Draws a text on its own, and also returns the size of its smallest letters."""
    setting = _set(typed, typeface)
    size = _largest(setting, setting.ink, typeface)
    return _drawn(setting, size, setting.ink.centre_y * size, typeface), size * setting.smallest


def text_pictures(texts: Mapping[Key, tuple[str, Typeface]], least: float) -> dict[Key, Picture]:
    """Texts that ride side by side share a size and a baseline, unless a long one must shrink.

    No letter is made smaller than `least` for the others' sake.
    """
    settings = {key: _set(*each) for key, each in texts.items()}
    # A band runs from the tallest letter to the deepest, among the texts with as many lines.
    bands = {
        lines: enclosing([each.ink for each in settings.values() if each.lines == lines])
        for lines in {each.lines for each in settings.values()}
    }
    most = {key: _largest(each, bands[each.lines], texts[key][1]) for key, each in settings.items()}
    usual = median_high(most.values())
    common = min(size for size in most.values() if size >= _LONG * usual)
    pictures = {}
    for key, setting in settings.items():
        size = max(min(common, most[key]), least / setting.smallest)
        if size > most[key]:
            pictures[key], _ = text_picture(*texts[key])
            continue
        alike = (other for other in most if settings[other].lines == setting.lines)
        tallest = max(size, *(min(common, most[other]) for other in alike))
        middle = bands[setting.lines].centre_y * tallest
        pictures[key] = _drawn(setting, size, middle, texts[key][1])
    return pictures


@lru_cache(maxsize=512)
def _set(typed: str, typeface: Typeface) -> _Setting:
    text = with_true_signs(typed)
    bars: list[Box] = []
    if is_sum(text) and FRACTION.search(text) and "\n" not in text:
        pieces, bars = _with_fractions(text, typeface)
    else:
        pieces = _in_lines(text, typeface)
    ink = enclosing([*bars, *(_ink(piece, typeface) for piece in pieces)])
    return _Setting(tuple(pieces), tuple(bars), ink, 1 if bars else len(pieces))


def _largest(setting: _Setting, band: Box, typeface: Typeface) -> float:
    by_width, by_height = BOARD.width / setting.ink.width, BOARD.height / band.height
    return min(_LARGEST * typeface.boost, by_width, by_height)


@lru_cache(maxsize=512)
def _drawn(setting: _Setting, size: float, middle: float, typeface: Typeface) -> Picture:
    """`middle` is how far below the first baseline the board's middle lies."""
    left, top = BOARD.centre_x - setting.ink.centre_x * size, BOARD.centre_y - middle
    pen = Pen(typeface)
    for words, x, y, share in setting.pieces:
        pen.text(words, left + x * size, top + y * size, share * size, DARK)
    with pen.moved(left, top, size):
        pen.fill("".join(rect(bar.x, bar.y, bar.width, bar.height) for bar in setting.bars), DARK)
    return Picture(pen.figure(BOARD.grown(1)), BOARD.width, BOARD.height, Cargo.TEXT)


def _in_lines(text: str, typeface: Typeface) -> list[Piece]:
    enough = _ONE_LINE if is_sum(text) else 1.6 * _ONE_LINE
    lettering = typeface.fit(text, BOARD.width, BOARD.height, _LARGEST, enough=enough, leading=1.12)
    return [
        (line, -typeface.width(line) / 2, index * lettering.leading, 1)
        for index, line in enumerate(lettering.lines)
        if line.strip()
    ]


def _with_fractions(text: str, typeface: Typeface) -> tuple[list[Piece], list[Box]]:
    pieces: list[Piece] = []
    bars, x = [], 0.0
    parts = FRACTION.split(text)
    for index in range(0, len(parts), 3):
        before, fraction = parts[index], parts[index + 1 : index + 3]
        if fraction and before.rstrip()[-1:].isdigit():  # a mixed number
            before = before.rstrip()
        if before.strip():
            pieces.append((before, x, 0, 1))
        x += typeface.width(before)
        if fraction:
            width = max(typeface.width(number, _SMALL) for number in fraction) + 0.16
            for number, baseline in zip(fraction, (_AXIS - 0.14, _AXIS + 0.66), strict=True):
                left = x + 0.05 + (width - typeface.width(number, _SMALL)) / 2
                pieces.append((number, left, baseline, _SMALL))
            bars.append(Box(x + 0.05, _AXIS - 0.04, width, 0.08))
            x += width + 0.1
    return pieces, bars


def _ink(piece: Piece, typeface: Typeface) -> Box:
    text, x, y, share = piece
    ink = typeface.ink(text)
    if typeface.highlights(text):
        ink = enclosing([ink, Box(0, -0.82, typeface.width(text), 0.82 + MARKER_DEPTH)])
    return Box(x + ink.x * share, y + ink.y * share, ink.width * share, ink.height * share)
