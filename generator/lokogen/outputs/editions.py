"""The shipped decks, and their editions in other languages.

A deck stands once, in English. Each language's gallery.yaml says how it becomes that edition.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import path_of
from lokogen.deck.format.reader import ParsedDeck, read_deck, read_deck_text
from lokogen.deck.model import Deck
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.languages.language import ENGLISH, FOLDER, Language, language_codes
from lokogen.languages.problems import DeckError, Problem
from lokogen.pictures.library.names import find, name_to_type

_WORDS_OF_A_TILE = ("caption", "second_caption", "label", "text")


class Listing(NamedTuple):
    name: str
    language: str
    age: int  # from which it suits
    about: str


def gallery(code: str) -> list[Listing]:
    """Lists the decks that have an edition in this language, for the youngest first."""
    own = Language(code).find("gallery")
    return [
        Listing(name, code, int(entry["age"]), own[name]["about"])
        for name, entry in ENGLISH.find("gallery").items()
        if name in own
    ]


def read_edition(path: Path, code: str | None, inputs: Inputs) -> ParsedDeck:
    """Reads a deck, in that language if one is given."""
    parsed = read_deck(path, inputs)
    if code is None or parsed.deck is None or parsed.deck.language == code:
        return parsed
    try:
        return read_deck_text(edition_text(path, code), path)
    except DeckError as error:
        return ParsedDeck(None, error.problems, "")


@cache
def _editions(code: str) -> list[Deck]:
    decks = (
        read_edition(shipped_decks()[each.name], code, Inputs()).deck for each in gallery(code)
    )
    return list(filter(None, decks))


@cache
def shipped_captions(code: str) -> set[tuple[tuple[str, ...], str]]:
    """Gives each caption of the shipped decks, with the pictures above it as they are typed."""
    return {
        (tuple(name.text for name in tile.entry.pictures), tile.entry.caption)
        for deck in _editions(code)
        for tile in deck.tiles
        if tile.entry.caption
    }


@cache
def shipped_verses(code: str) -> set[str]:
    return {entry.verse for deck in _editions(code) for entry in deck.wagons if entry.verse}


def is_shipped(path: Path) -> bool:
    return path in shipped_decks().values()


def edition_text(path: Path, code: str) -> str:
    """Translates a shipped deck. Raises `DeckError` if it has no edition in that language."""
    if not is_shipped(path):
        raise DeckError(Problem.of("no-edition", "own-deck", code=code))
    name = _original_of(path.stem)
    entry = Language(code).get(f"gallery.{name}")
    if entry is None:
        having = [other for other in language_codes() if Language(other).get(f"gallery.{name}")]
        raise DeckError(Problem.of("no-edition", name=name, code=code, choices=having))
    source = FOLDER / code / entry["file"] if "file" in entry else None
    text = (source or shipped_decks()[entry.get("deck", name)]).read_text(encoding="utf-8")
    deck = read_deck_text(text, path).deck
    if deck is None or deck.language == code:
        return text
    uncommented = re.sub(r"(?m)^ *#.*\n", "", text)
    return f"# {entry['about']}\n" + _translated(uncommented, deck, code, entry)


def _original_of(name: str) -> str:
    """A deck may be another's edition, as `lokomotywa` is."""
    for code in language_codes():
        for original, entry in Language(code).find("gallery").items():
            if entry.get("deck") == name:
                return str(original)
    return name


def _translated(text: str, deck: Deck, code: str, edition: Mapping[str, Any]) -> str:
    document, language, words = Document(text), Language(code), edition.get("words", {})

    def picture(name: str) -> str:
        id = find(name, deck.language)
        return str(words.get(name) or (name_to_type(id, code) if id else name))

    document.set(("title",), edition.get("title", deck.title))
    document.set(("language",), code)
    if deck.dedication:
        document.set(("dedication",), words.get(deck.dedication, deck.dedication))
    if deck.story:
        document.set(("story",), edition["story"])
    if deck.goal:
        document.set(("rules", "goal"), edition["goal"])
    for position, colour in enumerate(deck.colours if document.has("colours") else ()):
        name = language.say(f"colours.{colour.named}.name") if colour.named else colour.name
        document.set(("colours", position, "name"), words.get(colour.name, name))
    for entry in (*deck.locomotives, *deck.wagons, *deck.bonus):
        if entry.index is None:
            continue
        changes = {key: words.get(getattr(entry, key)) for key in _WORDS_OF_A_TILE}
        if entry.verse:
            changes["verse"] = edition["verses"][entry.index]
        if names := [picture(each.text) for each in entry.pictures]:
            changes["picture"] = names[0] if len(names) == 1 else names
        if entry.colour and entry.colour.named and entry.home is None:
            changes["colour"] = language.say(f"colours.{entry.colour.named}.name")
        for key, value in changes.items():
            if value is not None:
                document.set((*path_of(entry), key), value)
    return document.text
