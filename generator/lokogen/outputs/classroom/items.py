"""What a deck's wagons carry, each thing once and without its wagon."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from lokogen.deck.inks import DARK
from lokogen.deck.model import Colour, Entry, Shown, Tile
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.typeface import Typeface
from lokogen.languages.problems import DeckError, Problem
from lokogen.pictures.teaching.sums import answer_to, is_sum, with_true_signs
from lokogen.pictures.teaching.text import text_pictures
from lokogen.pictures.wording import captions_of
from lokogen.tiles.art import TileArt
from lokogen.tiles.bare_loads import draw_load

LONGEST_SIGN = 3  # a label of more letters is a word
_OPERATOR = re.compile("[+−×·÷=<>]| : ")


class Face(StrEnum):
    """A card shows an item in one of these ways."""

    BOTH = "both"
    PICTURE = "picture"
    WORD = "word"


class Item(NamedTuple):
    name: str
    identity: str  # of what the load looks like
    pictures: tuple[Picture, ...]  # none for a word alone
    words: tuple[str, ...]  # its own, with the one that is taught first
    called: tuple[str, ...]  # what stands for it where its load is out of sight
    colour: Colour
    typeface: Typeface

    def look_of(self, face: Face) -> Hashable:
        """Gives one value for items that a child could not tell apart on such a card."""
        if face is Face.WORD and self.called:
            return _caseless(self.called[0])
        kind, colon, shown = self.identity.rpartition(":")
        load = kind + colon + _caseless(shown)
        return (load, *map(_caseless, self.words)) if face is Face.BOTH else load


def _caseless(text: str) -> str:
    """`cat` and `Cat` are one word, but `A` and `a` are each a shape to be learnt."""
    return text.casefold() if len(text) > 1 else text


def items_of(art: TileArt) -> list[Item]:
    """A blank wagon with no words gives no item. Raises `DeckError` if all are such."""
    found: dict[Hashable, Item] = {}
    for train in art.deck.trains:
        for item in (item_of(tile, train.colour, art) for tile in train.wagons):
            if item.identity:
                found.setdefault(item.look_of(Face.BOTH), item)
    if not found:
        raise DeckError(Problem.of("nothing-for-cards"))
    return list(found.values())


def item_of(tile: Tile, colour: Colour, art: TileArt) -> Item:
    entry = replace(tile.entry, shown=Shown.BOTH)
    load, label = art.loads.by_entry[entry], tile.label if entry.label else ""
    captions = captions_of(entry, load)
    words = tuple(dict.fromkeys(each for each in (label, *captions) if each.strip()))
    first = max(words[:2], key=lambda each: len(each) > LONGEST_SIGN or each != label, default="")
    answer, first = _answer(entry, art.deck.language), first.replace("\xad", "")
    name = " ".join((entry.text or first or answer or ", ".join(load.sources)).split())
    identity, typeface = art.loads.shows[entry] or first, art.look.of(entry).tile_typeface
    called = words or (answer,)
    if entry.text and (answer or _asks_a_sum(entry.text)):
        called = (answer, *captions)
    called = tuple(dict.fromkeys(each for each in called if each.strip()))
    return Item(name, identity, load.pictures, words, called, colour, typeface)


def _asks_a_sum(text: str) -> bool:
    return is_sum(text) and bool(_OPERATOR.search(with_true_signs(text)))


def _answer(entry: Entry, code: str) -> str:
    if entry.clock:
        return f"{entry.clock[0]}:{entry.clock[1]:02}"
    count = entry.dots if entry.dice is None else entry.dice
    return answer_to(entry.text or "", code) if count is None else str(count)


def faces_of(items: Sequence[Item], face: Face, box: Box, art: TileArt) -> list[Figure]:
    """Each item within the box, with lettering of one size. What it lacks gives way to the rest."""
    shown = [_parts(item, face) for item in items]
    lettered = {
        at: (words[0], items[at].typeface)
        for at, (pictures, words) in enumerate(shown)
        if words and not pictures
    }
    boards = text_pictures(lettered, 0) if lettered else {}
    figures = []
    for at, (pictures, words) in enumerate(shown):
        below = words[1:] if at in boards else words
        pictures = (boards[at],) if at in boards else pictures
        figures.append(_drawn(pictures, below, at in boards, box, items[at].typeface, art.look.ink))
    return figures


def _parts(item: Item, face: Face) -> tuple[tuple[Picture, ...], tuple[str, ...]]:
    if face is Face.WORD and item.called:
        return (), item.called
    return item.pictures, () if face is Face.PICTURE and item.pictures else item.words


@lru_cache(maxsize=512)
def _drawn(
    pictures: tuple[Picture, ...],
    words: tuple[str, ...],
    are_lesser: bool,
    box: Box,
    typeface: Typeface,
    ink: InkUse,
) -> Figure:
    pen = Pen(typeface)
    shares = (0.18, 0.18, 0.18) if are_lesser else (0.22, 0.16, 0.16)
    lines = [box.height * share for share in shares[: len(words)]]
    top = box.bottom - sum(lines)
    draw_load(pen, pictures, Box(box.x, box.y, box.width, top - box.y), ink)
    for index, (text, height) in enumerate(zip(words, lines, strict=True)):
        size, place = height / 1.25 * typeface.boost, Box(box.x, top, box.width, height)
        pen.write(text, place, size, DARK, bold=not (index or are_lesser))
        top += height
    return pen.figure(box.grown(2))
