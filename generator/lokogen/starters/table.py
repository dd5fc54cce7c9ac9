"""A wagon for each row of a spreadsheet."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from lokogen.deck import limits
from lokogen.deckfile import keys
from lokogen.deckfile.rows import subject
from lokogen.deckfile.values import whole_number
from lokogen.disk.paths import is_file, locate, with_suffix_added
from lokogen.editing.quoting import path_from
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language, key_for, language_codes
from lokogen.languages.spelling import fold, tidy
from lokogen.library.names import find, meanings
from lokogen.library.vocabulary import everyday_words
from lokogen.problems import DeckError, Problem
from lokogen.starters.cells import Row, read_table
from lokogen.starters.columns import Columns, columns_of, headed_by, headings_in
from lokogen.starters.draft import BLANK, Draft, Wagon
from lokogen.teaching.sums import is_sum

Record = Mapping[str, str]  # a row's cells by role, and its number under `row`
_NOTHING = ("", "-", "–", "—", "n/a", "#n/a", "null")


def table_draft(path: Path, deck_folder: Path, code: str | None) -> Draft:
    table = read_table(path, code, headings_in)
    columns = columns_of(table.rows) if table.rows else Columns({})
    columns = _with_known_colours(columns, table.rows, code or "en")
    records = list(_records(table.rows, columns))
    if not records:
        raise DeckError(Problem.of("table-empty"))
    code = code or _language_of(records, columns)
    warnings = list(table.warnings)
    trains: dict[str | None, list[Record]] = {}
    for index, record in enumerate(records):
        if key := key_for("colours", record.get("colour", ""), code):
            record = records[index] = {
                **record,
                "colour": Language(code).say(f"colours.{key}.name"),
            }
        trains.setdefault(record.get("colour"), []).append(record)
    # Each train's numbers run on by themselves, unless some rows serve them all.
    ordered = [
        _in_order(each, warnings) for each in ([records] if None in trains else trains.values())
    ]
    records, first_number = [record for each, _ in ordered for record in each], ordered[0][1]
    wagons = [_wagon(record, path.parent, deck_folder, code, warnings) for record in records]
    notes = [Phrase("commands.new.sheet", name=table.name)] if table.name else []
    return Draft(
        code, tuple(wagons), first_number, (*notes, *_notes(table.rows, columns)), tuple(warnings)
    )


def _records(rows: list[Row], columns: Columns) -> Iterator[Record]:
    header = columns.header
    for row in rows[rows.index(header) + 1 if header else 0 :]:
        cells = {role: "".join(row.cells[n : n + 1]) for role, n in columns.roles.items()}
        record = {role: cell for role, cell in cells.items() if cell.lower() not in _NOTHING}
        is_header_again = header and len(columns.roles) > 1 and headed_by(row) == columns.roles
        if record.keys() - {"number", "count", "colour"} and not is_header_again:
            yield {**record, "row": str(row.number)}


def _notes(rows: list[Row], columns: Columns) -> Iterator[Phrase]:
    if columns.header is None:
        read_as = [
            Phrase("commands.new.column_as", column=n + 1, role=Phrase(f"terms.columns.{role}"))
            for role, n in columns.roles.items()
        ]
        yield Phrase("commands.new.no_header", columns=read_as)
        return
    if above := rows.index(columns.header):
        yield Phrase("commands.new.rows_above", n=above)
    unused = [
        c for n, c in enumerate(columns.header.cells) if c and n not in columns.roles.values()
    ]
    if unused:
        yield Phrase("commands.new.unused_columns", columns=unused)


def _language_of(records: list[Record], columns: Columns) -> str:
    """That of the words to be printed, or else of the headings."""
    words = [tidy(r.get("caption") or r.get("word") or r.get("picture", "")) for r in records[:50]]
    headings = {fold(cell) for cell in columns.header.cells} if columns.header else set()

    def known(code: str) -> tuple[int, int]:
        own = {
            fold(word) for each in Language(code).find("starter.headings").values() for word in each
        }
        found = sum(bool(everyday_words(code).meanings(word, exact=True)) for word in words)
        return found, len(own & headings)

    return max(language_codes(), key=known)


def _in_order(records: list[Record], warnings: list[Problem]) -> tuple[list[Record], int]:
    """By the numbers, if there are any. Gives the first wagon's too."""
    if not any("number" in record for record in records):
        return records, 1
    try:
        numbers = [keys.WAGON["number"].read(r.get("number", "")) for r in records]
    except DeckError:
        numbers = []
    order = sorted(numbers)
    if numbers:
        records = [
            record
            for _, record in sorted(zip(numbers, records, strict=True), key=lambda pair: pair[0])
        ]
        if order == list(range(order[0], order[0] + len(order))):
            return records, order[0]
    warnings.append(Problem.of("table-renumbered"))
    return records, 1


def _lesson(record: Record, code: str) -> tuple[str, str] | None:
    """The key and the value of a load that is no picture. `text` beside one is its caption."""
    if "picture" in record:
        return None
    for key in ("dice", "dots", "clock"):
        if key in record:
            return key, record[key]
    word = record.get("word") or record.get("text") or record.get("caption") or ""
    is_text = "text" in record and "word" not in record and not find(word, code)
    return ("text", word) if is_text or (is_sum(word) and not find(word, code)) else None


def _with_known_colours(columns: Columns, rows: list[Row], code: str) -> Columns:
    """A column of colours gives trains only if lokogen knows them all."""
    named = {record["colour"] for record in _records(rows, columns) if "colour" in record}
    if all(key_for("colours", name, code) for name in named):
        return columns
    return columns._replace(roles={k: n for k, n in columns.roles.items() if k != "colour"})


def _wagon(
    record: Record, folder: Path, deck_folder: Path, code: str, warnings: list[Problem]
) -> Wagon:
    origin, colour = Phrase("terms.row", row=record["row"]), record.get("colour")
    more = {key: record[key] for key in ("second_caption",) if key in record}
    if lesson := _lesson(record, code):
        caption = record.get("caption") if record.get("caption") != lesson[1] else None
        more = dict([lesson]) | more
        return Wagon(None, caption, record.get("label"), origin=origin, more=more, colour=colour)
    word = record.get("word") or record.get("text")
    picture = record.get("picture") or word or record.get("caption") or BLANK
    caption = record.get("caption") or word
    file = locate(picture, folder) or (
        None if meanings(picture, code) else with_suffix_added(picture, folder)
    )
    if file and is_file(file):
        caption = (
            None
            if caption == picture and file.suffix and caption.lower().endswith(file.suffix.lower())
            else caption
        )
        picture = path_from(deck_folder, file)
    else:
        article, noun = re.split(r" |(?<=['’])|$", picture, maxsplit=1)
        if (
            not find(picture, code)
            and fold(article) in Language(code).find("starter.articles")
            and find(noun, code)
        ):
            picture = noun
    count, most = 1, limits.PICTURES_ON_A_TILE
    try:
        count = whole_number(record.get("count", "1"), subject("count_in_table"), 1, most)
    except DeckError as error:
        warnings.append(
            Problem.of(
                "table-bad-count",
                row=record["row"],
                cause=error.problems[0].phrases["message"],
                most=most,
            )
        )
    return Wagon(picture, caption, record.get("label"), count, origin, more=more, colour=colour)
