"""What each column of a table holds, and in which language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product

from lokogen.authoring.tables.accounting import run_on
from lokogen.authoring.tables.choices import ColumnChoice
from lokogen.authoring.tables.grid import Row, cells_of
from lokogen.authoring.tables.headings import LOADS, ColumnHeading
from lokogen.authoring.tables.words import (
    agreement,
    are_names,
    has_picture,
    ids_of,
    is_picture_itself,
    known_in,
    languages_by_letters,
    likely_languages,
)
from lokogen.deck import limits
from lokogen.deck.model import LESSONS
from lokogen.languages.language import language_codes
from lokogen.pictures.teaching.sums import is_sum

_LEAST_SHARE_UNDER_NAME = 0.75
_MOST_CANDIDATES = 12
_LONGEST_PARTNER = 3  # words
# A plural's ending, a gender, or what a ticked box is saved as.
_NO_WORD = re.compile(
    r"""[¨"]?[-–][¨"]?\w{0,3}|[mfn]\.?|[x✓✔☑☐]"""
    r"|TRUE|FALSE|WAHR|FALSCH|PRAWDA|FAŁSZ|VRAI|FAUX|VERDADERO|FALSO"
)


@dataclass
class Columns:
    roles: dict[str, int] = field(default_factory=dict)
    languages: dict[str, str | None] = field(default_factory=dict)  # by role
    is_bilingual: bool = False  # the partner is the word again, in another language
    are_text: bool = False  # most of the words have no picture, so none gets one
    are_names: bool = False  # the words are people's
    prints_both: bool = False  # the word is printed too, under its caption

    @property
    def partner(self) -> str:
        return "caption" if "caption" in self.roles else "second_caption"

    @property
    def printed_languages(self) -> tuple[str | None, str | None]:
        """Returns the languages of the captions or texts, and of the second captions, if known."""
        top = next((role for role in ("caption", "text", "word") if role in self.roles), "")
        under = "word" if self.prints_both else "second_caption"
        return self.languages.get(top), self.languages.get(under)


def roles_of(
    rows: Sequence[Row], columns: Sequence[int], headings: Mapping[int, ColumnHeading], code: str
) -> dict[str, int]:
    """Gives columns their roles by heading, or by content where no heading names a load."""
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
        own = [column for column in languages if headings[column].language == code]
        known = [c for c in languages if headings[c].language in language_codes() and c not in own]
        sides = sorted((*known[:1], *own)) if own else sides
    # Beside a sum, a side such as `answer` is no second load.
    free = ("caption",) if roles.keys() & {*LESSONS} else ("word", "caption")
    roles |= zip((role for role in free if role not in roles), sides, strict=False)
    unknown = [column for column in columns if column not in headings]
    if not any(role in roles for role in LOADS):
        return (
            _by_contents(rows, unknown or [c for c in columns if c not in roles.values()]) | roles
        )
    if unknown and cells_of(rows, unknown[0])[:2] == ["0", "1"] and unknown[0] == columns[0]:
        roles.setdefault("number", unknown.pop(0))
    if (load := roles.get("word", roles.get("text"))) is not None and "caption" not in roles:
        candidates = unknown[:_MOST_CANDIDATES]
        partners = [c for c in candidates if _agreed(rows, load, c)]
        partners += [c for c in candidates if has_words(rows, c) and _suits_a_tile(rows, load, c)]
        if partners:
            roles["caption"] = partners[0]
    return roles


def _suits_a_tile(rows: Sequence[Row], own: int, column: int) -> bool:
    """A sentence or a score under an unknown heading is no caption, but a sum's answer is."""
    cells = cells_of(rows, column)
    if all(is_sum(cell[:100]) for cell in cells):
        return all(is_sum(cell[:100]) for cell in cells_of(rows, own))
    return all(len(cell.split()) <= _LONGEST_PARTNER for cell in cells)


def has_words(rows: Sequence[Row], column: int) -> bool:
    """Tells a column of words from one of topics, ticks or endings."""
    cells = cells_of(rows, column)
    is_repetitive = len(cells) > 1 and 2 * len(set(cells)) <= len(cells)
    marks = sum(bool(_NO_WORD.fullmatch(cell)) for cell in cells)
    return bool(cells) and not is_repetitive and 2 * marks <= len(cells)


def _by_contents(rows: Sequence[Row], columns: Sequence[int]) -> dict[str, int]:
    roles: dict[str, int] = {}
    words: list[int] = []
    filled = [column for column in columns[:_MOST_CANDIDATES] if cells_of(rows, column)]
    if len(filled) == 1:
        return {"word": filled[0]}
    numeric = {column: found for column in filled if (found := _numbers(cells_of(rows, column)))}
    for column in filled:
        cells, has_load = cells_of(rows, column), bool(words) or "picture" in roles
        if column in numeric and not has_load and len(numeric) < len(filled):
            is_order = run_on(sorted(numeric[column])) and len(set(cells)) == len(cells)
            roles.setdefault("number" if is_order else "label", column)
        elif column in numeric and has_load and _are_counts(rows, numeric[column]):
            roles.setdefault("count", column)
        elif all(map(is_picture_itself, cells)):
            roles.setdefault("picture", column)
        elif not words and column not in numeric and all(len(cell) == 1 for cell in cells):
            roles.setdefault("label", column)
        elif has_words(rows, column) or column in numeric:
            words.append(column)
    if len(words) > 2:
        words = list(max(combinations(words, 2), key=lambda pair: _merit(rows, *pair)))
    if not words and "picture" not in roles:
        return dict(zip(("word", "caption"), filled, strict=False))
    return roles | dict(zip(("word", "caption"), words, strict=False))


def _numbers(cells: Sequence[str]) -> list[int]:
    """Gives nothing unless most of the cells are whole numbers."""
    found = [int(cell[:9].rstrip(".)")) for cell in cells if cell.rstrip(".)").isdecimal()]
    return found if 2 * len(found) > len(cells) else []


def _are_counts(rows: Sequence[Row], numbers: Sequence[int]) -> bool:
    """The 3 beside `apple` says how many, and the 5 beside `2+3` or `Ola` does not."""
    pictured = sum(any(map(_is_a_thing, row.cells.values())) for row in rows)
    return 2 * pictured > len(rows) and all(0 < n <= limits.PICTURES_ON_A_TILE for n in numbers)


def _is_a_thing(cell: str) -> bool:
    return is_picture_itself(cell) or bool(ids_of(cell))


def _merit(rows: Sequence[Row], left: int, right: int) -> tuple[bool, bool]:
    return _agreed(rows, left, right), bool(likely_languages(cells_of(rows, left)))


def _pairs(rows: Sequence[Row], left: int, right: int) -> list[tuple[str, str]]:
    return [(row.cells.get(left, ""), row.cells.get(right, "")) for row in rows]


def _agreed(rows: Sequence[Row], left: int, right: int) -> bool:
    codes = product(*(likely_languages(cells_of(rows, column)) for column in (left, right)))
    pairs = _pairs(rows, left, right)
    return any(4 * agreement(pairs, *each) >= len(pairs) for each in codes)


def columns_of(
    rows: Sequence[Row],
    roles: dict[str, int],
    headings: Mapping[int, ColumnHeading],
    chosen: Sequence[ColumnChoice],
    expected: Sequence[str],
) -> Columns:
    """`expected` are the languages to prefer, where the words fit several as well."""
    told = {each.role: each.language for each in chosen if each.language}
    headed = {role: headings[column] for role, column in roles.items() if column in headings}
    options: dict[str, Sequence[str | None]] = {}
    for role in roles.keys() & {"word", "picture", "caption", "text"}:
        if named := told.get(role) or (role in headed and headed[role].language):
            options[role] = [named if named in language_codes() else None]
        else:
            cells = cells_of(rows, roles[role])
            by_letters = languages_by_letters(cells) if role == "caption" else []
            options[role] = likely_languages(cells, expected) or by_letters or [None]
    found = Columns(dict(roles), {role: codes[0] for role, codes in options.items()})
    if "word" not in roles:
        if "caption" in roles and not roles.keys() & {"picture", *LESSONS}:
            found.are_text = "caption" not in told and lack_pictures(rows, found)
        return found
    words = cells_of(rows, roles["word"])
    if "word" in headed and headed["word"].role == "name":
        found.are_names = "word" not in told and _head_names(words, headed["word"], expected)
    elif not (chosen or "word" in headed or found.languages.get("caption")):
        found.are_names = are_names(words)
    if found.are_names:
        found.languages["word"] = None
    elif "caption" in roles and not roles.keys() & {*LESSONS}:
        pairs = _pairs(rows, roles["word"], roles["caption"])
        _match_languages(found, pairs, options["word"], options["caption"])
        is_asked_for = bool(chosen) or ("caption" in headed and headed["caption"].role == "caption")
        _place_partner(found, pairs, is_asked_for=is_asked_for, is_headed="caption" in headed)
    found.are_text = found.are_names or ("word" not in told and lack_pictures(rows, found))
    return found


def lack_pictures(rows: Sequence[Row], columns: Columns) -> bool:
    """A translation may bring the picture that its word lacks."""
    first = "word" if "word" in columns.roles else "caption"
    finding = (first, columns.partner) if columns.is_bilingual else (first,)
    sides = [(columns.roles[role], columns.languages[role]) for role in finding]
    found = [
        any(has_picture(row.cells.get(column, ""), code) for column, code in sides)
        for row in rows
        if (cell := row.cells.get(sides[0][0])) and not is_sum(cell[:100])
    ]
    return 2 * sum(found) < len(found)


def _head_names(words: Sequence[str], heading: ColumnHeading, expected: Sequence[str]) -> bool:
    """A heading such as `name` stands above things as well as above people."""
    known = max(known_in(words, code) for code in (*heading.spoken_in, *expected[:1]))
    are_capitalised = 2 * sum(word[0].isupper() for word in words) > len(words)
    return are_names(words) or (are_capitalised and known < _LEAST_SHARE_UNDER_NAME * len(words))


def _match_languages(
    columns: Columns,
    pairs: Sequence[tuple[str, str]],
    lefts: Sequence[str | None],
    rights: Sequence[str | None],
) -> None:
    def agreeing(codes: tuple[str | None, str | None]) -> int:
        return agreement(pairs, codes[0], codes[1]) if codes[0] and codes[1] else 0

    left, right = best = max(product(lefts, rights), key=agreeing)
    columns.is_bilingual = right not in (None, left) and (left is None or agreeing(best) > 0)
    columns.languages |= {"word": left, "caption": right}


def _place_partner(
    columns: Columns, pairs: Sequence[tuple[str, str]], *, is_asked_for: bool, is_headed: bool
) -> None:
    """Both words reach the tile. The first is on top, unless the second is plainly a caption."""
    if "second_caption" in columns.roles or all(is_picture_itself(word) for word, _ in pairs):
        return
    own, other = columns.languages["word"], columns.languages["caption"]
    named = sum(word[:1].islower() and _opens_a_caption(beside) for word, beside in pairs)
    if is_asked_for:
        columns.prints_both = columns.is_bilingual or (None not in (own, other) and own != other)
    elif 2 * named > len(pairs) and not (is_headed or columns.is_bilingual):  # `cow, Daisy`
        columns.prints_both = True
    else:
        columns.roles["second_caption"] = columns.roles.pop("caption")
        columns.languages["second_caption"] = columns.languages.pop("caption")


def _opens_a_caption(cell: str) -> bool:
    return bool(cell) and (cell[0].isupper() or not cell[0].isalpha())
