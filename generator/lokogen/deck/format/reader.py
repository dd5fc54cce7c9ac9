"""Reads a deck from a file or from its text. Bad input gives problems, never an exception."""

import re
from pathlib import Path
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.format.sections import deck_from
from lokogen.deck.model import Deck
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.notes import Notes
from lokogen.files.encodings import UndecodableError, decode, plain_lines
from lokogen.files.inputs import Inputs
from lokogen.files.names import unfit_name
from lokogen.languages.language import Language, language_named
from lokogen.languages.problems import DeckError, Problem, cause_of, in_file_order, place_at
from lokogen.languages.spelling import nearest

_LANGUAGE = re.compile(rb"\blanguage\W{0,3}:\W{1,20}([a-z]{2,20})", re.IGNORECASE)


class ParsedDeck(NamedTuple):
    deck: Deck | None  # there despite errors if the file has a deck's shape; bad values are default
    problems: tuple[Problem, ...]
    text: str  # what the places in the deck and its problems refer to
    unread: frozenset[str] = frozenset()  # sections with mistakes that would mislead the checks


def read_deck(path: Path, inputs: Inputs) -> ParsedDeck:
    if problem := unfit_name(path):  # `con.yaml` would be read from the keyboard
        return ParsedDeck(None, (problem,), "")
    try:
        data = inputs.read(path, limits.DECK_BYTES)
    except (OSError, ValueError) as error:
        return ParsedDeck(None, (_cannot_open(path, error),), "")
    if len(data) > limits.DECK_BYTES:
        return ParsedDeck(None, (_too_large(),), "")
    language = Language(_declared_language(data))
    try:
        decoded = decode(data, language.find("code_page"))
    except UndecodableError as error:
        return ParsedDeck(None, error.problems, error.text)
    parsed = _read(text := plain_lines(decoded.text), path, inputs)
    if decoded.code_page is None:
        return parsed
    first = next((at for at, letter in enumerate(text) if not letter.isascii()), 0)
    assumed = Problem.of(
        "encoding-assumed",
        at=place_at(text, first),
        encoding=decoded.code_page,
        language=language.find("name"),
    )
    return parsed._replace(problems=in_file_order((assumed, *parsed.problems)))


def read_deck_text(text: str, path: Path) -> ParsedDeck:
    """Reads a deck that is not saved yet. `path` itself is not opened."""
    if len(text[: limits.DECK_BYTES + 1].encode("utf-8", "replace")) > limits.DECK_BYTES:
        return ParsedDeck(None, (_too_large(),), "")
    return _read(plain_lines(text), path, Inputs())


def _read(text: str, path: Path, inputs: Inputs) -> ParsedDeck:
    notes = Notes(text)
    try:
        deck = deck_from(compose(text), path, notes, inputs)
    except DeckError as error:
        return ParsedDeck(None, in_file_order((*notes.problems, *error.problems)), text)
    return ParsedDeck(deck, in_file_order(notes.problems), text, frozenset(notes.unread))


def _declared_language(data: bytes) -> str:
    """The deck's `language`, which is needed before the file can be decoded and parsed."""
    for found in _LANGUAGE.finditer(data):
        line_so_far = data[max(0, found.start() - 200) : found.start() + 1].splitlines()[-1]
        if b"#" not in line_so_far:
            return language_named(found[1].decode("ascii")) or "en"
    return "en"


def _too_large() -> Problem:
    return Problem.of("deck-too-large", limit=limits.DECK_BYTES // 1_000_000)


def _cannot_open(path: Path, error: Exception) -> Problem:
    try:
        is_folder = path.is_dir()
        beside = [file.name for file in (path if is_folder else path.parent).glob("*.y*ml*")]
    except (OSError, ValueError):
        is_folder, beside = False, []
    if is_folder:
        example = path / min(beside, default="deck.yaml")
        return Problem.of("deck-is-folder", example=example)
    if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
        # Notepad adds `.txt` to a name, and Explorer then hides it.
        longer = sorted(name for name in beside if name.startswith(f"{path.name}."))
        near = longer or nearest(path.name, beside, cutoff=0.8)
        return Problem.of(
            "deck-not-found", "near" if near else None, near=near and path.parent / near[0]
        )
    return Problem.of("deck-unreadable", cause=cause_of(error))
