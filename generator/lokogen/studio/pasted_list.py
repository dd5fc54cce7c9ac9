"""A pasted list is read by the table reader, and shown to the user before it becomes a game."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lokogen.authoring.draft import Draft
from lokogen.authoring.starting import Started, start_deck
from lokogen.authoring.tables.choices import ROLES, Choices, Correction, Loads
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language, language_codes
from lokogen.pictures.library.names import find
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.problem_notes import problem_note
from lokogen.studio.state import Json

_IN_THE_TABLE = ("commands.new.column_as", "commands.new.no_header")  # which shows what they say


def started_from(asked: Mapping[str, Any], path: Path) -> Started:
    """Makes the text of a deck at `path` from the list, and saves nothing. Raises `DeckError`."""
    code, words = asked_for(asked.get("language"), _codes()), asked.get("words")
    if not isinstance(words, str):
        raise BadRequest("there is no list")
    title = Language(code).say("starter.title")
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "words.txt")).write_bytes(words.encode("utf-8", "replace"))
        return start_deck(path, table=file, title=title, language=code, choices=_choices(asked))


def reading_of(started: Started, language: Language) -> Json:
    """Tells the page how the list was read, row by row and column by column."""
    draft = started.draft
    assert draft
    assert draft.table
    parts: Any = draft.table["columns"]
    used = {part["column"]: part for part in parts}
    numbers = sorted({at + 1 for row in draft.rows for at in row} | used.keys())
    return {
        "columns": [used.get(n, {"column": n, "role": None, "language": None}) for n in numbers],
        "rows": [[row.get(n - 1, "") for n in numbers] for row in draft.rows],
        "images": [] if "number" in (part["role"] for part in parts) else _images(draft),
        "loads": Loads.NAMES
        if draft.are_names
        else Loads.WORDS
        if draft.are_text
        else Loads.PICTURES,
        "roles": {role: language.say(f"terms.columns.{role}") for role in ROLES},
        "notes": [_said(note, language) for note in started.notes if note.key not in _IN_THE_TABLE],
        "problems": [problem_note(problem, language) for problem in started.warnings],
    }


def _images(draft: Draft) -> list[str | None]:
    """Gives each row's library picture, as long as the wagons are the rows in their order."""
    wagons = [wagon for wagon in draft.wagons if wagon.origin]
    if len(wagons) != len(draft.rows) or any(w.colour and w.picture for w in wagons):
        return []
    ids = (find(wagon.picture, draft.language) if wagon.picture else None for wagon in wagons)
    return [f"thumbnail/{id}" if id and id != "blank" else None for id in ids]


def _said(note: Phrase, language: Language) -> str:
    """Where a note names a command's flag, the page has a sentence of its own."""
    own = language.find("studio").get(f"list.note.{note.key.rpartition('.')[2]}")
    return str(own or note.said_in(language).replace("`", ""))


def _codes() -> dict[str, str]:
    return {code: code for code in language_codes()}


def _choices(asked: Mapping[str, Any]) -> Choices:
    columns, loads = asked.get("columns") or [], asked.get("loads")
    if not isinstance(columns, list):
        raise BadRequest("the columns are no list")
    return Choices(
        corrections=tuple(filter(None, map(_correction, columns))),
        loads=asked_for(loads, {each.value: each for each in Loads}) if loads else None,
    )


def _correction(column: object) -> Correction | None:
    match column:
        case {"role": None}:
            return None
        case {"column": int(n), "role": str(role), "language": code} if role in ROLES and n > 0:
            return Correction(role, n - 1, asked_for(code, _codes()) if code else None)
    raise BadRequest("that is no column")
