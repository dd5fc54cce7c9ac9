"""Which row of a table is its header, and what each column holds."""

import re
from functools import cache
from typing import NamedTuple

from lokogen.deck.model import LESSONS
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold, plain_spellings
from lokogen.library.names import meanings
from lokogen.starters.cells import Row

_LOADS = ("word", "picture", "caption", *LESSONS)
_SEARCHED_ROWS = 30


class Columns(NamedTuple):
    roles: dict[str, int]  # such as `caption`, with its position
    header: Row | None = None


@cache
def _roles() -> dict[str, str]:
    return {
        _bare(spelling): role
        for code in reversed(language_codes())
        for role, words in Language(code).find("starter.headings").items()
        for word in words
        for spelling in plain_spellings(word)
    }


def _bare(heading: str) -> str:
    """Without what people add to a heading: `Picture (optional):`, `No.`, `Count*`."""
    return re.sub(r"\(.*\)|\[.*\]|[\s.:*'\"]", "", fold(heading))


def headed_by(row: Row) -> dict[str, int]:
    roles: dict[str, int] = {}
    for position, cell in enumerate(row.cells):
        if role := _roles().get(_bare(cell)):
            # Of `word` and `name` side by side, the second is the one to print.
            roles.setdefault("caption" if role == "word" and role in roles else role, position)
    return roles if any(role in roles for role in _LOADS) else {}


def header_of(rows: list[Row]) -> Row | None:
    """The row with the most headings. One word alone is no header in the midst of a word list."""
    best = max(rows[:_SEARCHED_ROWS], key=lambda row: len(headed_by(row)), default=None)
    if best is None or not headed_by(best):
        return None
    above = (cell for row in rows[: rows.index(best)] for cell in row.cells if cell)
    is_a_word = (
        len(headed_by(best)) == 1
        and sum(bool(meanings(c[:80], "en")) for c in above) > rows.index(best) / 2
    )
    return None if is_a_word else best


def headings_in(rows: list[Row]) -> int:
    header = header_of(rows)
    return len(headed_by(header)) if header else 0


def columns_of(rows: list[Row]) -> Columns:
    """With no header: a column of numbers if there is one, then the picture, then the caption."""
    if header := header_of(rows):
        return Columns(headed_by(header), header)
    roles: dict[str, int] = {}
    words: list[int] = []
    for position in range(max(len(row.cells) for row in rows)):
        cells = [cell for row in rows for cell in row.cells[position : position + 1] if cell]
        if cells and sum(cell.rstrip(".").isdecimal() for cell in cells) > len(cells) / 2:
            roles.setdefault("count" if words else "number", position)
        elif cells:
            words.append(position)
    return Columns(roles | dict(zip(("word", "caption"), words, strict=False)))
