"""The sheet, the rows and the columns that the user asks for, or else the likeliest sheet."""

import re

from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.tables.grid import MOST_SHEETS, Grid, Row, Worksheet, few
from lokogen.authoring.tables.headings import header_of
from lokogen.authoring.tables.words import ids_of
from lokogen.languages.problems import DeckError, Problem
from lokogen.languages.spelling import fold

_GLANCE = 100  # cells of each sheet, to choose one


def chosen_sheet(sheets: list[Worksheet], name: str | None, warnings: list[Problem]) -> Worksheet:
    sheets, has_more = sheets[:MOST_SHEETS], len(sheets) > MOST_SHEETS
    too_many = DeckError(Problem.of("table-unreadable", "too-many-sheets", limit=MOST_SHEETS))
    visible = [sheet for sheet in sheets if not sheet.is_hidden] or sheets
    if name is not None:
        numbered = (sheet for n, sheet in enumerate(visible, 1) if str(n) == name)
        named = (sheet for sheet in sheets if fold(sheet.name) == fold(name))
        if sheet := next(named, None) or next(numbered, None):
            return sheet
        names = few([sheet.name or "1" for sheet in visible])
        unknown = DeckError(Problem.of("table-choice", "sheet", name=name, names=names))
        raise too_many if has_more else unknown
    if has_more:  # the words may be on any
        raise too_many
    if len(visible) == 1:
        return visible[0]
    filled = [(sheet, rows) for sheet in visible if (rows := sheet.read(_GLANCE).rows)]
    worded = (sheet for sheet, rows in filled if _has_words(rows))
    best = next(worded, filled[0][0] if filled else visible[0])
    if others := [sheet.name for sheet, _ in filled if sheet is not best]:
        warnings.append(Problem.of("table-left-out", "sheets", names=few(others)))
    return best


def _has_words(rows: list[Row]) -> bool:
    pictured = sum(bool(row.pictures) or any(map(ids_of, row.cells.values())) for row in rows)
    return 3 * pictured > len(rows) or (header_of(rows)[0] or rows[-1]) is not rows[-1]


def chosen_rows(
    rows: list[Row], grid: Grid, choices: Choices, warnings: list[Problem]
) -> list[Row]:
    last = max((span[-1] for span in choices.rows), default=None)
    if grid.cut_after is not None and not choices.first and (last is None or last > grid.cut_after):
        warnings.append(Problem.of("table-left-out", "rows-after", row=grid.cut_after))
    if not choices.rows:
        return rows[: choices.first]
    wanted = [row for row in rows if any(row.number in span for span in choices.rows)]
    if rows and not wanted:
        first, last = rows[0].number, rows[-1].number
        raise DeckError(Problem.of("table-choice", "no-rows", first=first, last=last))
    return wanted


def chosen_column(name: str, header: Row | None, filled: list[int]) -> int:
    headed = (
        {fold(cell): column for column, cell in reversed(header.cells.items())} if header else {}
    )
    column = headed.get(fold(name))
    if column is None and re.fullmatch(r"[0-9]{1,3}|[A-Za-z]", name):
        column = int(name) - 1 if name.isdecimal() else ord(name.upper()) - ord("A")
    if column is None or column not in filled:
        names = few([column_name(each, header) for each in filled])
        raise DeckError(Problem.of("table-choice", "column", name=name, names=names))
    return column


def column_name(column: int, header: Row | None) -> str:
    return (header.cells.get(column, "")[:40] if header else "") or str(column + 1)
