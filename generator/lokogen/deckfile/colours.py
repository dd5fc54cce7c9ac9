"""Reading `colours`, and finding the one that an entry names."""

from dataclasses import replace

from lokogen.deck import limits
from lokogen.deck.model import Colour
from lokogen.deck.palette import DEFAULT_COLOURS, NAMED_COLOURS, SYMBOLS
from lokogen.deck.phrases import one_of
from lokogen.deckfile import keys, values
from lokogen.deckfile.fields import Fields
from lokogen.deckfile.lists import as_pairs, item_problem, items_of
from lokogen.deckfile.values import shown, suggest
from lokogen.languages.language import key_for, language, languages_from, names_of
from lokogen.languages.spelling import fold, nearest, plain_spellings
from lokogen.problems import Place, Problem
from lokogen.yamltext.nodes import Node
from lokogen.yamltext.notes import Notes

_STAND_IN_INK = "#808080"  # for a colour whose own could not be read


def read_colours(node: Node | None, code: str, notes: Notes) -> tuple[Colour, ...]:
    items = items_of(node, "colours", keys.COLOUR, notes) if node else None
    if items is None:
        return tuple(_named(key, code) for key in DEFAULT_COLOURS)
    if len(items) > limits.COLOURS:
        notes.unread.add("colours")
        notes.add(
            Problem.error(
                "too-many-colours",
                f"the deck has {len(items):,} colours, more than the limit of {limits.COLOURS}",
                at=items[limits.COLOURS].place,
                why="Players could not tell more trains apart.",
                hint="Remove some. One colour for each player is enough.",
            )
        )
    read = (_colour(item, code, notes) for item in items[: limits.COLOURS])
    colours = [colour for colour in read if colour is not None]
    spare = (symbol for symbol in SYMBOLS if all(symbol != c.symbol for c in colours))
    return tuple(c if c.symbol else replace(c, symbol=next(spare)) for c in colours)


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
    choose = f"Choose {one_of(names)}, or add" if names else "Add"
    return Problem.error(
        "colour-not-in-deck",
        f"the deck has no colour {shown(word)}",
        at=at,
        why="This tile would belong to no train.",
        hint=suggest(word, names, f"{choose} it to `colours`."),
    )


def _named(key: str, code: str) -> Colour:
    return Colour(language(code).find(f"colours.{key}.name"), *NAMED_COLOURS[key], named=key)


def _colour(item: Node, code: str, notes: Notes) -> Colour | None:
    """The symbol is left empty where the deck leaves the choice to us."""
    if problem := item_problem(item, "colours", notes):
        notes.unread.add("colours")
        notes.add(problem)
        return None
    fields = Fields(as_pairs(item, "name"), keys.COLOUR, notes)
    name = " ".join((fields.words("name") or "").split())
    ink = fields.value("ink", lambda text: values.ink(text, code), listed=True)
    symbol = fields.value("symbol", lambda text: values.word_from("symbols", text, code))
    key = key_for("colours", name, code)
    usual = _named(key, code) if key else Colour(name, _STAND_IN_INK, "")
    if not name and not fields.doubts("name"):
        fields.refuse("name", _without_name(item.place))
    elif name and not key and not ink and not fields.doubts("ink"):
        fields.refuse("ink", _unknown_colour(name, code, fields.places["name"]))
    if fields.doubts("name", "ink", "symbol"):
        notes.unread.add("colours")
    if not name:
        return None
    return replace(usual, ink=ink or usual.ink, symbol=symbol or usual.symbol, places=fields.places)


def _without_name(at: Place) -> Problem:
    return Problem.error(
        "colour-without-name",
        "this colour has no name",
        at=at,
        why="The booklet calls each train by its colour's name.",
        hint="Add one, such as `name: cherry`.",
    )


def _unknown_colour(name: str, code: str, at: Place) -> Problem:
    known = [word for other in languages_from(code) for word in names_of("colours", other)]
    near = nearest(name, names_of("colours", code), cutoff=0.65) or nearest(
        name, reversed(known), cutoff=0.7
    )
    usual = one_of(entry["name"] for entry in language(code).find("colours").values())
    own = ("cherry", name) if name.startswith("#") else (name[:40], "#0b7a75")
    return Problem.error(
        "unknown-colour",
        f"there is no colour called {shown(name)}",
        at=at,
        hint=(f"Did you mean `{near[0]}`?" if near else f"Choose {usual}.")
        + ' A colour of your own needs a name and an ink: {{name: {}, ink: "{}"}}'.format(*own),
    )
