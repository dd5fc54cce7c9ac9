"""The cells of one sheet, whatever kind of file held them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lokogen.languages.problems import DeckError, Problem

MOST_COLUMNS = 100
MOST_CELLS = 100_000
MOST_SHEETS = 200  # a reader gives one more, to show that there are too many
LONGEST_CELL = 2000
_MOST_NAMED = 8


class NumberCell(NamedTuple):
    """How a number is shown depends on the language, which is decided later."""

    value: float  # a date is in days since 1900, as in Excel
    format: str


@dataclass
class Row:
    number: int  # as the spreadsheet counts
    cells: dict[int, str] = field(default_factory=dict)  # those with text, by column from 0
    numbers: dict[int, NumberCell] = field(default_factory=dict)
    pictures: list[Callable[[], bytes]] = field(default_factory=list)  # pasted into it
    problems: list[Problem] = field(default_factory=list)  # to tell if the row is used
    is_hidden: bool = False

    def put(self, column: int, text: str) -> None:
        if text := text[:LONGEST_CELL].strip():
            self.cells[column] = text

    def put_no_value(self, column: int) -> None:
        self.problems.append(Problem.of("table-no-value", row=self.number, column=column + 1))

    @property
    def is_empty(self) -> bool:
        return not (self.cells or self.pictures or self.problems)


@dataclass
class Grid:
    rows: list[Row] = field(default_factory=list)  # without the empty ones
    separator: str = ""  # of a text file
    ignored: set[int] = field(default_factory=set)  # columns that are hidden, or an app's own
    problems: list[Problem] = field(default_factory=list)
    titles: list[int] = field(default_factory=list)  # lines that were marked as headings
    is_numbered: bool = False  # whether its lines began with a list's numbers, now taken off
    cut_after: int | None = None  # the last row that was read, if there are more than the limit


class Worksheet(NamedTuple):
    name: str
    read: Callable[[int], Grid]  # given how many cells are enough
    is_hidden: bool = False


def cells_of(rows: Iterable[Row], column: int | None = None) -> list[str]:
    """Gives the filled cells of one column, or else of all, row by row."""
    return [cell for row in rows for at, cell in row.cells.items() if column in (None, at)]


def few(items: Sequence[object]) -> list[object]:
    """Shortens a list for a message."""
    return [*items[:_MOST_NAMED], "…"][: len(items)]


def unreadable(*cases: str, **values: object) -> DeckError:
    return DeckError(Problem.of("table-unreadable", *cases, at=None, **values))
