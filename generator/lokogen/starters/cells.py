"""The cells of a CSV, TSV or xlsx file, as text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lokogen.disk.encodings import Decoded, UndecodableError, code_page_of, decode
from lokogen.editing.quoting import one_line
from lokogen.languages.language import Language, languages_from
from lokogen.library.vocabulary import everyday_words
from lokogen.problems import DeckError, Problem, cause_of

MOST_BYTES = 10_000_000
_MOST_UNPACKED = 100_000_000
_MOST_ROWS = 5000
_MOST_COLUMNS = 100
_SEPARATORS = "\t;,|"


class Row(NamedTuple):
    number: int  # as the spreadsheet counts
    cells: list[str]


class Table(NamedTuple):
    rows: list[Row]  # without the empty ones
    name: str = ""  # of the sheet
    warnings: tuple[Problem, ...] = ()


def read_table(path: Path, code: str | None, headings_in: Callable[[list[Row]], int]) -> Table:
    """Of several ways to read a file, the one in which most headings are found is taken."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _unreadable("cannot-open", cause=cause_of(error)) from error
    if len(data) > MOST_BYTES:
        raise _unreadable("too-large", limit=MOST_BYTES // 10**6)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise _unreadable("old-excel")
    readings = _workbook(data) if data.startswith(b"PK") else _text(data, code)
    return max(
        readings, key=lambda table: (headings_in(table.rows), bool(table.rows)), default=Table([])
    )


def _rows(cells: Iterator[list[str]]) -> list[Row]:
    tidy = (
        [one_line(cell[:2000]) for cell in row[:_MOST_COLUMNS]] for row in islice(cells, _MOST_ROWS)
    )
    return [Row(number, row) for number, row in enumerate(tidy, 1) if any(row)]


def _text(data: bytes, code: str | None) -> list[Table]:
    decoded = _decoded(data, code)
    text, separators = decoded.text, _SEPARATORS
    if declared := re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE):
        text, separators = text[declared.end() - 1 :], declared[1]
    tables = []
    for separator in separators:
        with suppress(csv.Error):
            cells = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            tables.append(Table(_rows(cells), warnings=decoded.problems))
    # A separator splits most rows. One that splits only a few is a part of some caption.
    return sorted(tables, key=lambda table: -_split_share(table.rows))


def _split_share(rows: list[Row]) -> float:
    share = sum(len(row.cells) > 1 for row in rows) / (len(rows) or 1)
    return share if share > 0.5 else -share


def _decoded(data: bytes, code: str | None) -> Decoded:
    """With no language given, the code page is the one that gives most words of some language."""

    def plausibility(reading: tuple[str, Decoded]) -> int:
        alphabet = set("".join(word for word, _ in everyday_words(reading[0]).pairs).lower())
        words = re.findall(r"[a-z\x80-\U0010ffff]+", reading[1].text[:20000].lower())
        return sum(not word.isascii() and set(word) <= alphabet for word in words)

    readings, failure = [], None
    for candidate in [code] if code else languages_from("en"):
        try:
            readings.append((candidate, decode(data, candidate)))
        except UndecodableError as error:
            failure = failure or error
        if readings and not readings[0][1].problems:
            return readings[0][1]
    if failure and not readings:
        raise failure
    assumed, best = max(readings, key=plausibility)
    warning = Problem.of("encoding-assumed", "table", encoding=code_page_of(Language(assumed)))
    return Decoded(best.text, (warning,))


def _workbook(data: bytes) -> list[Table]:
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > _MOST_UNPACKED
        ):
            raise _unreadable("unpacks-too-large", limit=_MOST_UNPACKED // 10**6)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which do not matter here
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            tables = []
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs misstate them
                values = sheet.iter_rows(values_only=True)
                rows = _rows([_as_text(value) for value in row] for row in values)
                tables.append(Table(rows, sheet.title if len(sheets) > 1 else ""))
            return tables
    except DeckError:
        raise
    except Exception as error:  # openpyxl raises all sorts for a file that is not its own
        raise _unreadable() from error


def _as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case float() if value.is_integer():
            return str(int(value))
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
    return str(value)


def _unreadable(*cases: str, **values: object) -> DeckError:
    return DeckError(Problem.of("table-unreadable", *cases, at=None, **values))
