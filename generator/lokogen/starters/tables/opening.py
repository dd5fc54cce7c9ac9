"""A table's file as its sheets."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lokogen.disk.encodings import Decoded, UndecodableError, code_page_of, decode
from lokogen.languages.language import Language, languages_from
from lokogen.library.vocabulary import everyday_words
from lokogen.problems import DeckError, Problem, cause_of
from lokogen.starters.tables.delimited import text_grid
from lokogen.starters.tables.grid import Sheet, unreadable
from lokogen.starters.tables.package import Package

MOST_BYTES = 10_000_000
MOST_ZIPPED_BYTES = 200_000_000  # for the pasted photos
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def sheets_of(path: Path, code: str | None, separator: str | None) -> list[Sheet]:
    """Reading a sheet may fail as this does, so do both within `as_damage`."""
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
        from lokogen.starters.tables.xls import xls_sheets

        with as_damage("old-excel"):
            return xls_sheets(data)
    if start == _ZIP:
        from lokogen.starters.tables.ods import ods_sheets
        from lokogen.starters.tables.xlsx import xlsx_sheets

        package = Package(data)
        if sheets := (ods_sheets if "content.xml" in package else xlsx_sheets)(package):
            return sheets
        raise unreadable()
    decoded = _decoded(data, code)
    grid = text_grid(decoded.text, separator)
    grid.problems[:0] = decoded.problems
    return [Sheet("", lambda _: grid)]


@contextmanager
def as_damage(*cases: str) -> Iterator[None]:
    try:
        yield
    except (DeckError, ImportError):
        raise
    except Exception as error:  # each library has exceptions of its own for bad data
        raise unreadable(*cases) from error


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
