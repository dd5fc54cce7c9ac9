"""The rows of a list that are no wagons: its title, the headings of its parts, and notes."""

import re
from collections.abc import Sequence

from lokogen.authoring.tables.grid import Row, cells_of
from lokogen.authoring.tables.reshaping import halves
from lokogen.authoring.tables.words import ids_of, is_picture_itself
from lokogen.pictures.teaching.sums import is_sum

_LONGEST_NAME = 2  # words


def titles_among(rows: Sequence[Row], *, is_headed: bool) -> list[Row]:
    """A title ends with a colon, or else is the first row and is plainly unlike the rest."""
    found = [row for row in rows if _lone_text(row).endswith(":")]
    if not is_headed and len(rows) > 2 and rows[0] not in found and _is_a_title(rows[0], rows[1:]):
        found.insert(0, rows[0])
    return found if len(rows) - len(found) > 1 else []


def asides_among(rows: Sequence[Row]) -> list[Row]:
    """Finds lone phrases with an empty row before or after them. They are less sure than titles."""
    are_pairs = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    are_short = 2 * sum(_length(row) <= _LONGEST_NAME for row in rows) > len(rows)
    numbers = {row.number for row in rows}

    def is_aside(row: Row) -> bool:
        opens, closes = row.number - 1 not in numbers, row.number + 1 not in numbers
        if not _is_no_load(_lone_text(row)):
            return False
        if are_pairs:
            return opens or (closes and _length(row) > _LONGEST_NAME)
        return are_short and opens and closes and _length(row) > _LONGEST_NAME

    found = list(filter(is_aside, rows))
    return found if len(rows) - len(found) > 1 else []


def _is_a_title(row: Row, below: Sequence[Row]) -> bool:
    text, others = _lone_text(row), cells_of(below)
    if not _is_no_load(text) or len(text) < 3:
        return False
    stands_alone = below[0].number > row.number + 1 and below[1].number == below[0].number + 1
    is_dated = " " in text and _has_digit(text) and not any(map(_has_digit, others))
    is_above_sums = not _has_digit(text) and all(is_sum(cell[:100]) for cell in others)
    are_small = 4 * sum(map(str.islower, others)) > 3 * len(others)
    is_unlike = " " in text or 2 * sum(bool(ids_of(cell)) for cell in others) > len(others)
    return (
        stands_alone or is_dated or is_above_sums or (text[0].isupper() and are_small and is_unlike)
    )


def _lone_text(row: Row) -> str:
    cells = list(row.cells.values())
    is_lone = len(cells) == 1 and not (row.pictures or row.problems or is_sum(cells[0][:100]))
    return cells[0] if is_lone else ""


def _is_no_load(text: str) -> bool:
    return bool(text) and not (ids_of(text) or is_picture_itself(text) or halves(text))


def _has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def _length(row: Row) -> int:
    return len(" ".join(row.cells.values()).split())
