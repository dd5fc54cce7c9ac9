"""A table's file as its sheets."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.tables.delimited import text_grid
from lokogen.authoring.tables.documents import document_text
from lokogen.authoring.tables.grid import Grid, Worksheet, unreadable
from lokogen.authoring.tables.zipped_xml import Package
from lokogen.files.encodings import (
    decode,
    plain_lines,
)
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError, Problem, cause_of

MOST_BYTES = 10_000_000
MOST_ZIPPED_BYTES = 200_000_000  # for the pasted photos
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SOFT_BREAK = re.compile("[\x0b\x85\u2028\u2029]")


def sheets_of(path: Path, code: str | None, usual: str, choices: Choices) -> list[Worksheet]:
    """Opening the file and reading a sheet may both fail, so do both within `as_damage`."""
    try:
        with path.open("rb") as file:
            start = file.read(4)
            most = MOST_ZIPPED_BYTES if start == _ZIP else MOST_BYTES
            data = start + file.read(most)
    except OSError as error:
        raise unreadable("cannot-open", cause=cause_of(error)) from error
    if len(data) > most:
        raise unreadable("too-large", limit=most // 10**6)
    if start == _OLD_OFFICE:
        from lokogen.authoring.tables.xls import xls_sheets

        with as_damage("old-excel"):
            return xls_sheets(data)
    if start == _ZIP:
        from lokogen.authoring.tables.ods import ods_sheets
        from lokogen.authoring.tables.xlsx import xlsx_sheets

        package = Package(data)
        if (text := document_text(package)) is not None:
            return [Worksheet("", lambda _: text_grid(text, choices))]
        if sheets := (ods_sheets if "content.xml" in package else xlsx_sheets)(package):
            return sheets
        raise unreadable()
    grid = _text_grid(data, code if code and code != "en" else usual, choices)
    return [Worksheet("", lambda _: grid)]


@contextmanager
def as_damage(*cases: str) -> Iterator[None]:
    try:
        yield
    except (DeckError, ImportError):
        raise
    except Exception as error:  # each library has exceptions of its own for bad data
        raise unreadable(*cases) from error


def _text_grid(data: bytes, code: str, choices: Choices) -> Grid:
    decoded = decode(data, Language(code).find("code_page"))
    # Where rows end in the usual way, the other kinds of line break are inside a cell.
    has_rows = re.search("[\r\n]", decoded.text.strip())
    text = _SOFT_BREAK.sub(" ", decoded.text) if has_rows else decoded.text
    grid = text_grid(plain_lines(text), choices)
    if decoded.code_page:
        grid.problems.insert(0, Problem.of("encoding-assumed", "table", encoding=decoded.code_page))
    return grid
