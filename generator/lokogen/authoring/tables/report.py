"""How a table was read, for people and for programs."""

from collections.abc import Iterator

from lokogen.authoring.tables.grid import few
from lokogen.authoring.tables.interpretation import Table
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language


def layout_notes(reading: Table) -> Iterator[Phrase]:
    """Names the sheet, the separator, and the rows and numbers that are no wagons."""
    listed, separator = reading.listed, reading.listed.grid.separator
    if listed.sheet:
        yield Phrase("commands.new.sheet", name=listed.sheet)
    if separator:
        mark = {"\t": "Tab", " ": "␣", "  ": "␣␣"}.get(separator, separator.strip())
        yield Phrase("commands.new.separator", mark=mark)
    if listed.titles:
        yield Phrase("starter.notes.titles", rows=few(listed.titles))
    if listed.grid.is_numbered:
        yield Phrase("starter.notes.numbered")
    if reading.header:
        yield Phrase("commands.new.header", row=reading.header.number)
    else:
        yield Phrase("commands.new.no_header")


def notes_on(reading: Table) -> Iterator[Phrase]:
    yield from layout_notes(reading)
    for role, column in sorted(reading.columns.roles.items(), key=lambda pair: pair[1]):
        kind = "name" if role == "word" and reading.columns.are_names else role
        said: Phrase = Phrase(f"terms.columns.{kind}")
        if code := reading.columns.languages.get(role):
            said = Phrase(
                "commands.new.in_language", role=said, language=Language(code).find("name")
            )
        yield Phrase("commands.new.column_as", column=column + 1, role=said)
    if reading.columns.are_text:
        column = reading.columns.roles.get("word", reading.columns.roles.get("caption", 0)) + 1
        key = "names" if reading.columns.are_names else "all_text"
        yield Phrase(f"starter.notes.{key}", column=column, code=reading.language)
    if reading.columns.prints_both:
        yield Phrase("starter.notes.both", column=reading.columns.roles["word"] + 1)
    if reading.is_indexed:
        yield Phrase("starter.notes.index")


def as_json(reading: Table) -> dict[str, object]:
    return {
        "sheet": reading.listed.sheet or None,
        "separator": reading.listed.grid.separator or None,
        "header_row": reading.header.number if reading.header else None,
        "columns": [
            {"column": column + 1, "role": role, "language": reading.columns.languages.get(role)}
            for role, column in reading.columns.roles.items()
        ],
        "language": reading.language,
    }
