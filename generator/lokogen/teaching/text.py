"""A letter, a word or a sum, as large as its board allows."""

from functools import lru_cache

from lokogen.deck.inks import DARK
from lokogen.drawing.box import Box, enclosing
from lokogen.drawing.pen import Pen
from lokogen.drawing.picture import Cargo, Picture
from lokogen.drawing.shapes import rect
from lokogen.drawing.typeface import Typeface
from lokogen.teaching.sums import FRACTION, is_sum, with_true_signs

BOARD = Box(0, 0, 71, 39)  # in a tile's units, as it stands on a wagon
_LARGEST = 50.0
_ONE_LINE = 13.0  # a sum is broken only if it would be smaller than this
_SMALL = 0.72  # the numbers of a fraction
_AXIS = -0.33  # the height of a minus sign

# A piece of text: where it starts on its baseline and its size, as shares of the whole's size.
Piece = tuple[str, float, float, float]


@lru_cache(maxsize=512)
def text_picture(typed: str, typeface: Typeface) -> tuple[Picture, float]:
    """With the size of its smallest letters."""
    text = with_true_signs(typed)
    bars: list[Box] = []
    if is_sum(text) and FRACTION.search(text) and "\n" not in text:
        pieces, bars = _with_fractions(text, typeface)
    else:
        pieces = _in_lines(text, typeface)
    ink = enclosing([*bars, *(_ink(piece, typeface) for piece in pieces)])
    size = min(_LARGEST * typeface.boost, BOARD.width / ink.width, BOARD.height / ink.height)
    left, top = BOARD.centre_x - ink.centre_x * size, BOARD.centre_y - ink.centre_y * size
    pen = Pen(typeface)
    for words, x, y, share in pieces:
        pen.text(words, left + x * size, top + y * size, share * size, DARK)
    with pen.moved(left, top, size):
        pen.fill("".join(rect(bar.x, bar.y, bar.width, bar.height) for bar in bars), DARK)
    picture = Picture(pen.figure(BOARD.grown(1)), BOARD.width, BOARD.height, Cargo.TEXT)
    return picture, size * min(share for *_, share in pieces)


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
    return Box(x + ink.x * share, y + ink.y * share, ink.width * share, ink.height * share)
