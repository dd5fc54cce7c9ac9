"""A sheet of words whose first sound is missing, with the sounds to choose from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from lokogen.deck.inks import DARK, WHITE
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo
from lokogen.graphics.shapes import line
from lokogen.graphics.typeface import needs_shaping
from lokogen.languages.sounds import sounds_of
from lokogen.outputs.classroom.worksheets.dealing import displaced, evenly
from lokogen.outputs.classroom.worksheets.outlines import draw_outlined, likeness
from lokogen.outputs.classroom.worksheets.ruling import Ruling
from lokogen.outputs.classroom.worksheets.stationery import LINE, Sheet, Stationery, draw_truck
from lokogen.outputs.classroom.worksheets.words import Word, words_of
from lokogen.pictures.library.vocabulary import without_article

_X_HEIGHTS = (7.5, 6.5, 5.5, 4.5)  # mm: the first that fits is used
_TALLEST_LINE = 21.0
_LEAST_ROW, _MOST_ROW = 64.0, 80.0
_LEAST_COLUMN = 85.0
_BOX = 18.0  # the least that a child has to write in
_CHOICES = 13.0  # the height of the row of sounds


class _Gap(NamedTuple):
    word: Word
    before: str  # an article
    sound: str
    after: str


def first_sound_sheets(paper: Stationery) -> Iterator[Sheet]:
    body = paper.body
    gaps = [gap for word in words_of(paper.art) if (gap := _gap(word))]
    looks = Counter(likeness(gap.word.item.pictures, paper.art) for gap in gaps)
    gaps = [gap for gap in gaps if looks[likeness(gap.word.item.pictures, paper.art)] == 1]
    gaps = [gap for gap in gaps if _ruling([gap], body.width)]
    if len(gaps) > 1:  # or an alphabet would be answered by counting along
        gaps = [gaps[at] for at in displaced(len(gaps), 0)]
    columns = max(1, int(body.width // _LEAST_COLUMN))
    if not _ruling(gaps, body.width / columns):
        columns = 1
    for some in evenly(gaps, columns * int((body.height - _CHOICES) // _LEAST_ROW)):
        yield _sheet(some, columns, paper)


def _gap(word: Word) -> _Gap | None:
    """A word needs a picture to tell what it is, and must be written in separate letters."""
    pictures, noun = word.item.pictures, without_article(word.text, word.language)
    if not pictures or pictures[0].cargo is Cargo.TEXT or "," in noun:
        return None
    if noun[0].lower() == noun[0].upper() or any(map(needs_shaping, noun)):
        return None
    sound, *rest = sounds_of(noun, word.language)
    return _Gap(word, word.text.removesuffix(noun), sound, "".join(rest)) if rest else None


def _box_width(gaps: Sequence[_Gap], ruling: Ruling) -> float:
    """All boxes are as wide as each other, so that none gives its sound away."""
    return max([_BOX, *(ruling.width(gap.sound) + 5 for gap in gaps)])


def _ruling(gaps: Sequence[_Gap], column: float) -> Ruling | None:
    rulings = [Ruling.of(gap.word.item.typeface, x) for gap in gaps[:1] for x in _X_HEIGHTS]
    for ruling in [each for each in rulings if each.height <= _TALLEST_LINE] or rulings[-1:]:
        widest = max(ruling.width(gap.before + gap.after) for gap in gaps)
        if widest + _box_width(gaps, ruling) <= column - 14:
            return ruling
    return None


def _sheet(gaps: Sequence[_Gap], columns: int, paper: Stationery) -> Sheet:
    body, pen, answers = paper.body, paper.pen(), paper.pen()
    width = body.width / columns
    height = min(_MOST_ROW, (body.height - _CHOICES) / ceil(len(gaps) / columns))
    ruling = _ruling(gaps, width) or Ruling.of(gaps[0].word.item.typeface, _X_HEIGHTS[-1])
    blank = _box_width(gaps, ruling)
    _draw_choices(pen, gaps, Box(body.x, body.y - 1, body.width, _CHOICES - 1.5), ruling)
    for at, gap in enumerate(gaps):
        cell = Box(body.x + at % columns * width, body.y + _CHOICES + at // columns * height, 0, 0)
        side = Box(cell.x + 2, cell.y, width - 4, height - 6)
        rail = side.bottom + 3
        pen.stroke(line((cell.x, rail), (cell.x + width, rail)), DARK, LINE)
        draw_truck(pen, side, rail, DARK)
        tall = max(ruling.height + 2, 16)
        x = side.centre_x - (ruling.width(gap.before + gap.after) + blank + 2) / 2
        box = Box(x + ruling.width(gap.before) + 1, side.bottom - tall - 2, blank, tall)
        baseline = box.centre_y - ruling.height / 2 + ruling.tall
        picture = Box(side.x + 2, side.y + 2, side.width - 4, box.y - side.y - 3.5)
        draw_outlined(pen, gap.word.item.pictures, picture)
        pen.fill(box.shape(2), WHITE)
        ruling.draw(pen, box.x + 1, box.right - 1, baseline)
        pen.stroke(box.shape(2), DARK, LINE)
        ruling.write(pen, gap.before, x, baseline, DARK)
        ruling.write(pen, gap.after, box.right + 1, baseline, DARK)
        ruling.write(answers, gap.sound, box.right - ruling.width(gap.sound) - 2, baseline, DARK)
    task, solved = paper.figure(pen), paper.pen()
    solved.place(task)
    solved.place(paper.figure(answers))
    return Sheet("first_sound", task, paper.figure(solved))


def _draw_choices(pen: Pen, gaps: Sequence[_Gap], box: Box, ruling: Ruling) -> None:
    """A child who hears the sound but cannot yet form it has its letters here to copy."""
    sounds = sorted({gap.sound for gap in gaps}, key=lambda sound: (sound.casefold(), sound))
    lettering, width = Pen(ruling.typeface), min(22, box.width / len(sounds))
    for at, sound in enumerate(sounds if len(sounds) > 1 else ()):
        spot = Box(box.centre_x + (at - len(sounds) / 2) * width + 1, box.y, width - 2, box.height)
        lettering.fill(spot.shape(spot.height / 2), "#ececec")
        lettering.write(sound, spot, 9, DARK, bold=False)
    pen.place(lettering.figure(box))
