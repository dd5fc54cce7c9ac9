"""A train to colour in. Every page has an engine, so that each child has a whole train."""

from collections.abc import Iterator
from math import ceil

from lokogen.graphics.box import Box
from lokogen.outputs.classroom.trains import different_trains
from lokogen.outputs.classroom.worksheets.dealing import evenly
from lokogen.outputs.classroom.worksheets.outlines import draw_vehicle
from lokogen.outputs.classroom.worksheets.stationery import Sheet, Stationery

LARGEST = 96.0  # mm
_SMALLEST = 64.0
_INKED = 0.92  # of a tile's height


def colour_sheets(paper: Stationery) -> Iterator[Sheet]:
    body, art = paper.body, paper.to_trace
    columns = max(2, round(body.width / LARGEST))
    most = columns * max(2, int(body.height / _INKED // _SMALLEST))
    for train in different_trains(art):
        for wagons in evenly(train.wagons, most - 1):
            pen, tiles = paper.pen(), (train.locomotive, *wagons)
            rows = ceil(len(tiles) / columns)
            side = min(body.width / columns, body.height / rows / _INKED)
            step, left = min(side * 1.1, body.height / rows), body.centre_x - side * columns / 2
            for at, tile in enumerate(tiles):
                down, across = divmod(at, columns)
                box = Box(left + across * side, body.y + down * step - side * 0.04, side, side)
                draw_vehicle(pen, tile, art, box)
            yield Sheet("colour", paper.figure(pen))
