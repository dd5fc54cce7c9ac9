"""The grown-up's page: each sheet that has answers, small and filled in."""

from collections.abc import Iterator, Mapping
from math import ceil

from lokogen.deck.inks import DARK
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.outputs.classroom.worksheets.dealing import evenly
from lokogen.outputs.classroom.worksheets.stationery import SOFT, Stationery, within_margins

_MOST = 25  # any smaller, and the words could not be read
_HEADING, _NUMBER = 14.0, 6.0  # mm


def answer_pages(solved: Mapping[int, Figure], paper: Stationery) -> Iterator[Pen]:
    """`solved` is by the number of each sheet's page."""
    page, body = within_margins(paper.settings), paper.body
    room = Box(page.x, page.y + _HEADING, page.width, body.bottom - page.y - _HEADING)
    for numbers in evenly(list(solved), _MOST):
        pen, columns = paper.pen(), max(2, ceil(len(numbers) ** 0.5))
        pen.text(paper.say("answers"), page.x, page.y + 8, 8, DARK)
        width, height = room.width / columns, room.height / columns
        for at, number in enumerate(numbers):
            x, y = room.x + at % columns * width, room.y + at // columns * height
            frame = Box(x, y + _NUMBER, width - 2, height - _NUMBER - 1)
            box = frame.grown(-1.5).holding(body.width, body.height)
            scale = box.width / body.width
            pen.text(paper.say("page", number=number), x + 1, y + _NUMBER - 1.5, 3.6, DARK)
            pen.stroke(frame.shape(2), SOFT, 0.25)
            pen.place(solved[number], box.x - body.x * scale, box.y - body.y * scale, scale)
        yield pen
