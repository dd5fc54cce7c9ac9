"""From the nodes of a whole file to a deck."""

import re
import unicodedata
from functools import partial
from pathlib import Path

from lokogen.deck import limits
from lokogen.deck.model import DEFAULT_BONUS, Deck, Kind
from lokogen.deck.printing import PrintChoices
from lokogen.deckfile import keys, values
from lokogen.deckfile.colours import read_colours
from lokogen.deckfile.entries import EntryReader
from lokogen.deckfile.fields import Fields
from lokogen.deckfile.print_values import print_choice
from lokogen.problems import DeckError, Place, Problem
from lokogen.yamltext import syntax
from lokogen.yamltext.nodes import Node, Pairs, Scalar
from lokogen.yamltext.notes import Notes

_EXTENSION = re.compile(r"(\.ya?ml)*(\.txt|\.json)?$", re.IGNORECASE)


def deck_from(root: Node | None, path: Path, notes: Notes) -> Deck:
    """Raises `DeckError` only where reading on would tell the user nothing useful."""
    if not isinstance(root, Pairs):
        raise DeckError(_not_a_deck(root))
    _refuse_newer_format(root)
    top = Fields(root, keys.DECK, notes)
    top.value("format", lambda text: values.whole_number(text, "`format`", 1, limits.FORMAT))
    language = top.value("language", values.language_code) or "en"
    rules, printing = top.under("rules", keys.RULES), top.under("print", keys.PRINT)
    for name in ("colours", "wagons", "locomotives", "bonus", "rules"):
        if top.suspects(name):
            notes.unread.add(name)
    colours = read_colours(top.node("colours"), language, notes)
    entries = EntryReader(colours, language, notes)
    bonus = entries.read(top.node("bonus"), Kind.BONUS)
    places = dict(top.places)
    for nested in filter(None, (rules, printing)):
        places |= {f"{nested.section.name}.{key}": at for key, at in nested.places.items() if key}
    return Deck(
        title=(top.words("title") or name_of(path)).replace("\n", " "),
        colours=colours,
        wagons=entries.read(top.node("wagons"), Kind.WAGON) or (),
        locomotives=entries.read(top.node("locomotives"), Kind.LOCOMOTIVE) or (),
        bonus=DEFAULT_BONUS if bonus is None else bonus,
        language=language,
        theme=top.value("theme", lambda text: values.word_from("themes", text, language))
        or "plain",
        font=top.path("font") or None,
        players=rules.value("players", values.player_range, listed=True) if rules else None,
        same_picture=rules.value("same_picture", values.yes_or_no) if rules else None,
        print=_print_choices(printing) if printing else {},
        path=path,
        places=places,
    )


def name_of(path: Path) -> str:
    """The file's name without its extension."""
    name = _EXTENSION.sub("", path.name, count=1) or "deck"
    # A name that the system could not decode holds surrogates, which nothing can print.
    return unicodedata.normalize("NFC", name.encode("utf-8", "replace").decode("utf-8"))


def _print_choices(fields: Fields) -> PrintChoices:
    choices: PrintChoices = {}
    for name in list(fields.nodes):
        listed = name in ("back_offset", "paper")
        choices.update(fields.value(name, partial(print_choice, name), listed) or {})
    return choices


def _refuse_newer_format(root: Pairs) -> None:
    """A later format may have keys that this one lacks, so nothing else is worth saying."""
    for key, value in root.pairs:
        if not (isinstance(key, Scalar) and isinstance(value, Scalar)):
            continue
        is_format = key.text.strip().lower() == "format"
        number = is_format and re.fullmatch(r"[0-9]+(\.[0-9]+)?", value.text)
        if number and float(value.text) > limits.FORMAT:
            raise DeckError(
                Problem.error(
                    "format-too-new",
                    f"the deck is in format {values.shown(value.text)}, "
                    f"and this lokogen reads formats up to {limits.FORMAT}",
                    at=value.place,
                    hint="Install a newer lokogen.",
                )
            )


def _not_a_deck(root: Node | None) -> Problem:
    if isinstance(root, Scalar) and (slip := syntax.missing_space(root.text, root.place)):
        return slip
    if isinstance(root, Scalar) and keys.DECK.find(word := re.split(r"\W", root.text)[0]):
        return syntax.missing_colon(word, root.place)
    return Problem.error(
        "not-a-deck",
        "the file does not start with a key, such as `wagons:`" if root else "the deck is empty",
        at=root.place if root else Place(1, 1),
        hint="The smallest deck is one line: `wagons: [cow, horse, pig, sheep, duck]`",
    )
