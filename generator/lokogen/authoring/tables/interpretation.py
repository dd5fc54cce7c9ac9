"""The one decision on how a table is read: its header, its rows and its columns."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.tables.grid import MOST_CELLS, MOST_COLUMNS, Grid, Row, cells_of, few
from lokogen.authoring.tables.headings import ColumnHeading, header_of, heading_of, headings_in
from lokogen.authoring.tables.reshaping import (
    MOST_ROWS,
    as_one_list,
    one_by_one,
    reshaped,
    without_kinds,
)
from lokogen.authoring.tables.roles import Columns, columns_of, has_words, roles_of
from lokogen.authoring.tables.table_file import as_damage, sheets_of
from lokogen.authoring.tables.titles import asides_among, titles_among
from lokogen.authoring.tables.wanted_cells import (
    chosen_column,
    chosen_rows,
    chosen_sheet,
    column_name,
)
from lokogen.authoring.tables.words import agreement
from lokogen.deck import limits
from lokogen.languages.language import Language, language_codes
from lokogen.languages.problems import DeckError, Problem
from lokogen.languages.spelling import fold

_JUDGED_ROWS = limits.WAGONS  # more could not all become wagons


class Listed(NamedTuple):
    """The rows of a sheet that are to be wagons. The user is told of all the others."""

    sheet: str  # empty if there was no other
    grid: Grid
    header: Row | None
    rows: list[Row]
    titles: list[int]  # the numbers of their rows
    warnings: tuple[Problem, ...]


class Table(NamedTuple):
    listed: Listed
    header: Row | None
    rows: list[Row]  # one for each wagon
    columns: Columns
    language: str  # of the deck
    is_indexed: bool  # a program numbered its rows from 0, which only gives their order
    warnings: tuple[Problem, ...]
    named: list[str]  # the listed cells that the user is told are left out


def read_list(path: Path, choices: Choices, code: str | None, usual: str) -> Listed:
    """`code` is the language that was asked for, and `usual` the user's. Raises `DeckError`."""
    warnings: list[Problem] = []
    with as_damage():
        sheets = sheets_of(path, code, usual, choices)
        sheet = chosen_sheet(sheets, choices.sheet, warnings)
        grid = sheet.read(MOST_CELLS)
    warnings += grid.problems
    if hidden := [row.number for row in grid.rows if row.is_hidden]:
        warnings.append(Problem.of("table-left-out", "hidden-rows", rows=few(hidden)))
    visible = [row for row in grid.rows if not row.is_hidden]
    header, rows = _parted(visible, set() if choices.columns else grid.ignored, choices, warnings)
    titles = []
    if len(rows) <= MOST_ROWS and choices.header is not False and not choices.rows:
        titles = titles_among(rows, is_headed=header is not None)
        asides = asides_among([row for row in rows if row not in titles])
        rows = [row for row in rows if row not in titles and row not in asides]
        if numbers := [row.number for row in asides]:
            warnings.append(Problem.of("table-left-out", "asides", rows=few(numbers)))
    numbers = sorted((*grid.titles, *(row.number for row in titles)))
    return Listed(sheet.name if len(sheets) > 1 else "", grid, header, rows, numbers, (*warnings,))


def understood(
    listed: Listed, choices: Choices, code: str | None, usual: str, *, plainly: bool = False
) -> Table:
    """Decides what each column holds. Read `plainly`, each cell is a wagon. Raises `DeckError`."""
    grid, warnings = listed.grid, list(listed.warnings)
    header, every, named = _laid_out(listed, choices, warnings, plainly)
    if not (rows := chosen_rows(every, grid, choices, warnings)):
        raise DeckError(*warnings, Problem.of("table-empty"))
    taken = set(map(id, rows))
    named += cells_of(row for row in every if id(row) not in taken)

    judged = _spread(rows)
    filled = sorted({column for row in rows for column in row.cells})
    headings = headings_in(header, judged) if header else {}
    roles = {each.role: chosen_column(each.column, header, filled) for each in choices.columns}
    ignored = set() if plainly else grid.ignored
    usable = [column for column in filled if column not in ignored and column < MOST_COLUMNS]
    if header and grid.separator and len(header.cells) > 1:  # any more are a row's overflow
        usable = [column for column in usable if column <= max(header.cells)]
    roles = roles or roles_of(judged, usable, headings, code or usual)
    default = code or _language_of_headings(headings.values(), usual)
    expected = [default, *(c for each in headings.values() for c in each.spoken_in)]
    columns = columns_of(judged, roles, headings, choices.columns, expected)
    if header and grid.separator and not choices.columns:
        rows = list(_rejoined(rows, header, grid.separator, roles))

    unused = sorted({column for row in rows for column in row.cells} - {*roles.values()})
    # With no headings to go by, more words beside the first are wagons too, and no notes.
    if not (header or choices.columns or choices.in_pairs or columns.is_bilingual):
        unused = [at for at in unused if at not in usable or not has_words(judged, at)]
    named += [cell for row in rows for at, cell in row.cells.items() if at in unused]
    if unused and not choices.columns:
        names = few([column_name(column, header) for column in unused])
        first = next(row.number for row in rows if row.cells.keys() & unused)
        warnings.append(Problem.of("table-left-out", "columns", names=names, row=first))
    if len(rows) <= MOST_ROWS:
        rows = [_the_right_way_round(row, columns) for row in rows]
    language = code or _language_of_words(columns, usual) or default
    is_indexed = _is_indexed(rows, header, columns)
    return Table(listed, header, rows, columns, language, is_indexed, tuple(warnings), named)


def _laid_out(
    listed: Listed, choices: Choices, warnings: list[Problem], plainly: bool
) -> tuple[Row | None, list[Row], list[str]]:
    """Gives the header, a row for each wagon, and the words that only headed a group of them."""
    header, rows = listed.header, listed.rows
    kinds: list[str] = []
    if plainly:
        warnings.append(Problem.of("table-guessed", "as-typed"))
        return None, one_by_one(rows), []
    if choices.columns or len(rows) > MOST_ROWS:
        return header, rows, []
    if header is None and not choices.separator:
        rows, kinds = without_kinds(rows)
    if kinds:
        warnings.append(Problem.of("table-left-out", "cells", cells=few(kinds)))
    if not choices.separator:
        header, rows = reshaped(header, rows, warnings)
    if header is None and (words := as_one_list(rows, listed.grid.separator, choices.in_pairs)):
        if len(rows) == 1 and len(words) == 2:
            warnings.append(Problem.of("table-guessed", "one-list"))
        rows = words
    return header, rows, kinds


def _language_of_headings(headings: Iterable[ColumnHeading], usual: str) -> str:
    """English headings say nothing of the language, since the manual gives them to everybody."""
    spoken = Counter(code for heading in headings for code in heading.spoken_in)
    best = max((usual, *spoken), key=spoken.__getitem__)
    return best if spoken[best] > spoken["en"] else usual


def _language_of_words(columns: Columns, usual: str) -> str | None:
    """Picks the captions' language. Between a word and its translation, the user's own wins."""
    languages = columns.languages
    if languages.get("second_caption") == usual or (
        "second_caption" in languages and not languages["word"]
    ):
        return usual
    roles = ("caption", "word", "second_caption", "text", "picture")
    return next(filter(None, map(languages.get, roles)), None)


def _spread(rows: list[Row]) -> list[Row]:
    return rows[:: -(-len(rows) // _JUDGED_ROWS) or 1]


def _parted(
    rows: list[Row], ignored: set[int], choices: Choices, warnings: list[Problem]
) -> tuple[Row | None, list[Row]]:
    """Gives the header, and the rows under it."""
    if choices.header is False or not rows:
        return None, rows
    judged = [*rows[:40], *_spread(rows[40:])]
    seen = [
        replace(r, cells={c: v for c, v in r.cells.items() if c not in ignored}) for r in judged
    ]
    found, is_guess = header_of([row for row in seen if row.cells])
    named = {fold(each.column) for each in choices.columns if len(each.column) > 2}
    header = next((row for row in judged if named & set(map(fold, row.cells.values()))), None)
    if header is None and found:
        header = next(row for row in judged if row.number == found.number)
        if is_guess and not choices.header:
            warnings.append(Problem.of("table-guessed", "header", row=header.number))
    header = header or (rows[0] if choices.header else None)
    if header is None:
        return None, rows
    if above := [row.number for row in rows if row.number < header.number]:
        warnings.append(Problem.of("table-left-out", "rows-above", rows=few(above)))
    below = (row for row in rows if row.number > header.number)
    return header, [row for row in below if row.cells != header.cells or len(row.cells) == 1]


def _rejoined(rows: list[Row], header: Row, separator: str, roles: dict[str, int]) -> Iterator[Row]:
    """A caption with an unquoted comma in it has become several cells."""
    last = max(header.cells)
    is_text = last in (roles.get(role) for role in ("caption", "word", "text", "second_caption"))
    is_rare = 2 * sum(max(row.cells, default=0) > last for row in rows) <= len(rows) + 1
    for row in rows:
        if is_text and is_rare and separator in (",", ";") and max(row.cells, default=0) > last:
            text = f"{separator} ".join(v for column, v in row.cells.items() if column >= last)
            cells = {column: v for column, v in row.cells.items() if column < last} | {last: text}
            joined = Problem.of("table-guessed", "joined", row=row.number, text=text)
            yield replace(row, cells=cells, problems=[*row.problems, joined])
        else:
            yield row


def _the_right_way_round(row: Row, columns: Columns) -> Row:
    """A phrase book has some of its rows translated the other way."""
    left, right = columns.languages.get("word"), columns.languages.get(columns.partner)
    if not (columns.is_bilingual and left and right):
        return row
    at, to = columns.roles["word"], columns.roles[columns.partner]
    word, caption = row.cells.get(at, ""), row.cells.get(to, "")
    if agreement([(word, caption)], left, right) or not agreement([(caption, word)], left, right):
        return row
    return replace(row, cells=row.cells | {at: caption, to: word})


def _is_indexed(rows: list[Row], header: Row | None, columns: Columns) -> bool:
    """A heading such as `number`, or the word for it beside the 0, makes that a wagon's number."""
    column, cells = columns.roles.get("number", -1), rows[0].cells
    heading = fold(header.cells.get(column, "")) if header else ""
    if cells.get(column) != "0" or (heading_of(heading) and heading != "id"):
        return False
    zeros = {"0", *(fold(Language(code).find("starter.tables.zero")) for code in language_codes())}
    return not any(
        fold(cell).partition(" ")[0] in zeros for at, cell in cells.items() if at != column
    )
