"""What the page may ask to have changed, as JSON, and how each request is carried out."""

from collections.abc import Mapping
from typing import Any

from lokogen.building.examining import IllustratedDeck
from lokogen.deck.model import Deck, Kind, Tile
from lokogen.deckfile import keys
from lokogen.editing import operations
from lokogen.editing.document import Document
from lokogen.editing.meaning import Value
from lokogen.languages.language import language_codes

Change = Mapping[str, Any]

_SETTINGS = {
    "title",
    "theme",
    *(f"{section.name}.{key.name}" for section in (keys.RULES, keys.PRINT) for key in section.keys),
}
_TILE_KEYS = {"picture", "caption", "count", "label", "focus", "fit"}
_COLOUR_KEYS = {key.name for key in keys.COLOUR.keys}


def tiles_by_id(deck: Deck) -> dict[str, Tile]:
    in_trains = {
        f"{position}-{'L' if tile.kind is Kind.LOCOMOTIVE else tile.number}": tile
        for position, train in enumerate(deck.trains)
        for tile in train.tiles
    }
    return in_trains | {f"bonus-{n}": tile for n, tile in enumerate(deck.bonus_tiles)}


def changed(text: str, illustrated: IllustratedDeck, change: Change) -> str:
    """Raises LookupError, TypeError or ValueError for a request that makes no sense."""
    document, tiles = Document(text), tiles_by_id(illustrated.deck)
    match change:
        case {"op": "set", "key": "language", "value": str(code)} if code in language_codes():
            operations.change_language(document, code, illustrated.art.loads.by_entry)
        case {"op": "set", "key": str(key), "value": value} if key in _SETTINGS:
            document.set(key.split("."), _value(value))
        case {"op": "tile", "tile": str(id), "values": dict(values)}:
            alone = bool(change.get("this_train"))
            operations.change_tile(
                document, tiles[id], _values(values, _TILE_KEYS), this_train=alone
            )
        case {"op": "share", "tile": str(id)}:
            operations.share_again(document, tiles[id].entry)
        case {"op": "add_wagons", "wagons": list(wagons)}:
            for wagon in wagons:
                values = {k: v for k, v in _values(wagon, _TILE_KEYS).items() if v is not None}
                operations.add_wagon(document, values if len(values) > 1 else values["picture"])
        case {"op": "remove", "tile": str(id)} if tiles[id].kind is Kind.WAGON:
            operations.remove_wagon(document, tiles[id].entry.number)
        case {"op": "remove", "tile": str(id)} if tiles[id].kind is Kind.BONUS:
            operations.remove_bonus(document, tiles[id].entry)
        case {"op": "move", "number": int(number), "to": int(to)}:
            operations.move_wagon(document, number, to)
        case {"op": "add_bonus", "picture": str(picture)}:
            operations.add_bonus(document, picture)
        case {"op": "add_colour", "name": str(name)}:
            operations.add_colour(document, name)
        case {"op": "remove_colour", "colour": int(position)}:
            operations.remove_colour(document, position)
        case {"op": "colour", "colour": int(position), "values": dict(values)}:
            operations.change_colour(document, position, _values(values, _COLOUR_KEYS))
        case _:
            raise ValueError("unknown change")
    return document.text


def _values(values: Mapping[str, Any], allowed: set[str]) -> dict[str, Value | None]:
    if not allowed.issuperset(values):
        raise ValueError("unknown key")
    return {key: _value(value) for key, value in dict(values).items()}


def _value(value: Any) -> Value | None:
    parts = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(part, str | int | float) for part in parts):
        raise TypeError("not a value")
    return value  # type: ignore[no-any-return]
