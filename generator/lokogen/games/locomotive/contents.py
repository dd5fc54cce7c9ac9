"""The page that shows what is in the box."""

import math
from collections.abc import Sequence
from functools import partial

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Deck, Entry, Tile
from lokogen.games.booklet.cover import train_name
from lokogen.games.booklet.flow import COLUMN, Block, Heading, Paragraph, Scene
from lokogen.games.booklet.tabletop import ACCENT, draw_card
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt

_MOST_SHOWN = 60


def contents(deck: Deck, art: TileArt, words: Language) -> list[Block]:
    wagons, shown = _distinct_wagons(deck), _what_wagons_show(deck)
    intro = words.say("booklet.box.text", tiles=words.say("booklet.tiles", n=len(deck.tiles)))
    if not art.look.ink.has_colour:
        intro += " " + words.say(f"booklet.box.{art.look.ink}")
    bonus = words.say("booklet.box.bonus", n=len(deck.bonus))
    if len(deck.bonus) > 2:
        bonus += " " + words.say("booklet.any_two")
    rows = math.ceil(len(deck.trains) / 6)
    wagon_rows = math.ceil(len(wagons) / 5)
    return [
        Heading(words.say("booklet.box.title")),
        Paragraph(intro),
        Scene(partial(_draw_trains, deck, art, words), 27 * rows, 42 if rows == 1 else 58),
        Paragraph(words.say(f"booklet.box.{shown}")),
        Scene(
            partial(_draw_tiles, wagons, art, numbered=shown == "hidden"),
            25 if wagon_rows == 1 else 40,
            min(80, 14 + 22 * wagon_rows),
        ),
        Paragraph(bonus),
        Scene(partial(_draw_tiles, deck.bonus_tiles, art), 18, 30),
    ]


def _distinct_wagons(deck: Deck) -> list[Tile]:
    """Lists the shared wagons in order, and then the wagons that each train has of its own."""
    wagons: dict[Entry, Tile] = {}
    for train in deck.trains:
        wagons |= {tile.entry: tile for tile in train.wagons if tile.entry not in wagons}
    return sorted(
        wagons.values(),
        key=lambda t: (-1 if t.entry.home is None else t.entry.home, t.entry.number),
    )


def _what_wagons_show(deck: Deck) -> str:
    """Names what the wagons show in the number's place."""
    wagons = [tile for train in deck.trains for tile in train.wagons]
    if not all(tile.label for tile in wagons):
        return "hidden"
    if all(tile.label.isdigit() for tile in wagons):
        return "wagons"
    is_letter = (tile.label.isalpha() and len(set(tile.label.lower())) == 1 for tile in wagons)
    return "letters" if sum(is_letter) > 0.7 * len(wagons) else "labels"


def _draw_trains(deck: Deck, art: TileArt, words: Language, pen: Pen, box: Box) -> None:
    rows = math.ceil(len(deck.trains) / 6)
    columns = math.ceil(len(deck.trains) / rows)
    width, height = min(COLUMN.width / 3, box.width / columns), box.height / rows
    size = min(width - 2.5, height - 11)
    for index, train in enumerate(deck.trains):
        row, column = divmod(index, columns)
        cell = Box(box.centre_x + (column - columns / 2) * width, box.y + row * height, width, size)
        draw_card(pen, art.front(train.locomotive), cell.holding(1, 1))
        name = Box(cell.x + 0.5, cell.bottom + 0.4, width - 1, 6.4)
        pen.write(
            train_name(train.colour, words, art.look.ink), name, 3.1 if columns < 5 else 2.6, DARK
        )
        length = words.say("booklet.wagons", n=len(train.wagons))
        pen.write(length, Box(name.x, name.bottom - 0.4, name.width, 3.6), 2.9, DARK, bold=False)


def _draw_tiles(
    tiles: Sequence[Tile], art: TileArt, pen: Pen, box: Box, *, numbered: bool = False
) -> None:
    """`numbered` puts each wagon's place in the train on its corner."""
    count = min(len(tiles), _MOST_SHOWN)

    def pitch_with(rows: int) -> float:
        return min(box.height / rows, box.width / math.ceil(count / rows))

    rows = max(range(1, 7), key=pitch_with)
    pitch, columns = pitch_with(rows), math.ceil(count / rows)
    for index, tile in enumerate(tiles[:count]):
        row, column = divmod(index, columns)
        x, y = (
            box.centre_x + (column - columns / 2) * pitch,
            box.centre_y + (row - rows / 2) * pitch,
        )
        spot = Box(x, y, pitch, pitch).grown(-pitch * 0.03)
        if index == count - 1 and len(tiles) > count:
            pen.write(f"+{len(tiles) - index}", spot, pitch / 3, DARK)
        else:
            draw_card(pen, art.front(tile), spot)
            if numbered:
                disc = Box(spot.x, spot.bottom - pitch * 0.3, pitch * 0.3, pitch * 0.3)
                pen.fill(disc.shape(disc.width / 2), ACCENT)
                pen.write(str(tile.number), disc.grown(-pitch * 0.02), pitch * 0.2, WHITE)
