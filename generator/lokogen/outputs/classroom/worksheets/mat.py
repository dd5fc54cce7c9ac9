"""A word mat: every load with its words, in colour, each in a wagon."""

from collections.abc import Iterator, Sequence
from math import ceil

from lokogen.deck.inks import DARK
from lokogen.graphics.box import Box
from lokogen.graphics.shapes import line
from lokogen.outputs.classroom.items import Face, Item, faces_of, items_of
from lokogen.outputs.classroom.worksheets.dealing import evenly
from lokogen.outputs.classroom.worksheets.stationery import LINE, Sheet, Stationery, draw_truck
from lokogen.tiles.look import livery_of

_SMALLEST = 34.0  # mm, of a wagon with its wheels
_WHEELS = 0.07  # of its height


def mat_sheets(paper: Stationery) -> Iterator[Sheet]:
    body = paper.body
    items = [item._replace(words=item.words or item.called) for item in items_of(paper.art)]
    for some in evenly(items, int(body.width // _SMALLEST * (body.height // _SMALLEST))):
        yield _sheet(some, paper)


def _sheet(items: Sequence[Item], paper: Stationery) -> Sheet:
    body, pen, ink = paper.body, paper.pen(), paper.art.look.ink

    def cell(columns: int) -> tuple[float, float]:
        return body.width / columns, body.height / ceil(len(items) / columns)

    rows = evenly(items, max(range(1, len(items) + 1), key=lambda columns: min(cell(columns))))
    width, height = cell(len(rows[0]))
    width, height = min(width, height * 1.3), min(height, width * 1.25)
    side = Box(2, 1, width - 4, height * (1 - _WHEELS) - 4)
    faces = iter(faces_of(items, Face.BOTH, side.grown(-side.height * 0.06), paper.art))
    colours = paper.art.deck.colours
    for down, row in enumerate(rows):
        left, top = body.centre_x - width * len(row) / 2, body.y + down * height
        rail, coupling = top + height - 3, top + side.bottom - 4
        livery = livery_of(colours[down % len(colours)], ink)
        pen.stroke(line((body.x, rail), (body.right, rail)), DARK, LINE)
        pen.stroke(line((left + 3, coupling), (left + width * len(row) - 3, coupling)), DARK, 1.2)
        for across in range(len(row)):
            x, paint = left + across * width, livery.trim if livery.outlined else livery.ink
            if ink.has_colour:
                draw_truck(pen, side.moved(x, top), rail, paint, 1.1)
            else:
                draw_truck(pen, side.moved(x, top), rail, DARK)
            pen.place(next(faces), x, top)
    return Sheet("say", paper.figure(pen))
