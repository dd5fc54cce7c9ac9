"""Pictures of tiles on a table, which any game's booklet can use."""

from collections.abc import Sequence

from lokogen.deck.model import Tile
from lokogen.deck.printing import InkUse
from lokogen.games.booklet.tabletop import EDGE, draw_card, draw_gap
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.tiles.art import TileArt

_TABLE = "#fbf3e2"
_TURNS = (-7, 4, -2, 9, -5, 2, 6, -9, 3, -4, 8)
_PADDING = 3.0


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
