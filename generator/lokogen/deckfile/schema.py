"""The JSON Schema of a deck, for editors. It is made from the table of keys.

It describes the usual spellings, which are what an editor should offer; the reader forgives more.
"""

import json
from collections.abc import Iterable
from typing import Any

from lokogen.deck import limits
from lokogen.deck.model import Fit
from lokogen.deck.printing import PAPERS, Backs, InkUse
from lokogen.deckfile import keys
from lokogen.deckfile.keys import Section
from lokogen.languages.language import language, language_codes

Schema = dict[str, Any]


def schema_text() -> str:
    return json.dumps(deck_schema(), indent=2, ensure_ascii=False) + "\n"


def deck_schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "lokogen deck",
        **_mapping(keys.DECK),
        "patternProperties": {"^x-": {"description": "Ignored: a place to keep anchors."}},
        "required": ["wagons"],
        "definitions": _values() | _collections(),
    }


def _values() -> dict[str, Schema]:
    # An editor takes `007` for a number and `no` for false; to the reader they are text.
    length = {"type": ["number", "string"]}
    return {
        "format": {"type": "integer", "minimum": 1, "maximum": limits.FORMAT},
        "text": {"type": ["string", "number", "boolean", "null"], "maxLength": limits.TEXT_LENGTH},
        "path": {"type": "string"},
        "language": {"enum": list(language_codes())},
        "theme": {"enum": _names("themes")},
        "symbol": {"enum": _names("symbols")},
        "colour_name": _offering(_names("colours")),
        "ink": {"type": ["string", "integer"]},
        "picture": {"type": ["string", "number"]},
        "count": {"type": "integer", "minimum": 1, "maximum": limits.PICTURES_ON_A_TILE},
        "number": {"type": "integer", "minimum": 0, "maximum": limits.NUMBER},
        "focus": _two({"type": ["number", "string"], "minimum": 0, "maximum": 100}),
        "fit": {"enum": [fit.value for fit in Fit]},
        "players": _either({"type": ["integer", "string"], "minimum": 2}, _two({"minimum": 2})),
        "switch": {"type": "boolean"},
        "paper": _offering(PAPERS),
        "length": length,
        "offset": _two(length),
        "backs": {"enum": [backs.value for backs in Backs]},
        "ink_use": {"enum": [use.value for use in InkUse]},
    }


def _collections() -> dict[str, Schema]:
    by_number = {
        "type": "object",
        "patternProperties": {"^[0-9]+$": _shape("wagon")},
        "additionalProperties": False,
    }
    colour = _either(_shape("colour_name"), _mapping(keys.COLOUR) | {"required": ["name"]})
    return {
        "pictures": _either(_shape("picture"), _list(_shape("picture"), limits.PICTURES_ON_A_TILE)),
        "colours": _list(colour, limits.COLOURS) | {"minItems": 2},
        "wagon": _entry(keys.WAGON),
        "wagons": _either({"type": "array", "items": _shape("wagon"), "minItems": 1}, by_number),
        "locomotives": _list(_entry(keys.LOCOMOTIVE), limits.COLOURS + 1),
        "bonus_tiles": _list(_entry(keys.BONUS), limits.BONUS_TILES) | {"minItems": 2},
        "rules": _mapping(keys.RULES),
        "print": _mapping(keys.PRINT),
    }


def _mapping(section: Section) -> Schema:
    # Draft 7 ignores whatever stands beside `$ref`, hence `allOf`.
    properties = {
        name: {"description": key.description, "allOf": [_shape(key.shape)]}
        for key in section.keys
        for name in (key.name, *key.also)
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _entry(section: Section) -> Schema:
    return _either(_shape("pictures"), _mapping(section))


def _names(section: str) -> list[str]:
    entries = (e for code in language_codes() for e in language(code).find(section).values())
    return list(dict.fromkeys(entry["name"] for entry in entries))


def _offering(words: Iterable[str]) -> Schema:
    """Any text, with these as completions."""
    return _either({"enum": list(words)}, {"type": "string"})


def _shape(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _list(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def _two(item: Schema) -> Schema:
    return _either(_list(item, 2) | {"minItems": 2}, {"type": "string"})
