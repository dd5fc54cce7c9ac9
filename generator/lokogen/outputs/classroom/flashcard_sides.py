"""What is on the two sides of each flashcard."""

from collections.abc import Hashable
from typing import NamedTuple

from lokogen.deck.model import Shown, Tile
from lokogen.games.listing import is_in_pairs
from lokogen.outputs.classroom.items import Face, Item, item_of, items_of
from lokogen.tiles.art import TileArt


class Sides(NamedTuple):
    """Each side shows all of its item's pictures and words."""

    front: Item
    back: Item | None
    alone: Item | None  # what a card with one side shows; None if that is both sides in a row


def sides_of(art: TileArt) -> list[Sides]:
    """A card for each pair of partners, and for each other load. Raises `DeckError` if none."""
    items = items_of(art)
    cards: dict[Hashable, Sides] = {}
    paired: set[Hashable] = set()
    for tiles in _partners(art):
        one, other = (item_of(t, c, art) for t, c in zip(tiles, art.deck.colours, strict=True))
        # Two wagons that are quite alike make a better card with their word or answer behind.
        is_twice = (one.identity, one.words) == (other.identity, other.words) and one.called
        if one.identity and other.identity and not is_twice:
            looks = one.look_of(Face.BOTH), other.look_of(Face.BOTH)
            front, back = _as_on(tiles[0], one, art), _as_on(tiles[1], other, art)
            cards.setdefault(looks, Sides(_without(back.name, front), back, None))
            paired.update(looks)
    return [*cards.values(), *(_own(i) for i in items if i.look_of(Face.BOTH) not in paired)]


def _partners(art: TileArt) -> list[tuple[Tile, Tile]]:
    """Finds the wagons of each number in a game of pairs whose two trains do not share them."""
    if not is_in_pairs(art.deck.game) or len(art.deck.trains) != 2:
        return []
    first, second = art.deck.trains
    others = {tile.number: tile for tile in second.wagons}
    pairs = ((tile, others[tile.number]) for tile in first.wagons if tile.number in others)
    return [(one, other) for one, other in pairs if one.entry.colour or other.entry.colour]


def _as_on(tile: Tile, item: Item, art: TileArt) -> Item:
    """A train may show only a load's picture, its word or its first letter."""
    pictures = art.loads.by_entry[tile.entry].pictures
    if tile.entry.shown is Shown.BOTH or not pictures:
        return item
    return item._replace(pictures=pictures, words=())


def _without(answer: str, item: Item) -> Item:
    """A picture's caption must not give away what is behind it."""
    words = tuple(word for word in item.words if word.casefold() != answer.casefold())
    return item._replace(words=words) if item.pictures else item


def _own(item: Item) -> Sides:
    front = item._replace(words=()) if item.pictures else item
    back = item._replace(pictures=(), words=item.called) if item.called else None
    return Sides(front, back, item)
