"""What each column of a table holds, and in which language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product

from lokogen.deck.model import LESSONS
from lokogen.languages.language import language_codes
from lokogen.starters.tables.grid import Row
from lokogen.starters.tables.headings import LOADS, Heading
from lokogen.starters.tables.words import (
    agreement,
    is_picture_itself,
    known_in,
    languages_by_letters,
    likely_languages,
)

_LEAST_SHARE_UNDER_NAME = 0.75
_MOST_CANDIDATES = 12
# A plural's ending, a gender, or what a ticked box is saved as.
_NO_WORD = re.compile(
    r"""[¨"]?[-–][¨"]?\w{0,3}|[mfn]\.?|[x✓✔☑☐]"""
    r"|TRUE|FALSE|WAHR|FALSCH|PRAWDA|FAŁSZ|VRAI|FAUX|VERDADERO|FALSO"
)


@dataclass
class Columns:
    roles: dict[str, int] = field(default_factory=dict)
    languages: dict[str, str | None] = field(default_factory=dict)  # by role
    is_bilingual: bool = False  # the caption is the word again, in another language
    are_names: bool = False  # the words are people's, and mean no picture


def roles_of(
    rows: Sequence[Row], columns: Sequence[int], headings: Mapping[int, Heading], code: str | None
) -> dict[str, int]:
    """By the headings, and by their contents where the headings name no load."""
    roles: dict[str, int] = {}
    sides = []
    for column in columns:
        role = headings[column].role if column in headings else "unused"
        if role in ("word", "name", "side", "language"):
            sides.append(column)
        elif role != "unused":
            roles.setdefault(role, column)
    languages = [column for column in sides if headings[column].role == "language"]
    if len(languages) > 2:  # the deck's own is the one to print
        own = [column for column in languages if code and headings[column].language == code]
        known = [c for c in languages if headings[c].language in language_codes() and c not in own]
        sides = [*known[:1], *own] if own else sides
    for role, column in zip(
        (r for r in ("word", "caption") if r not in roles), sides, strict=False
    ):
        roles[role] = column
    unknown = [column for column in columns if column not in headings]
    if not any(role in roles for role in LOADS):
        return (
            _by_contents(rows, unknown or [c for c in columns if c not in roles.values()]) | roles
        )
    if "word" in roles and "caption" not in roles:
        translations = (c for c in unknown[:_MOST_CANDIDATES] if _agreed(rows, roles["word"], c))
        if (translation := next(translations, None)) is not None:
            roles["caption"] = translation
    return roles


def _cells(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column in row.cells]


def _by_contents(rows: Sequence[Row], columns: Sequence[int]) -> dict[str, int]:
    roles: dict[str, int] = {}
    words: list[int] = []
    repetitive: list[int] = []
    for column in columns[:_MOST_CANDIDATES]:
        cells, is_alone = _cells(rows, column), len(columns) == 1
        if 2 * sum(cell.rstrip(".)").isdecimal() for cell in cells) > len(cells) and not is_alone:
            roles.setdefault("count" if words or "picture" in roles else "number", column)
        elif 2 * sum(bool(_NO_WORD.fullmatch(cell)) for cell in cells) > len(cells) and words:
            continue
        elif cells and all(map(is_picture_itself, cells)) and not is_alone:
            roles.setdefault("picture", column)
        elif cells and not words and not is_alone and all(len(cell) == 1 for cell in cells):
            roles.setdefault("label", column)
        elif len(cells) > 1 and 2 * len(set(cells)) <= len(cells):  # a topic, or a language's name
            repetitive.append(column)
        elif cells:
            words.append(column)
    if len(words) > 2:
        words = list(max(combinations(words, 2), key=lambda pair: _merit(rows, *pair)))
    words = words or ([] if "picture" in roles else repetitive[:1])
    if not words and "picture" not in roles:
        return {"word": min(roles.values())} if roles else {}
    return roles | dict(zip(("word", "caption"), words, strict=False))


def _merit(rows: Sequence[Row], left: int, right: int) -> tuple[bool, bool]:
    return _agreed(rows, left, right), bool(likely_languages(_cells(rows, left)))


def _pairs(rows: Sequence[Row], left: int, right: int) -> list[tuple[str, str]]:
    return [(row.cells.get(left, ""), row.cells.get(right, "")) for row in rows]


def _agreed(rows: Sequence[Row], left: int, right: int) -> bool:
    codes = product(*(likely_languages(_cells(rows, column)) for column in (left, right)))
    pairs = _pairs(rows, left, right)
    return any(4 * agreement(pairs, *each) >= len(pairs) for each in codes)


def with_languages(
    rows: Sequence[Row],
    roles: dict[str, int],
    headings: Mapping[int, Heading],
    told: Mapping[str, str],
    code: str | None,
) -> Columns:
    """`told` has the languages that the user gave, by role."""
    expected = [*filter(None, [code]), *(c for each in headings.values() for c in each.spoken_in)]
    options: dict[str, Sequence[str | None]] = {}
    for role in roles.keys() & {"word", "picture", "caption", "text"}:
        heading = headings.get(roles[role])
        if named := told.get(role) or (heading and heading.language):
            options[role] = [named if named in language_codes() else None]
        else:
            cells = _cells(rows, roles[role])
            by_letters = languages_by_letters(cells) if role == "caption" else []
            options[role] = likely_languages(cells, expected) or by_letters or [None]
    found = Columns(roles, {role: codes[0] for role, codes in options.items()})
    if "word" in roles and (heading := headings.get(roles["word"])) and heading.role == "name":
        cells = _cells(rows, roles["word"])
        known = max(known_in(cells, each) for each in (*heading.spoken_in, code or "en"))
        are_capitalised = 2 * sum(cell[0].isupper() for cell in cells) > len(cells)
        if are_capitalised and known < _LEAST_SHARE_UNDER_NAME * len(cells) and "word" not in told:
            found.are_names, found.languages["word"] = True, None
    if (
        {"word", "caption"} <= roles.keys()
        and not found.are_names
        and not roles.keys() & {*LESSONS}
    ):
        pairs = _pairs(rows, roles["word"], roles["caption"])

        def agreeing(codes: tuple[str | None, str | None]) -> int:
            return agreement(pairs, codes[0], codes[1]) if codes[0] and codes[1] else 0

        left, right = best = max(product(options["word"], options["caption"]), key=agreeing)
        found.is_bilingual = bool(right) and (left is None or agreeing(best) > 0)
        found.languages |= {"word": left, "caption": right}
    return found
