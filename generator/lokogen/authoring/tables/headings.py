"""Which row of a table is its header, and what each heading says."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from lokogen.authoring.tables.grid import Row, cells_of
from lokogen.authoring.tables.words import are_names, ids_of
from lokogen.deck.model import LESSONS
from lokogen.languages.language import Language, key_for, language_codes
from lokogen.languages.spelling import fold, plain_spellings

LOADS = ("word", "picture", "caption", *LESSONS)
_OF_DIGITS = ("dice", "dots", "clock", "number", "count")
_SEARCHED_ROWS = 30


class ColumnHeading(NamedTuple):
    # Beside the roles of columns: `name`, which may be a person's; `side`, one of the two of a
    # flashcard; `language`, a side in that language; and `unused`, which is of no use here.
    role: str
    spoken_in: tuple[str, ...]  # the languages that have this heading
    language: str | None = None  # that it names, if lokogen has it


@cache
def _headings() -> dict[str, ColumnHeading]:
    found: dict[str, ColumnHeading] = {}
    for code in language_codes():
        words = Language(code).find("starter.tables")
        named: list[tuple[str, str | None, list[str]]] = []
        named += [(role, None, each) for role, each in words["headings"].items()]
        named += [("language", own, [*each, own]) for own, each in words["languages"].items()]
        named += [("language", code, [Language(code).find("name")])]
        for role, language, each in named:
            for spelling in {_bare(plain) for word in each for plain in plain_spellings(word)}:
                known = found.setdefault(spelling, ColumnHeading(role, (), language))
                found[spelling] = known._replace(spoken_in=(*known.spoken_in, code))
    return found


def _bare(heading: str) -> str:
    """Strips what people add to a heading: `Picture (optional):`, `No.`, `Count*`."""
    return re.sub(r"\(.*\)|\[.*\]|[\s.:*'\"]", "", fold(heading[:100]))


def heading_of(cell: str) -> ColumnHeading | None:
    """`English word` and `Word (English)` are each as good as `English`."""
    parts = [_headings().get(_bare(part)) for part in re.findall(r"[^\W_]+", cell[:100])]
    language = next((part for part in parts if part and part.role == "language"), None)
    if language and len(parts) > 1 and sum(map(bool, parts)) >= max(2, len(parts) - 1):
        roles = {part.role for part in parts if part} & {"caption", "picture", "unused"}
        return language._replace(role=min(roles, default="language"))
    return _headings().get(_bare(cell))


def headings_in(row: Row, below: Sequence[Row]) -> dict[int, ColumnHeading]:
    """Finds each column's heading. `clock` counts only above times, `colour` only above colours."""
    found = {}
    for column, cell in row.cells.items():
        values = [each.cells[column] for each in below if column in each.cells]
        if heading := heading_of(cell):
            is_apt = _suits(heading.role, cell, [value for value in values if value != cell])
            found[column] = heading if is_apt else heading._replace(role="unused")
    return found


def _suits(role: str, heading: str, values: list[str]) -> bool:
    if role == "name" and ids_of(heading):  # `child` may open a list of family words
        return are_names(values[:_SEARCHED_ROWS])
    if role == "colour":
        return all(key_for("colours", value, "en") for value in set(values))
    if role in _OF_DIGITS and values:
        return 2 * sum(bool(re.search(r"\d", value)) for value in values) >= len(values)
    return True


def header_of(rows: Sequence[Row]) -> tuple[Row | None, bool]:
    """Finds the header, and says whether it is a guess. Only titles stand above a header."""
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    best, most = None, 0
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        below = rows[index + 1 :]
        headings = headings_in(row, below)
        if len(headings) > most and _is_header(row, headings, width):
            best, most = row, len(headings)
        stands_alone = bool(below) and below[0].number > row.number + 1
        is_a_phrase = width == 1 and " " in "".join(row.cells.values())
        is_pictured = any(map(ids_of, row.cells.values()))
        if len(row.cells) >= width and (is_pictured or not (stands_alone or is_a_phrase)):
            break
    if best:
        return best, False
    if len(rows) > 2 and _is_above_an_index(rows[0], rows[1:]):
        return rows[0], False
    first = next((row for row in rows[:_SEARCHED_ROWS] if len(row.cells) >= width), None)
    if first and _stands_out(first, rows[rows.index(first) + 1 :]):
        return first, True
    return None, False


def _is_header(row: Row, headings: dict[int, ColumnHeading], width: int) -> bool:
    roles = [heading.role for heading in headings.values()]
    is_useful = any(role in (*LOADS, "name", "side", "language") for role in roles)
    if len(row.cells) == 1:
        return is_useful and roles != ["side"]
    # `picture, Bild` is a word and its translation, and so is `name, nombre`.
    if any(ids_of(one) & ids_of(other) for one, other in combinations(row.cells.values(), 2)):
        return False
    if len(roles) == 1:
        others = (cell for column, cell in row.cells.items() if column not in headings)
        return roles[0] in (*LOADS, "name", "language") and not any(map(ids_of, others))
    one, other, *_ = headings.values()
    is_pair = one.role == other.role != "language" and not {*one.spoken_in} & {*other.spoken_in}
    return not (len(row.cells) == 2 and is_pair) and (is_useful or width > len(roles))


def _is_above_an_index(row: Row, below: Sequence[Row]) -> bool:
    """A program numbers its rows from 0, and gives those numbers no heading."""
    column = min(below[0].cells)
    numbers = [each.cells.get(column) for each in below[:2]]
    return min(row.cells) > column and numbers == ["0", "1"]


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Headings that lokogen does not know still look unlike the rows under them."""
    if len(below) < 2 or any(map(ids_of, row.cells.values())):
        return False
    for column, cell in row.cells.items():
        values = [each.cells[column] for each in below if column in each.cells]
        if len(values) < 2:
            continue
        if not re.search(r"\d", cell) and all(value.rstrip(".").isdecimal() for value in values):
            return True
        if len(row.cells) > 1 and heading_of(cell):
            return True
    are_small = all(cell.islower() for cell in cells_of(below))
    return len(row.cells) > 1 and are_small and all(c[0].isupper() for c in row.cells.values())
