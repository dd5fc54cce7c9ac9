"""Changes to whole trains. Each is known here by its position in `colours`."""

from collections.abc import Mapping

from lokogen.authoring.dealing import shares
from lokogen.authoring.tile_edits import add_wagon, move_wagon, remove_entries, remove_wagon
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import deck_of
from lokogen.deck.format import keys
from lokogen.deck.format.colours import colour_key
from lokogen.deck.format.value_types import Value
from lokogen.deck.games import usual_for
from lokogen.deck.model import Colour, Deck, Entry, Kind, Shown, Train
from lokogen.deck.palette import NAMED_COLOURS, SYMBOLS
from lokogen.languages.language import key_for


def add_train(document: Document, name: str) -> None:
    """A new train gets another symbol if its own is taken, and blanks if no wagons are shared."""
    deck = deck_of(document)
    colour: dict[str, Value] = {"name": name}
    if symbol := _other_symbol(key_for("colours", name, deck.language), deck.colours):
        colour["symbol"] = symbol
    if not has_shared_wagons(deck) and deck.wagons:
        colour["wagons"] = ["blank"] * max(len(train.wagons) for train in deck.trains)
    _spell_out(document)
    document.add(("colours",), colour if len(colour) > 1 else name)


def remove_train(document: Document, position: int) -> None:
    deck = deck_of(document)
    for kind, positions in _serving_only(deck, deck.colours[position]).items():
        remove_entries(document, kind, positions)
    _spell_out(document)
    document.remove("colours", position)


def repaint_train(document: Document, position: int, values: Mapping[str, Value | None]) -> None:
    _spell_out(document)
    for key, value in values.items():
        document.set(("colours", position, key), value)


def rename_train(document: Document, position: int, name: str) -> None:
    """A colour's name brings its ink and symbol, unless the train has been given its own."""
    deck = deck_of(document)
    colour, named = deck.colours[position], colour_key(name, deck.language, has_ink=True)
    others = deck.colours[:position] + deck.colours[position + 1 :]
    values: dict[str, Value | None] = {"name": name}
    if named is None or "ink" in colour.places:
        values |= {"ink": colour.ink, "symbol": colour.symbol}
    elif named != colour.named and "symbol" not in colour.places:
        values["symbol"] = _other_symbol(named, others)
    repaint_train(document, position, values)
    for kind, positions in _serving_only(deck, colour).items():
        for index in positions:
            document.set((keys.LISTS[kind], index, "colour"), name)


def give_own_wagons(document: Document, position: int) -> None:
    """The train keeps the wagons that it has, in a list of its own."""
    deck = deck_of(document)
    train = deck.trains[position]
    if not has_own_wagons(deck, position):
        remove_entries(document, Kind.WAGON, _serving_only(deck, train.colour)[Kind.WAGON])
        repaint_train(document, position, {"wagons": _wagons_of(train)})


def deal_wagons(document: Document) -> None:
    """Shares out the wagons that the trains have in common, a part to each train."""
    deck = deck_of(document)
    if not can_be_dealt(deck):
        return
    wagons = [_written(tile.entry, with_number=False) for tile in deck.trains[0].wagons]
    for position, own in enumerate(shares(wagons, len(deck.trains), "blank")):
        repaint_train(document, position, {"wagons": own})
    document.remove("wagons")


def hand_over(document: Document, source: int, number: int, target: int, place: int) -> None:
    """Moves a wagon between two trains that have their own. It changes places with a blank."""
    trains = deck_of(document).trains
    moved, there = (
        next(_written(t.entry, with_number=False) for t in trains[at].wagons if t.number == n)
        for at, n in ((source, number), (target, place))
    )
    _insert(document, moved, target, place)
    if there == "blank":
        remove_wagon(document, place + 1, target)
    if there == "blank" or len(trains[source].wagons) == 1:
        _insert(document, "blank", source, number)
        number += 1
    remove_wagon(document, number, source)


def _insert(document: Document, wagon: Value, home: int, place: int) -> None:
    add_wagon(document, wagon, home)
    last = max(entry.number for entry in deck_of(document).wagons if entry.home == home)
    move_wagon(document, last, place, home)


def pair_trains(document: Document, *, have_words: bool) -> None:
    """Leaves two trains, of pictures and of words. Wagons that were dealt are gathered for both."""
    deck = deck_of(document)
    homes = [at for at in range(len(deck.colours)) if has_own_wagons(deck, at)]
    if homes and len(deck.colours) > 2:
        every = [_written(t.entry, with_number=False) for each in deck.trains for t in each.wagons]
        wagons = [each for at, each in enumerate(every) if each not in (*every[:at], "blank")]
        document.set(("wagons",), wagons or ["blank"])
        for home in homes:
            document.remove("colours", home, "wagons")
    for position in reversed(range(2, len(deck.colours))):
        remove_train(document, position)
    if have_words and len(deck.colours) > 1:
        for position, shown in enumerate((Shown.PICTURE, Shown.WORD)):
            repaint_train(document, position, {"shows": shown.value})


def unpair_trains(document: Document) -> None:
    """A train of pictures and one of words get both again."""
    if [colour.shows for colour in deck_of(document).colours] == [Shown.PICTURE, Shown.WORD]:
        for position in range(2):
            repaint_train(document, position, {"shows": None})


def can_be_dealt(deck: Deck) -> bool:
    """Wagons cannot be dealt if the trains have to match, or if one belongs to a single train."""
    is_shared = all(entry.colour is None for entry in deck.wagons)
    is_long = len(deck.wagons) >= len(deck.colours) > 1
    return is_shared and is_long and not usual_for(deck.game).hides_order


def drop_own_wagons(document: Document, position: int) -> None:
    """The train gets the deck's wagons again. If the deck has none, its own become the deck's."""
    deck = deck_of(document)
    if has_own_wagons(deck, position):
        if not has_shared_wagons(deck):
            document.set(("wagons",), _wagons_of(deck.trains[position]))
        document.remove("colours", position, "wagons")


def has_own_wagons(deck: Deck, position: int) -> bool:
    return any(entry.home == position for entry in deck.wagons)


def has_shared_wagons(deck: Deck) -> bool:
    return any(entry.colour is None for entry in deck.wagons)


def _wagons_of(train: Train) -> list[Value]:
    entries = [tile.entry for tile in train.wagons]
    pairs = zip((0, *(entry.number for entry in entries)), entries, strict=False)
    return [_written(entry, with_number=entry.number != before + 1) for before, entry in pairs]


def _written(entry: Entry, *, with_number: bool) -> Value:
    values = keys.OWN_WAGON.written_from(entry)
    if not with_number:
        del values["number"]
    is_bare = values.keys() <= {"picture"} and len(entry.pictures) < 2
    return values.get("picture", "blank") if is_bare else values


def _other_symbol(named: str | None, others: tuple[Colour, ...]) -> str | None:
    """Picks a free symbol if the colour's own is taken. The last are least likely to be wanted."""
    taken = {colour.symbol for colour in others}
    if named is None or NAMED_COLOURS[named].symbol not in taken:
        return None
    return next(symbol for symbol in reversed(SYMBOLS) if symbol not in taken)


def _serving_only(deck: Deck, colour: Colour) -> dict[Kind, list[int]]:
    return {
        kind: [
            entry.index
            for entry in entries
            if entry.colour == colour and entry.index is not None and entry.home is None
        ]
        for kind, entries in ((Kind.WAGON, deck.wagons), (Kind.LOCOMOTIVE, deck.locomotives))
    }


def _spell_out(document: Document) -> None:
    if not document.has("colours"):
        document.set(("colours",), [colour.name for colour in deck_of(document).colours])
