"""Changes to a deck in the designer's terms: a tile, or a wagon of every train."""

from collections.abc import Iterable, Mapping, Sequence

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of, list_of, path_of
from lokogen.deck.editing.quoting import path_from
from lokogen.deck.format import keys
from lokogen.deck.format.keys import LISTS
from lokogen.deck.format.value_types import Value
from lokogen.deck.model import LESSONS, Deck, Entry, Kind, Tile
from lokogen.deck.themes import Named
from lokogen.graphics.picture import Load
from lokogen.pictures.deck_files import theme_file
from lokogen.pictures.library.names import find, name_to_type
from lokogen.pictures.library.pack import library_ids

_LOADS = ("picture", "art", *LESSONS)


def change_tile(
    document: Document, tile: Tile, values: Mapping[str, Value | None], *, this_train: bool = False
) -> None:
    """A tile that all trains share changes in all of them, unless it is for `this_train` alone."""
    entry = tile.entry
    if any(values.get(key) is not None for key in _LOADS):  # a new load takes the old one's place
        rivals = (*_LOADS, "count") if values.get("picture") is None else _LOADS
        values = {**values, **{key: None for key in rivals if values.get(key) is None}}
    position = entry.index
    if tile.kind is Kind.BONUS and position is None:
        position = deck_of(document).bonus.index(entry)
        _spell_out_bonus(document)
    elif position is None or (this_train and entry.colour is None):
        wanted = {**keys.of_tile(tile.kind).written_from(entry), **values}
        own = {key: value for key, value in wanted.items() if value is not None}
        if this_train and tile.colour:
            own["colour"] = tile.colour.name
        if own:
            _add_override(document, entry, own)
        return
    for key, value in values.items():
        document.set((*list_of(tile.kind, entry.home), position, key), value)


def share_again(document: Document, entry: Entry) -> None:
    """Drop one train's own tile, so that the train has the same as the others."""
    if entry.colour is not None and entry.index is not None and entry.home is None:
        remove_entries(document, entry.kind, [entry.index])


def add_wagon(document: Document, wagon: Value, home: int | None = None) -> None:
    numbers = _numbers(document, home)
    number = max(numbers.values(), default=0) + 1
    document.add(list_of(Kind.WAGON, home), wagon, number=number)
    _renumber(document, [*numbers.values(), number], home)


def remove_wagon(document: Document, number: int, home: int | None = None) -> None:
    """Removes a wagon from every train that its list serves. The wagons behind it move up."""
    numbers = _numbers(document, home)
    for position in reversed([position for position, n in numbers.items() if n == number]):
        document.remove(*list_of(Kind.WAGON, home), position)
    _renumber(document, [n - (n > number) for n in numbers.values() if n != number], home)


def move_wagon(document: Document, number: int, to: int, home: int | None = None) -> None:
    wagons = [entry for entry in deck_of(document).wagons if entry.home == home]
    order = sorted({entry.number for entry in wagons})
    shuffled = [n for n in order if n != number]
    shuffled.insert(order.index(to), number)
    new_numbers = dict(zip(shuffled, order, strict=True))
    numbers = [new_numbers[entry.number] for entry in wagons]
    ranked = (pair for pair in enumerate(wagons) if pair[1].colour is None or home is not None)
    shared = {entry.number: (rank, entry.index or 0) for rank, entry in ranked}
    if [entry.number for entry in wagons] == sorted(entry.number for entry in wagons):
        # A train's own wagon goes along with the one that it replaces, so no count is upset.
        moving = [rank for rank, entry in enumerate(wagons) if entry.number == number]
        there = [rank for rank, entry in enumerate(wagons) if entry.number == to]
        start, end = (moving[0], there[-1]) if to > number else (moving[-1], there[0])
        for _ in moving if to != number else ():
            document.move(
                list_of(Kind.WAGON, home), wagons[start].index or 0, wagons[end].index or 0
            )
        numbers.sort()
    elif number in shared and to in shared:
        document.move(list_of(Kind.WAGON, home), shared[number][1], shared[to][1])
        numbers.insert(shared[to][0], numbers.pop(shared[number][0]))
    _renumber(document, numbers, home)


def add_bonus(document: Document, tile: Value) -> None:
    _spell_out_bonus(document)
    document.add(("bonus",), tile)


def remove_bonus(document: Document, entry: Entry) -> None:
    position = deck_of(document).bonus.index(entry) if entry.index is None else entry.index
    _spell_out_bonus(document)
    document.remove("bonus", position)


def change_language(document: Document, code: str, loads: Mapping[Entry, Load]) -> None:
    """A word that would mean another picture in the new language is swapped for a safe one."""
    deck = deck_of(document)
    was = deck.language
    for entry, load in loads.items():
        if entry.is_of_theme:
            continue
        names = [picture.text for picture in entry.pictures]
        kept = [_meaning_the_same(name, was, code, load) for name in names]
        if kept != names and entry == deck.back_motif:
            document.set(("back", "picture"), kept[0])
        elif kept != names and entry.index is not None:
            document.set((*path_of(entry), "picture"), kept[0] if len(kept) == 1 else kept)
    document.set(("language",), code)


def write_views(document: Document, loads: Mapping[Entry, Load], entries: Iterable[Entry]) -> None:
    """Writes the framing chosen for these entries into the deck, where it can be changed."""
    for entry in entries:
        load = loads.get(entry)
        if load and load.view and entry.index is not None:
            for name, value in vars(load.view).items():
                if value != getattr(entry, name):
                    written = keys.of_tile(entry.kind)[name].written_from(load.view)
                    document.set((*path_of(entry), name), written)


def _meaning_the_same(name: str, was: str, code: str, load: Load) -> str:
    meant = find(name, was)
    if meant is None or meant not in load.sources or find(name, code) == meant:
        return name
    return name_to_type(meant, code)


def _add_override(document: Document, shared: Entry, values: Mapping[str, Value]) -> None:
    position = None if shared.index is None else shared.index + 1
    numbers = _numbers(document)
    if shared.kind is Kind.WAGON:
        document.drop_numbers(list_of(shared.kind))
    document.add(list_of(shared.kind), values, position)
    if shared.kind is Kind.WAGON and shared.index is not None:
        wanted = list(numbers.values())
        wanted.insert(list(numbers).index(shared.index) + 1, shared.number)
        _renumber(document, wanted)


def remove_entries(document: Document, kind: Kind, positions: Sequence[int]) -> None:
    numbers = _numbers(document)
    for position in sorted(positions, reverse=True):
        document.remove(LISTS[kind], position)
    if kind is Kind.WAGON:
        _renumber(document, [n for position, n in numbers.items() if position not in positions])


def _numbers(document: Document, home: int | None = None) -> dict[int, int]:
    """Returns each wagon's number, by its position in the file."""
    return {
        entry.index or 0: entry.number for entry in deck_of(document).wagons if entry.home == home
    }


def _renumber(document: Document, wanted: Sequence[int], home: int | None = None) -> None:
    """Writes a `number` only where counting on would give another."""
    numbers = list(_numbers(document, home).items())
    for rank, number in enumerate(wanted[: len(numbers)]):
        if numbers[rank][1] != number:
            document.renumber(list_of(Kind.WAGON, home), numbers[rank][0], number)
            numbers = list(_numbers(document, home).items())


def _spell_out_bonus(document: Document) -> None:
    if not document.has("bonus"):
        deck = deck_of(document)
        document.set(("bonus",), [_as_typed(named, deck) for named in deck.themed.bonus])


def _as_typed(named: Named, deck: Deck) -> str:
    if file := theme_file("bonus", named, deck):
        return path_from(deck.path.parent, file)
    return name_to_type(named.text, deck.language) if named.text in library_ids() else named.text
