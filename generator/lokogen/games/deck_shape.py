"""A deck reduced to what the rules can see. A tile is its place in `train_by_train`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from lokogen.deck.model import Deck, Kind, Shows, Tile
from lokogen.games.pairing import Pairing, pairing_of

BONUS = -1  # in place of a colour
NO_NUMBER = -1
MATCHES_NOTHING = 0  # in place of a picture


class DeckShape(NamedTuple):
    """Decks of equal shape play the same game, whatever their captions and inks."""

    train_sizes: tuple[int, ...]  # by colour, the locomotive included
    colours: tuple[int, ...]
    locomotives: tuple[bool, ...]
    neighbours: tuple[tuple[int, ...], ...]
    numbers: tuple[int, ...]  # of wagons; NO_NUMBER for other tiles
    pictures: tuple[int, ...]  # all MATCHES_NOTHING unless the variant is played
    pairing: Pairing


def shape_of(deck: Deck, shows: Shows) -> DeckShape:
    tiles = deck.train_by_train
    colours = [colour for colour, train in enumerate(deck.trains) for _ in train.tiles]
    return DeckShape(
        train_sizes=tuple(len(train.tiles) for train in deck.trains),
        colours=(*colours, *[BONUS] * len(deck.bonus_tiles)),
        locomotives=tuple(tile.kind is Kind.LOCOMOTIVE for tile in tiles),
        neighbours=_neighbours(tiles),
        numbers=tuple(NO_NUMBER if tile.number is None else tile.number for tile in tiles),
        pictures=_pictures(tiles, shows) if deck.same_picture else (MATCHES_NOTHING,) * len(tiles),
        pairing=pairing_of(deck, shows),
    )


def without_spares(deck: Deck, players: int) -> Deck:
    """Keeps a train for each player, and leaves the others in the box."""
    return replace(deck, colours=deck.colours[:players])


def _neighbours(tiles: Sequence[Tile]) -> tuple[tuple[int, ...], ...]:
    beside: list[tuple[int, ...]] = [()] * len(tiles)
    for position, (ahead, behind) in enumerate(pairwise(tile.entry for tile in tiles)):
        if behind.kind is Kind.WAGON and (
            ahead.kind is Kind.LOCOMOTIVE or behind.number == ahead.number + 1
        ):
            beside[position] += (position + 1,)
            beside[position + 1] += (position,)
    return tuple(beside)


def _pictures(tiles: Sequence[Tile], shows: Shows) -> tuple[int, ...]:
    numbers: dict[tuple[Kind, str], int] = {}

    def number(tile: Tile) -> int:
        shown = shows.get(tile.entry)
        if shown is None or tile.kind is Kind.BONUS:
            return MATCHES_NOTHING
        # A driver in a cab is not a load, even if both are the same cat.
        return numbers.setdefault((tile.kind, shown), len(numbers) + 1)

    return tuple(number(tile) for tile in tiles)
