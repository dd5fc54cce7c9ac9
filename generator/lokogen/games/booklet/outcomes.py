"""Every outcome of a flip, at a glance."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from lokogen.deck.inks import DARK
from lokogen.deck.model import Tile
from lokogen.games.booklet.flow import Scene
from lokogen.games.booklet.tabletop import ACCENT, EDGE, draw_badge, draw_card
from lokogen.games.match import Outcome
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import line
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt


class OutcomeRow(NamedTuple):
    outcome: Outcome
    tiles: Sequence[Tile]  # one or two, as an example
    short: str
    when: str
    then: str


def worded(examples: Mapping[Outcome, Sequence[Tile]], art: TileArt, key: str) -> list[OutcomeRow]:
    """`key` is where the catalogue has the game's outcomes."""
    words = Language(art.deck.language).find(key)
    return [OutcomeRow(each, tiles, **words[each]) for each, tiles in examples.items()]


def outcome_scene(
    rows: Sequence[OutcomeRow], art: TileArt, least: float, most: float = 26
) -> Scene:
    """`least` and `most` are the heights of one row."""
    return Scene(partial(_draw_rows, rows, art), least * len(rows), most * len(rows))


def _draw_rows(rows: Sequence[OutcomeRow], art: TileArt, pen: Pen, box: Box) -> None:
    height = box.height / len(rows)
    size = min(max(17, 0.65 * height), height - 3)
    for index, (outcome, tiles, _, when, then) in enumerate(rows):
        row = Box(box.x, box.y + index * height, box.width, height)
        pen.stroke(line((row.x, row.bottom), (row.right, row.bottom)), EDGE, 0.2)
        for position, tile in enumerate(tiles):
            spot = Box(row.x + position * (size + 0.8), row.centre_y - size / 2, size, size)
            draw_card(pen, art.front(tile), spot)
        left = row.x + 2 * size + 14
        draw_badge(pen, outcome, left - 6, row.centre_y, 3.8)
        width = row.right - left
        cause = pen.typeface.fit(when, width, height - 6.5, 3.4, leading=1.18, bold=False)
        top = row.centre_y - (cause.height + 5) / 2
        pen.letter(cause, Box(left, top, width, cause.height), DARK, "left")
        pen.write(then, Box(left, top + cause.height, width, 5), 3.6, ACCENT, align="left")
