"""What the page may ask to have changed, as JSON, and how each request is carried out."""

from collections.abc import Mapping
from typing import Any

from lokogen.building.examining import IllustratedDeck
from lokogen.deck.model import Deck, Kind, Tile
from lokogen.deckfile import keys
from lokogen.deckfile.rows import Section
from lokogen.deckfile.value_types import Value
from lokogen.editing import operations
from lokogen.editing.document import Document
from lokogen.languages.language import language_codes
from lokogen.studio.bad_request import BadRequest

Change = Mapping[str, Any]

# The deck's single values, by the names that the page and `Deck.places` have for them.
SETTINGS = {
    **{key.name: key for key in keys.DECK.keys if key.in_studio and key.name not in keys.BELOW},
    **{
        f"{name}.{key.name}": key
        for name, section in keys.BELOW.items()
        for key in section.keys
        if key.in_studio and not section.short_for
    },
}


def tiles_by_id(deck: Deck) -> dict[str, Tile]:
    in_trains = {
        f"{position}-{'L' if tile.kind is Kind.LOCOMOTIVE else tile.number}": tile
        for position, train in enumerate(deck.trains)
        for tile in train.tiles
    }
    return in_trains | {f"bonus-{n}": tile for n, tile in enumerate(deck.bonus_tiles)}


def changed(text: str, illustrated: IllustratedDeck, change: Change) -> str:
    """Raises `BadRequest` for a request that makes no sense."""
    deck, document = illustrated.deck, Document(text)
    tiles = tiles_by_id(deck)
    # A change to a train's wagons goes to its own list, if it has one.
    homes = {entry.home for entry in deck.wagons}
    home = train if isinstance(train := change.get("train", 0), int) and train in homes else None
    numbers = {entry.number for entry in deck.wagons if entry.home == home}
    colours = range(len(deck.colours))
    match change:
        case {"op": "set", "key": "language", "value": code}:
            if code not in language_codes():
                raise BadRequest("unknown language")
            operations.change_language(document, code, illustrated.art.loads.by_entry)
        case {"op": "set", "key": str(key), "value": value} if key in SETTINGS:
            document.set(key.split("."), _value(value))
        case {"op": "tile", "tile": str(id), "values": values} if id in tiles:
            wanted = _values(values, keys.of_tile(tiles[id].kind))
            alone = bool(change.get("this_train"))
            operations.change_tile(document, tiles[id], wanted, this_train=alone)
        case {"op": "share", "tile": str(id)} if id in tiles:
            operations.share_again(document, tiles[id].entry)
        case {"op": "add_wagons", "wagons": list(wagons)}:
            for wagon in wagons:
                given = {k: v for k, v in _values(wagon, keys.WAGON).items() if v is not None}
                is_bare = given.keys() == {keys.WAGON.short_for}
                operations.add_wagon(
                    document, given[keys.WAGON.short_for] if is_bare else given, home
                )
        case {"op": "remove", "tile": str(id)} if id in tiles and tiles[id].kind is Kind.WAGON:
            operations.remove_wagon(document, tiles[id].entry.number, tiles[id].entry.home)
        case {"op": "remove", "tile": str(id)} if id in tiles and tiles[id].kind is Kind.BONUS:
            operations.remove_bonus(document, tiles[id].entry)
        case {"op": "move", "number": int(number), "to": int(to)} if {number, to} <= numbers:
            operations.move_wagon(document, number, to, home)
        case {"op": "add_bonus", "picture": str(picture)}:
            operations.add_bonus(document, picture)
        case {"op": "add_colour", "name": str(name)}:
            operations.add_colour(document, name)
        case {"op": "remove_colour", "colour": int(position)} if position in colours:
            operations.remove_colour(document, position)
        case {"op": "colour", "colour": int(position), "values": values} if position in colours:
            operations.change_colour(document, position, _values(values, keys.COLOUR))
        case _:
            raise BadRequest("unknown change")
    return document.text


def _values(values: object, section: Section) -> dict[str, Value | None]:
    allowed = {key.name for key in section.keys if key.in_studio}
    if not isinstance(values, dict) or not allowed.issuperset(values):
        raise BadRequest("unknown key")
    return {key: _value(value) for key, value in values.items()}


def _value(value: Any) -> Value | None:
    parts = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(part, str | int | float) for part in parts):
        raise BadRequest("not a value")
    return value  # type: ignore[no-any-return]
