"""Pictures of tiles on a table, which any game's booklet can use."""

from collections.abc import Sequence

from lokogen.deck.model import Tile, Train
from lokogen.deck.printing import InkUse
from lokogen.games.booklet.tabletop import EDGE, draw_card, draw_gap
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.tiles.art import TileArt

_TABLE = "#fbf3e2"
_TURNS = (-7, 4, -2, 9, -5, 2, 6, -9, 3, -4, 8)
_PADDING = 3.0
_ROW = 1.1  # from one row of trains to the next, in tiles
_LONGEST_ROW = 60
_UNBROKEN = 9  # a train of so many tiles is shown in one row


def draw_table(pen: Pen, box: Box, ink_use: InkUse) -> Box:
    """Gives the part that things may lie on."""
    if ink_use is InkUse.FULL:
        pen.fill(box.shape(4), _TABLE)
    else:
        pen.stroke(box.shape(4), EDGE, 0.25)
    return box.grown(-_PADDING)


def draw_spread(tiles: int, art: TileArt, pen: Pen, box: Box) -> None:
    table = draw_table(pen, box, art.look.ink)
    rows = 2 if tiles > 8 else 1
    pitch = min(table.height / rows, table.width / 6)
    columns = min(tiles // rows, int(table.width / pitch))
    for index in range(rows * columns):
        row, column = divmod(index, columns)
        x = table.centre_x + (column - columns / 2) * pitch
        y = table.centre_y + (row - rows / 2) * pitch
        spot = Box(x, y, pitch, pitch).grown(-pitch * 0.08)
        draw_card(pen, art.back(), spot, _TURNS[index % len(_TURNS)])


def draw_lines(
    lines: Sequence[Sequence[Tile | str]], art: TileArt, pen: Pen, box: Box, *, loose: bool = False
) -> None:
    """Draws rows of tiles. A text is a gap with that label. The last row may lie `loose`."""
    table = draw_table(pen, box, art.look.ink)
    longest = max(map(len, lines))
    size = min(table.width / longest, (table.height - 2 * (len(lines) - 1)) / len(lines))
    top = table.centre_y - (len(lines) * (size + 2) - 2) / 2
    for row, line in enumerate(lines):
        is_loose = loose and row == len(lines) - 1
        left = table.centre_x - (len(line) if is_loose else longest) * size / 2
        for column, tile in enumerate(line):
            spot = Box(left + column * size, top + row * (size + 2), size, size)
            if isinstance(tile, str):
                draw_gap(pen, spot, tile)
            elif is_loose:
                draw_card(pen, art.front(tile), spot.grown(-size * 0.07), _TURNS[column])
            else:
                draw_card(pen, art.front(tile), spot)


def draw_trains(trains: Sequence[Train], art: TileArt, pen: Pen, box: Box) -> None:
    for tile, spot in spots_for(trains, draw_table(pen, box, art.look.ink), _UNBROKEN):
        draw_card(pen, art.front(tile), spot)


def spots_for(trains: Sequence[Train], box: Box, unbroken: int) -> list[tuple[Tile, Box]]:
    """Lays the trains out whole and as large as can be. One longer than `unbroken` may wrap."""

    def rows_of(length: int) -> list[list[Tile | None]]:
        rows: list[list[Tile | None]] = []
        for train in trains:
            if rows and len(rows[-1]) + len(train.tiles) < length:
                rows[-1] += [None, *train.tiles]
            else:
                starts = range(0, len(train.tiles), length)
                rows += [list(train.tiles[start : start + length]) for start in starts]
        return rows

    def size_of(rows: list[list[Tile | None]]) -> float:
        return min(box.width / max(map(len, rows)), box.height / (len(rows) * _ROW))

    longest = max(len(train.tiles) for train in trains)
    lengths = range(min(longest, unbroken), _LONGEST_ROW)
    rows = max(map(rows_of, lengths), key=size_of)
    size = size_of(rows)
    left = box.centre_x - max(map(len, rows)) * size / 2
    top = box.centre_y - ((len(rows) - 1) * _ROW + 1) * size / 2
    return [
        (tile, Box(left + column * size, top + row * _ROW * size, size, size))
        for row, tiles in enumerate(rows)
        for column, tile in enumerate(tiles)
        if tile
    ]
