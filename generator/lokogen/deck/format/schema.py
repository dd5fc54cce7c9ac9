"""The JSON Schema of a deck, for editors. It is made from the table of keys."""

import json

from lokogen.deck.format import keys
from lokogen.deck.format.rows import Key, Listed, Nested, Section
from lokogen.deck.format.value_types import Schema, ThemeName, either


def schema_text() -> str:
    return json.dumps(deck_schema(), indent=2, ensure_ascii=False) + "\n"


def deck_schema() -> Schema:
    definitions: dict[str, Schema] = {}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "lokogen deck",
        **_mapping(keys.DECK, definitions),
        "patternProperties": {"^x-": {"description": "Ignored: a place to keep anchors."}},
        "anyOf": [{"required": ["wagons"]}, {"required": ["colours"]}, {"required": ["colors"]}],
        "definitions": definitions,
    }


def default_of(key: Key) -> str:
    if key.usually or key.default is None:
        return key.usually
    text = key.type.as_text(key.default)
    return f"`[{text}]`" if isinstance(key.default, tuple) else f"`{text}`"


def _mapping(section: Section, definitions: dict[str, Schema]) -> Schema:
    properties: Schema = {}
    for key in section.keys:
        about = f"{key.about} Default: {default_of(key)}." if default_of(key) else key.about
        # Draft 7 ignores whatever stands beside `$ref`, hence `allOf`.
        described = {"description": about, "allOf": [_value(key, definitions)]}
        properties |= dict.fromkeys((key.name, *key.also), described)
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _value(key: Key, definitions: dict[str, Schema]) -> Schema:
    match key.type:
        case Listed():
            return _defined(key.name, _list(key.name, key.type, definitions), definitions)
        case Nested():
            return _mapping(key.type.section, definitions)
        case ThemeName():
            return either(key.type.schema(), _mapping(keys.THEME, definitions))
    return _defined(key.name, key.type.schema(), definitions)


def _list(name: str, listed: Listed, definitions: dict[str, Schema]) -> Schema:
    section = listed.section
    with_keys = _mapping(section, definitions)
    if section is keys.COLOUR:
        with_keys["required"] = [section.short_for]
    bare = _value(section[section.short_for], definitions)
    item = _defined(f"item_of_{name}", either(bare, with_keys), definitions)
    array = {"type": "array", "items": item, "minItems": listed.fewest}
    if listed.most:
        array["maxItems"] = listed.most
    numbered = {
        "type": "object",
        "patternProperties": {"^[0-9]+$": item},
        "additionalProperties": False,
    }
    return either(array, numbered) if listed.by_number else array


def _defined(name: str, schema: Schema, definitions: dict[str, Schema]) -> Schema:
    """A reference to the schema, which stands once among the definitions."""
    name = next((known for known, same in definitions.items() if same == schema), name)
    while definitions.setdefault(name, schema) != schema:  # a colour and `print` each have `ink`
        name += "_"
    return {"$ref": f"#/definitions/{name}"}
