"""Wagons to cut out along straight lines, and a place for each behind the engine."""

from collections.abc import Iterator, Sequence
from math import ceil

from lokogen.deck.games import usual_for
from lokogen.deck.inks import DARK
from lokogen.deck.model import Tile, Train
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import line
from lokogen.outputs.classroom.trains import different_trains
from lokogen.outputs.classroom.worksheets.dealing import displaced, evenly
from lokogen.outputs.classroom.worksheets.icons import ICON, scissors
from lokogen.outputs.classroom.worksheets.outlines import draw_vehicle
from lokogen.outputs.classroom.worksheets.stationery import (
    LINE,
    SOFT,
    Sheet,
    Stationery,
    draw_truck,
)
from lokogen.tiles.measures import RAIL_TOP

_SMALLEST = 40.0  # mm, for small hands with scissors
_LARGEST = 62.0
_GAP = 12.0  # between the train and the first cut
_BETWEEN_ROWS = 3.0


def order_sheets(paper: Stationery) -> Iterator[Sheet]:
    deck = paper.art.deck
    if usual_for(deck.game).hides_order and not deck.shows_numbers:
        return
    most = 3
    while most < 9 and _grid(most + 1, paper.body)[1] >= _SMALLEST:
        most += 1
    if _grid(most, paper.body)[1] < _SMALLEST:
        return
    trains = [train for train in different_trains(paper.to_trace) if len(train.wagons) > 1]
    parts = [(train, wagons) for train in trains for wagons in evenly(train.wagons, most)]
    for page, (train, wagons) in enumerate(parts):
        yield _sheet(train, wagons, page, paper)


def _grid(wagons: int, body: Box) -> tuple[int, float]:
    """Gives the number of columns that makes the wagons largest, and their size."""

    def side(columns: int) -> float:
        places, pieces = ceil((wagons + 1) / columns), ceil(wagons / columns)
        height = (body.height - _GAP - _BETWEEN_ROWS * (places - 1)) / (places + pieces)
        return min(_LARGEST, body.width / columns, height)

    columns = max(range(wagons + 1, 1, -1), key=side)
    return columns, side(columns)


def _sheet(train: Train, wagons: Sequence[Tile], page: int, paper: Stationery) -> Sheet:
    body, art, pen, answers = paper.body, paper.to_trace, paper.pen(), paper.pen()
    columns, side = _grid(len(wagons), body)
    left = body.centre_x - side * columns / 2

    def place(at: int, top: float, between: float) -> Box:
        return Box(left + at % columns * side, top + at // columns * (side + between), side, side)

    for each in (pen, answers):
        draw_vehicle(each, train.locomotive, art, place(0, body.y, 0))
    for at, wagon in enumerate(wagons, 1):
        box = place(at, body.y, _BETWEEN_ROWS)
        draw_vehicle(answers, wagon, art, box)
        rail = box.y + side * RAIL_TOP / 100
        pen.stroke(line((box.x, rail), (box.right, rail)), SOFT, LINE)
        ghost = Box(box.x + side * 0.05, box.y + side * 0.06, side * 0.9, side * 0.75)
        draw_truck(pen, ghost, rail, DARK, 0.25)
        # The first place says where to begin. A sum has no label, and finds its place by number.
        clue = (wagon.label if at == 1 else "") if wagon.label else str(wagon.number)
        pen.write(clue, ghost.grown(-side * 0.08), side * 0.4, SOFT, bold=False)
    top = body.bottom - 2 - side * ceil(len(wagons) / columns)
    pieces = [place(at, top, 0) for at in range(len(wagons))]
    for box, at in zip(pieces, displaced(len(wagons), page), strict=True):
        draw_vehicle(pen, wagons[at], art, box)
    _draw_cuts(pen, pieces, body)
    return Sheet("order", paper.figure(pen), paper.figure(answers))


def _draw_cuts(pen: Pen, pieces: Sequence[Box], body: Box) -> None:
    """Every cut goes right across, so that a child never has to turn a corner."""
    top, bottom = pieces[0].y, pieces[-1].bottom
    xs = sorted({round(x, 3) for box in pieces for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in pieces for y in (box.y, box.bottom)})
    cuts = [line((body.x, y), (body.right, y)) for y in ys]
    cuts += [line((x, top), (x, bottom)) for x in xs]
    pen.stroke("".join(cuts), DARK, 0.6, dash=(3, 2), round_ends=False)
    pen.place(scissors(), body.x, top - 9.5, 9 / ICON.height)
