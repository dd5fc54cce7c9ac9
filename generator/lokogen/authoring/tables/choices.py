"""What the user says about a table, which overrules every guess."""

import re
from enum import StrEnum
from typing import NamedTuple

from lokogen.deck.model import LESSONS
from lokogen.languages.language import language_codes
from lokogen.languages.problems import DeckError, Problem

ROLES = (
    "word",
    "picture",
    "caption",
    "second_caption",
    "label",
    "number",
    "count",
    "colour",
    *LESSONS,
)


class ColumnChoice(NamedTuple):
    role: str
    column: str  # its heading, number or letter
    language: str | None


class Correction(NamedTuple):
    role: str
    column: int  # from 0, among the columns as they were read
    language: str | None  # None if it is none of lokogen's


class Loads(StrEnum):
    """The words of a list find pictures, or are printed as they are, or are people's names."""

    PICTURES = "pictures"
    WORDS = "words"
    NAMES = "names"


class Choices(NamedTuple):
    sheet: str | None = None
    separator: str | None = None
    header: bool | None = None
    columns: tuple[ColumnChoice, ...] = ()
    rows: tuple[range, ...] = ()  # as the spreadsheet counts
    first: int | None = None  # so many wagons
    in_pairs: bool = False  # whether each row is to give two wagons that go together
    corrections: tuple[Correction, ...] = ()  # if any, they name every column that is used
    loads: Loads | None = None

    @property
    def is_in_part(self) -> bool:
        return bool(self.rows or self.first)


def column_choices(text: str) -> tuple[ColumnChoice, ...]:
    """Reads text such as `english,french`, `2:pl,3` or `caption=B,label=A`."""
    unnamed = iter(("word", "caption", "second_caption"))
    chosen: list[ColumnChoice] = []
    for part in text.split(","):
        role, _, column = (each.strip() for each in part.rpartition("="))
        role = role.lower().replace("color", "colour") or next(unnamed, "")
        name, _, code = column.rpartition(":")
        if role not in ROLES or not column or role in (each.role for each in chosen):
            raise DeckError(Problem.of("table-choice", "columns", roles=ROLES))
        is_code = name and code in language_codes()
        chosen.append(
            ColumnChoice(role, name, code) if is_code else ColumnChoice(role, column, None)
        )
    return tuple(chosen)


def row_choices(text: str) -> tuple[tuple[range, ...], int | None]:
    """Reads text such as `2-11`, `2-6,9`, `20-` or, for the first ten wagons, `10`."""
    if re.fullmatch(r"\s*[1-9]\d{0,6}\s*", text):
        return (), int(text)
    spans = []
    for part in text.split(","):
        match = re.fullmatch(r"\s*(\d{1,7})?\s*(?:(-|–|:|\.\.)\s*(\d{1,7})?)?\s*", part)
        first, dash, last = match.groups() if match else (None, None, None)
        span = range(int(first or 1), int(last or (10**7 if dash else first or 0)) + 1)
        if not span or not (first or last):
            raise DeckError(Problem.of("table-choice", "rows"))
        spans.append(span)
    return tuple(spans), None
