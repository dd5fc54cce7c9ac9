"""From the nodes of a whole file to a deck."""

import re
from pathlib import Path

from lokogen.deck import limits
from lokogen.deck.format import keys
from lokogen.deck.format.colours import read_colours
from lokogen.deck.format.entries import EntryReader
from lokogen.deck.format.fields import Fields
from lokogen.deck.format.theme_reader import read_theme
from lokogen.deck.games import usual_for
from lokogen.deck.model import Deck, Kind, bonus_of
from lokogen.deck.yamltext import syntax
from lokogen.deck.yamltext.nodes import Node, Pairs, Scalar
from lokogen.deck.yamltext.notes import Notes
from lokogen.files.inputs import Inputs
from lokogen.files.names import name_of
from lokogen.languages.problems import DeckError, Place, Problem


def deck_from(root: Node | None, path: Path, notes: Notes, inputs: Inputs) -> Deck:
    """Raises `DeckError` only where reading on would tell the user nothing useful."""
    if not isinstance(root, Pairs):
        raise DeckError(_not_a_deck(root, path))
    _refuse_newer_format(root)
    top = Fields(root, keys.DECK, notes)
    language = top.value("language") or Deck.language
    rules, back, printing = map(top.under, ("rules", "back", "print"))
    for name in keys.BELOW:
        if top.suspects(name):
            notes.unread.add(name)
    theme, themed = read_theme(top, language, path.parent, inputs)
    values = top.values(language) | rules.values(language) | back.values(language)
    values["theme"] = theme
    values["title"] = (values.get("title") or name_of(path)).replace("\n", " ")
    usual = usual_for(values.get("game", Deck.game))
    if usual.players is None and values.get("players", (2,))[0] < 2:
        rules.refuse("players", Problem.of("bad-value", "one-player", at=rules.places["players"]))
        del values["players"]
    colours, own = read_colours(top.node("colours"), usual.colours, language, notes)
    entries = EntryReader(colours, language, notes)
    bonus = entries.read(top.node("bonus"), Kind.BONUS)
    wagons = [entries.read(top.node("wagons"), Kind.WAGON)]
    wagons += [entries._replace(own=each).read(each.node, Kind.WAGON) for each in own]
    places = dict(top.places)
    for name, nested in (("rules", rules), ("back", back), ("print", printing)):
        places |= {f"{name}.{key}": at for key, at in nested.places.items()}
    return Deck(
        **values,
        colours=colours,
        wagons=tuple(entry for each in wagons for entry in each or ()),
        locomotives=entries.read(top.node("locomotives"), Kind.LOCOMOTIVE) or (),
        bonus=bonus_of(themed) if bonus is None else bonus,
        themed=themed,
        print=printing.values(language),
        path=path,
        place=top.place,
        places=places,
    )


def _refuse_newer_format(root: Pairs) -> None:
    """A later format may have keys that this one lacks, so nothing else is worth saying."""
    for key, value in root.pairs:
        if not (isinstance(key, Scalar) and isinstance(value, Scalar)):
            continue
        is_format = key.text.strip().lower() == "format"
        number = is_format and re.fullmatch(r"[0-9]+(\.[0-9]+)?", value.text)
        if number and float(value.text) > limits.FORMAT:
            raise DeckError(
                Problem.of("format-too-new", at=value.place, typed=value.text, newest=limits.FORMAT)
            )


def _not_a_deck(root: Node | None, path: Path) -> Problem:
    if root and path.suffix.lower() in (".csv", ".tsv"):
        return Problem.of("not-a-deck", "table", at=root.place, path=path)
    if isinstance(root, Scalar) and (slip := syntax.missing_space(root.text, root.place)):
        return slip
    if isinstance(root, Scalar) and keys.DECK.find(word := re.split(r"\W", root.text)[0]):
        return Problem.of("missing-colon", at=root.place, typed=word)
    return Problem.of(
        "not-a-deck", None if root else "empty", at=root.place if root else Place(1, 1)
    )
