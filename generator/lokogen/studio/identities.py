"""An id for each train and tile, which it keeps wherever it moves and whatever it is called.

The ids are not in the file. A change from the page says where they go. After any other, a tile
keeps its id only if it still has its load, so nothing meant for it can reach another.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lokogen.deck.model import LESSONS, Colour, Deck, Entry, Tile, Train

# The ids stand in rows: these two, and one of wagons under each train's id.
TRAINS, BONUS = "trains", "bonus"
Plan = dict[str, list[str | None]]  # each row as a change leaves it; None is something new
Marks = tuple[Hashable, ...]  # what something is known by, surest first


@dataclass(frozen=True)
class Identities:
    deck: Deck
    rows: Mapping[str, Mapping[str, Marks]]

    @cached_property
    def trains(self) -> dict[str, Train]:
        return dict(zip(self.rows[TRAINS], self.deck.trains, strict=True))

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        rows = [(self.of_train(id), train.tiles) for id, train in self.trains.items()]
        rows.append((list(self.rows[BONUS]), self.deck.bonus_tiles))
        return {id: tile for row in rows for id, tile in zip(*row, strict=True)}

    @property
    def every_id(self) -> list[str]:
        return [*self.trains, *self.tiles]

    def of_train(self, id: str) -> list[str]:
        return [f"{id}-L", *self.rows[id]]

    def plan(self) -> Plan:
        return {name: list(row) for name, row in self.rows.items()}


def row_of(tile: str) -> str:
    return tile.partition("-")[0]


class Register:
    """Gives out the ids of one deck file, and never gives one to two things."""

    def __init__(self) -> None:
        self._given: Counter[str] = Counter()

    def identify(
        self, deck: Deck, before: Identities | None, plan: Plan | None = None
    ) -> Identities:
        rows: dict[str, dict[str, Marks]] = {}
        for name, marks in _rows(deck, rows):
            old = before.rows.get(name, {}) if before else {}
            ids = (plan or {}).get(name)
            if ids is None or len(ids) != len(marks):
                ids = _kept(old, marks)
            rows[name] = {id or self._new(name): each for id, each in zip(ids, marks, strict=True)}
        return Identities(deck, rows)

    def _new(self, row: str) -> str:
        self._given[row] += 1
        return str(self._given[row] - 1) if row == TRAINS else f"{row}-{self._given[row]}"


def _kept(old: Mapping[str, Marks], new: Sequence[Marks]) -> list[str | None]:
    """Finds the id that each new item had before, if any."""
    found: list[str | None] = [None] * len(new)
    for level in range(len(new[0]) if new else 0):
        for at, marks in enumerate(new):
            alike = (id for id, was in old.items() if was[level] == marks[level])
            found[at] = found[at] or next((id for id in alike if id not in found), None)
    return found


def _rows(
    deck: Deck, known: Mapping[str, Mapping[str, Marks]]
) -> Iterator[tuple[str, Sequence[Marks]]]:
    """The trains come first, and must be `known` before the next is asked for."""
    yield TRAINS, [_colour_marks(colour) for colour in deck.colours]
    for id, train in zip(known[TRAINS], deck.trains, strict=True):
        yield id, [_entry_marks(tile.entry) for tile in train.wagons]
    yield BONUS, [_entry_marks(entry) for entry in deck.bonus]


def _colour_marks(colour: Colour) -> Marks:
    return (colour.name, colour.ink), colour.named or colour.name, colour.ink


def _entry_marks(entry: Entry) -> Marks:
    load = entry.lesson and [getattr(entry, key) for key in LESSONS]
    shown = str(load or [picture.text for picture in entry.pictures])
    whole = shown, entry.count, entry.caption, entry.second_caption, entry.label, entry.view
    return whole, (shown, entry.caption), shown
