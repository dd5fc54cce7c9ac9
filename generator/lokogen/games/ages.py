"""The age that a cover gives. It is a rule of thumb, from what the game asks of a child."""

from lokogen.pictures.teaching.sums import is_sum
from lokogen.tiles.art import TileArt

_BY_GAME = {"together": (2, 3), "pairs": (4, 4)}  # with short trains, and with long ones
_SHORT_TRAIN = 6
_SWALLOWED = 32  # in mm: a smaller tile is not for a child under three


def least_age(art: TileArt) -> int:
    deck = art.deck
    wagons = [tile for train in deck.trains for tile in train.wagons]
    texts = [text for tile in wagons if (text := art.text(tile))]
    sums = sum(is_sum(text) and not text.isdecimal() for text in texts)
    if 2 * (sums + sum(tile.entry.clock is not None for tile in wagons)) >= len(wagons):
        return 6
    to_read = (*texts, *(tile.label for tile in wagons))
    if 2 * sum(any(map(str.isalpha, each)) for each in to_read) >= len(wagons):
        return 5
    is_long = max(len(train.wagons) for train in deck.trains) > _SHORT_TRAIN
    short, long = _BY_GAME.get(deck.game, (3, 4))
    return max(long if is_long else short, 3 if art.look.tile_size < _SWALLOWED else 2)
