"""Reading `colours`, and finding the one that an entry names."""

from dataclasses import replace
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.format import keys
from lokogen.deck.format.fields import Fields
from lokogen.deck.format.lists import as_pairs, item_problem, items_of
from lokogen.deck.model import Colour
from lokogen.deck.palette import NAMED_COLOURS, SYMBOLS
from lokogen.deck.yamltext.nodes import Node
from lokogen.deck.yamltext.notes import Notes
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language, key_for, languages_from, names_of
from lokogen.languages.problems import Place, Problem
from lokogen.languages.spelling import fold, nearest, plain_spellings

_STAND_IN_INK = "#808080"  # for a colour whose own could not be read


class OwnWagons(NamedTuple):
    colour: Colour
    position: int  # in `colours`
    node: Node


def read_colours(
    node: Node | None, usual: tuple[str, ...], code: str, notes: Notes
) -> tuple[tuple[Colour, ...], list[OwnWagons]]:
    items = items_of(node, "colours", keys.COLOUR, notes) if node else None
    if items is None:
        return tuple(_named(key, code) for key in usual), []
    if len(items) > limits.COLOURS:
        notes.unread.add("colours")
        notes.add(
            Problem.of(
                "too-many-colours",
                at=items[limits.COLOURS].place,
                count=len(items),
                limit=limits.COLOURS,
            )
        )
    read = {n: _colour(item, code, notes) for n, item in enumerate(items[: limits.COLOURS])}
    sound = [(position, *pair) for position, pair in read.items() if pair]
    colours = [colour for _, colour, _ in sound]
    spare = (symbol for symbol in SYMBOLS if all(symbol != c.symbol for c in colours))
    whole = tuple(c if c.symbol else replace(c, symbol=next(spare)) for c in colours)
    pairs = zip(whole, sound, strict=True)
    return whole, [OwnWagons(colour, at, node) for colour, (at, _, node) in pairs if node]


def find_colour(word: str, colours: tuple[Colour, ...], code: str) -> Colour | None:
    named = key_for("colours", word, code)
    matches = (
        *(c for c in colours if c.name.casefold() == word.casefold()),
        *(c for c in colours if fold(word) in plain_spellings(c.name)),
        *(c for c in colours if named and c.named == named),
    )
    return matches[0] if matches else None


def colour_not_in_deck(word: str, colours: tuple[Colour, ...], at: Place) -> Problem:
    names = [colour.name for colour in colours]
    near = next(iter(nearest(word[:60], names)), None)
    case = "near" if near else None if names else "no-colours"
    return Problem.of("colour-not-in-deck", case, at=at, typed=word, choices=names, near=near)


def _named(key: str, code: str) -> Colour:
    return Colour(Language(code).find(f"colours.{key}.name"), *NAMED_COLOURS[key], named=key)


def _colour(item: Node, code: str, notes: Notes) -> tuple[Colour, Node | None] | None:
    """Reads a colour and its `wagons`. The symbol stays empty if the deck does not choose one."""
    if problem := item_problem(item, "colours", notes):
        notes.unread.add("colours")
        notes.add(problem)
        return None
    fields = Fields(as_pairs(item, keys.COLOUR), keys.COLOUR, notes)
    values = fields.values(code)
    name = values.pop("name", "")
    key = colour_key(name, code, has_ink="ink" in values)
    usual = _named(key, code) if key else Colour(name, _STAND_IN_INK, "")
    if not name and not fields.doubts("name"):
        fields.refuse("name", Problem.of("colour-without-name", at=item.place))
    elif name and not key and "ink" not in values and not fields.doubts("ink"):
        fields.refuse("ink", _unknown_colour(name, code, fields.places["name"]))
    if fields.doubts("name", "ink", "symbol"):
        notes.unread.add("colours")
    if not name:
        return None
    colour = replace(usual, **values, place=fields.place, places=fields.places)
    return colour, fields.node("wagons")


def colour_key(name: str, code: str, *, has_ink: bool) -> str | None:
    """Beside an ink of its own, `Rose` is someone's name and not the French for pink."""
    key = key_for("colours", name, code)
    is_other_word = key and fold(name) != fold(Language(code).say(f"colours.{key}.name"))
    return None if has_ink and is_other_word and name.istitle() else key


def _unknown_colour(name: str, code: str, at: Place) -> Problem:
    known = [word for other in languages_from(code) for word in names_of("colours", other)]
    near = nearest(name, names_of("colours", code), cutoff=0.65) or nearest(
        name, reversed(known), cutoff=0.7
    )
    usual = [entry["name"] for entry in Language(code).find("colours").values()]
    is_ink = name.startswith("#")
    return Problem.of(
        "unknown-colour",
        "near" if near else None,
        at=at,
        typed=name,
        near=next(iter(near), None),
        choices=usual,
        name=Phrase("terms.own_colour") if is_ink else name[:40],
        ink=name if is_ink else "#0b7a75",
    )
