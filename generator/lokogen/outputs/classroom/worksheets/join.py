"""A sheet on which a child draws a line from each load to its word, answer or partner."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from lokogen.deck.inks import DARK
from lokogen.deck.model import Shown
from lokogen.games.listing import is_in_pairs
from lokogen.graphics.box import Box
from lokogen.graphics.picture import Cargo, Picture
from lokogen.graphics.shapes import circle, line
from lokogen.outputs.classroom.flashcard_sides import sides_of
from lokogen.outputs.classroom.items import Item
from lokogen.outputs.classroom.worksheets.dealing import displaced, evenly
from lokogen.outputs.classroom.worksheets.outlines import draw_outlined, likeness, outlined_load
from lokogen.outputs.classroom.worksheets.stationery import LINE, Sheet, Stationery, draw_truck
from lokogen.pictures.teaching.text import text_pictures
from lokogen.tiles.art import TileArt

_LEAST_ROW, _MOST_ROW = 36.0, 56.0  # mm
_MOST_ROWS = 6  # more lines than this make a tangle
_DOT = 1.8

Half = tuple[Picture, ...]


class _Pair(NamedTuple):
    question: Half
    answer: Half

    @property
    def key(self) -> Hashable:
        """Questions whose answers look the same are all joined to one of them."""
        return outlined_load(self.answer).name


def join_sheets(paper: Stationery) -> Iterator[Sheet]:
    alike: dict[Hashable, dict[Hashable, _Pair]] = {}
    for pair in _pairs(paper.art):
        alike.setdefault(likeness(pair.question, paper.art), {})[pair.key] = pair
    # A question that looks like another, and has another answer, cannot be asked.
    pairs = [pair for each in alike.values() if len(each) == 1 for pair in each.values()]
    if len({pair.key for pair in pairs}) < 2:
        return
    most = min(_MOST_ROWS, int(paper.body.height // _LEAST_ROW))
    for page, some in enumerate(evenly(pairs, most)):
        if len({pair.key for pair in some}) > 1:
            yield _sheet(some, page, paper)
        else:  # one answer alone leaves nothing to choose
            other = next(pair for pair in pairs if pair.key != some[0].key)
            yield from (_sheet([*few, other], page, paper) for few in evenly(some, most - 1))


def _pairs(art: TileArt) -> list[_Pair]:
    trains, loads = art.deck.trains, art.loads.by_entry
    if is_in_pairs(art.deck.game) and len(trains) == 2:
        shown = {train.colour.shows for train in trains}
        if len(shown) == 2 and shown - {Shown.BOTH, Shown.PICTURE}:
            others = {tile.number: loads[tile.entry].pictures for tile in trains[1].wagons}
            halves = ((loads[t.entry].pictures, others.get(t.number)) for t in trains[0].wagons)
            return [_Pair(one, other) for one, other in halves if one and other]
    labels = {entry.label for entry in art.deck.wagons}
    both = [
        (front, back if back.pictures else _as_word(back, labels))
        for front, back, _ in sides_of(art)
        if back and (front.pictures or back.pictures)
    ]
    lettered = {i: (i.words[0], i.typeface) for pair in both for i in pair if not i.pictures}
    boards = text_pictures(lettered, 0) if lettered else {}
    return [_Pair(*(item.pictures or (boards[item],) for item in pair)) for pair in both]


def _as_word(back: Item, labels: Collection[str | None]) -> Item:
    """A caption says what the picture shows, which a label such as `Monday` does not."""
    return back._replace(words=(min(back.words, key=lambda word: word in labels),))


def _sheet(pairs: Sequence[_Pair], page: int, paper: Stationery) -> Sheet:
    body, pen = paper.body, paper.pen()
    step = min(_MOST_ROW, body.height / len(pairs))
    pairs = [pairs[at] for at in displaced(len(pairs), page + 1)]  # a list may be in order
    # Each answer takes the row of one of another answer's questions.
    rows = list({pair.key: row for row, pair in enumerate(pairs)}.values())
    moved = {row: pairs[rows[at]] for row, at in zip(rows, displaced(len(rows), page), strict=True)}
    width = min(62, body.width * 0.33)
    start, end = body.x + width + 4, body.right - width - 4

    def middle(row: int) -> float:
        return body.y + (row + 0.5) * step - 2.5

    def draw(half: Half, x: float, dot: float, row: int) -> None:
        side = Box(x, body.y + row * step + 1, width, step - 7)
        rail = side.bottom + 3
        pen.stroke(line((side.x, rail), (side.right, rail)), DARK, LINE)
        draw_truck(pen, side, rail, DARK)
        is_text = half[0].cargo is Cargo.TEXT
        draw_outlined(pen, half, side.grown(-width * 0.09 if is_text else -2))
        pen.stroke(
            line((dot, middle(row)), (x if dot < x else side.right, middle(row))), DARK, LINE
        )
        pen.fill(circle(dot, middle(row), _DOT), DARK)

    for row, pair in enumerate(pairs):
        draw(pair.question, body.x, start, row)
    for row, pair in sorted(moved.items(), key=lambda each: each[0]):
        draw(pair.answer, body.right - width, end, row)
    task, answers = paper.figure(pen), paper.pen()
    answers.place(task)
    row_of = {pair.key: row for row, pair in moved.items()}
    for row, pair in enumerate(pairs):
        answers.stroke(line((start, middle(row)), (end, middle(row_of[pair.key]))), DARK, 1.2)
    return Sheet("join", task, paper.figure(answers))
