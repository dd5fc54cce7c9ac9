"""The word that a child is to write for each load."""

import unicodedata
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from lokogen.deck.model import Shown
from lokogen.outputs.classroom.items import LONGEST_SIGN, Item, item_of
from lokogen.pictures.teaching.sums import is_sum
from lokogen.pictures.wording import captions_of
from lokogen.tiles.art import TileArt


class Word(NamedTuple):
    text: str
    language: str
    item: Item


def words_of(art: TileArt) -> list[Word]:
    """Labels such as the months come before captions, and a sum has its answer."""
    tiles = [(tile, train.colour) for train in art.deck.trains for tile in train.wagons]
    labels = [tile.entry.label or "" for tile, _ in tiles]
    by_label = 2 * sum(len(label) > LONGEST_SIGN for label in labels) > len(labels)
    found: dict[Hashable, Word] = {}
    for (tile, colour), label in zip(tiles, labels, strict=True):
        entry, item = replace(tile.entry, shown=Shown.BOTH), item_of(tile, colour, art)
        caption, _ = captions_of(entry, art.loads.by_entry[entry])
        own = "" if is_sum(entry.text or "") else entry.text
        choices = (label if by_label else "", own, caption, *item.called, entry.text)
        text = " ".join(next(filter(None, choices), "").replace("\xad", "").split())
        if text:
            word = Word(unicodedata.normalize("NFC", text), art.deck.language_of(entry), item)
            found.setdefault(text.casefold() if len(text) > 1 else text, word)
    return list(found.values())
