"""The pairs of a deck, and their picture in the booklet."""

import math
from collections.abc import Sequence

from lokogen.deck.model import Deck, Tile
from lokogen.games.booklet.tabletop import ACCENT, draw_card
from lokogen.games.pairing import look_of, pairing_of
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.tiles.art import TileArt

Answer = tuple[Tile, ...]  # the wagons of one number

_BETWEEN = 0.24  # two answers, in tiles
_FRAME = 0.07  # from its wagons, in tiles


def answers(deck: Deck) -> list[Answer]:
    return list(zip(*(train.wagons for train in deck.trains), strict=True))


def grouped_answers(art: TileArt) -> list[list[Answer]]:
    """Answers are in one group if a wagon of one also pairs with a wagon of another."""
    pairing = pairing_of(art.deck, art.loads.shows)
    groups: dict[int, list[Answer]] = {}
    # The first train's wagons come straight after its locomotive.
    for at, answer in enumerate(answers(art.deck), 1):
        groups.setdefault(min(pairing.sides[at], pairing.seeks[at]), []).append(answer)
    return list(groups.values())


def a_miss(art: TileArt) -> tuple[Tile, Tile] | None:
    """Picks two wagons that are no pair, if there are any, and that look like none if it can."""
    shows, tiles = art.loads.shows, art.deck.train_by_train
    pairing = pairing_of(art.deck, shows)
    pairs = [{look_of(wagon.entry, shows) for wagon in answer} for answer in answers(art.deck)]
    first = tiles[1]

    def is_confusing(wagon: Tile) -> tuple[bool, bool]:
        looks = {look_of(first.entry, shows), look_of(wagon.entry, shows)}
        return any(looks <= pair for pair in pairs), wagon.colour == first.colour

    misses = [
        wagon
        for at, wagon in enumerate(tiles[2:], 2)
        if wagon.number is not None and not pairing.is_pair(1, at)
    ]
    return (first, min(misses, key=is_confusing)) if misses else None


def draw_answers(groups: Sequence[Sequence[Answer]], art: TileArt, pen: Pen, box: Box) -> None:
    """Draws the answers in rows, with one frame round each group of several."""
    wide, high = len(groups[0][0]) + _BETWEEN, 1 + _BETWEEN

    def size_with(columns: int) -> float:
        rows = _cells(groups, columns)[-1].bottom
        return min(36, box.width / (columns * wide), box.height / (rows * high))

    columns = max(range(1, sum(map(len, groups)) + 1), key=size_with)
    size = size_with(columns)
    left = box.centre_x - columns * wide * size / 2
    for group, cells in zip(groups, _cells(groups, columns), strict=True):
        x, y = left + cells.x * wide * size, box.y + cells.y * high * size
        area = Box(x, y, cells.width * wide * size, cells.height * high * size)
        area = area.grown(-_BETWEEN * size / 2)
        if len(group) > 1:
            pen.stroke(area.grown(_FRAME * size).shape(size / 10), ACCENT, 0.5)
        for index, answer in enumerate(group):
            row, column = divmod(index, columns)
            for place, wagon in enumerate(answer):
                x, y = area.x + (column * wide + place) * size, area.y + row * high * size
                draw_card(pen, art.front(wagon), Box(x, y, size, size))


def _cells(groups: Sequence[Sequence[Answer]], columns: int) -> list[Box]:
    """Where each group lies, counted in answers. One that does not fit its row begins the next."""
    placed: list[Box] = []
    last = Box(0, 0, columns, 0)
    for group in groups:
        width, height = min(len(group), columns), math.ceil(len(group) / columns)
        x, y = (last.right, last.y) if last.right + width <= columns else (0, last.bottom)
        placed.append(last := Box(x, y, width, height))
    return placed
