"""Reading a deck from a file or from its text. Bad input gives problems, never an exception."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.deckfile.sections import deck_from
from lokogen.disk.encodings import UndecodableError, decode, plain_lines
from lokogen.disk.inputs import Inputs
from lokogen.disk.names import unfit_name
from lokogen.languages.language import language_named
from lokogen.languages.spelling import nearest
from lokogen.problems import DeckError, Problem, cause_of, in_file_order
from lokogen.yamltext.composing import compose
from lokogen.yamltext.notes import Notes

_LANGUAGE = re.compile(rb"\blanguage\W{0,3}:\W{1,20}([a-z]{2,20})", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    deck: Deck | None  # there despite errors if the file has a deck's shape; bad values are default
    problems: tuple[Problem, ...]
    text: str  # what the places in the deck and its problems refer to
    unread: frozenset[str] = frozenset()  # sections with mistakes that would mislead the checks


def read_deck(path: Path, inputs: Inputs) -> Reading:
    if problem := unfit_name(path):  # `con.yaml` would be read from the keyboard
        return Reading(None, (problem,), "")
    try:
        data = inputs.read(path, limits.DECK_BYTES)
    except (OSError, ValueError) as error:
        return Reading(None, (_cannot_open(path, error),), "")
    if len(data) > limits.DECK_BYTES:
        return Reading(None, (_too_large(),), "")
    try:
        decoded = decode(data, _declared_language(data))
    except UndecodableError as error:
        return Reading(None, error.problems, error.text)
    reading = _read(decoded.text, path)
    return replace(reading, problems=in_file_order((*decoded.problems, *reading.problems)))


def read_deck_text(text: str, path: Path) -> Reading:
    """As `read_deck`, for text that is not saved yet. `path` itself is not opened."""
    if len(text[: limits.DECK_BYTES + 1].encode("utf-8", "replace")) > limits.DECK_BYTES:
        return Reading(None, (_too_large(),), "")
    return _read(plain_lines(text), path)


def _read(text: str, path: Path) -> Reading:
    notes = Notes(text)
    try:
        deck = deck_from(compose(text), path, notes)
    except DeckError as error:
        return Reading(None, in_file_order((*notes.problems, *error.problems)), text)
    return Reading(deck, in_file_order(notes.problems), text, frozenset(notes.unread))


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
