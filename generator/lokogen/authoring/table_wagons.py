"""The wagons of a table whose columns are understood, and the cells that went into them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from lokogen.authoring.draft import BLANK, Draft, Wagon
from lokogen.authoring.table_loads import LoadFinder
from lokogen.authoring.tables.grid import Row, few
from lokogen.authoring.tables.interpretation import Table
from lokogen.authoring.tables.number_formats import shown
from lokogen.authoring.tables.table_file import as_damage
from lokogen.deck import limits
from lokogen.deck.editing.quoting import one_line, path_from
from lokogen.deck.format import keys
from lokogen.deck.format.rows import subject
from lokogen.deck.format.values import whole_number
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language, key_for
from lokogen.languages.problems import DeckError, Problem
from lokogen.pictures.photos.formats import format_of
from lokogen.pictures.teaching.sums import answer_to

_PLACEHOLDERS = ("-", "–", "—", "n/a", "N/A", "#N/A", "NULL", "NaN")
_PRINTED = ("word", "text", "label", "caption", "second_caption")


@dataclass
class _Record:
    row: Row
    cells: dict[str, str] = field(default_factory=dict)  # by role


def wagons_of(reading: Table, folder: Path, deck: Path, *, is_in_part: bool) -> Draft:
    """Makes a wagon of each row. The draft has only the notes and warnings that this gave."""
    warnings: list[Problem] = []
    accounted: list[str] = []
    records = list(_records(reading, warnings, accounted))
    trains: dict[str | None, list[_Record]] = {}
    for record in records:
        trains.setdefault(record.cells.get("colour"), []).append(record)
    # Each train's numbers run on by themselves, unless some rows serve them all.
    groups = [records] if None in trains or not trains else trains.values()
    ordered = [_in_order(each, [] if is_in_part else warnings) for each in groups]
    finder = LoadFinder(reading, folder, deck.parent, warnings)
    files: dict[Path, bytes] = {}
    wagons, notes = [], []
    for record in (record for each, _ in ordered for record in each):
        pasted = _pasted(record.row, deck, files, warnings)
        load = finder.load(record.cells, record.row.number, pasted)
        wagons.append(_wagon(record, load, warnings))
        accounted += _carried(record, wagons[-1], reading.columns.roles, is_pasted=bool(pasted))
    if all(_has_its_answer(wagon, reading.language) for wagon in wagons):
        wagons = [replace(wagon, caption=None) for wagon in wagons]
        notes.append(Phrase("starter.notes.answers"))
    if finder.small_words:
        notes.append(Phrase("starter.notes.small_words", words=few(finder.small_words)))
    if finder.unpictured:
        warnings.append(Problem.of("table-guessed", "no-picture", words=few(finder.unpictured)))
    if files:
        notes.append(Phrase("commands.new.pasted", folder=next(iter(files)).parent))
    first = 1 if is_in_part or reading.is_indexed else ordered[0][1]
    return Draft(
        reading.language, (*wagons,), first, (*notes,), (*warnings,), files, accounted=(*accounted,)
    )


def _carried(
    record: _Record, wagon: Wagon, roles: dict[str, int], *, is_pasted: bool
) -> Iterator[str]:
    """Gives the row's cells that the wagon prints or that chose its picture, as they were typed."""
    printed = (wagon.caption, wagon.second_caption, wagon.label, *wagon.more.values())
    finding = [role for role in ("picture", "word", "caption") if role in record.cells][:1]
    # A number that cannot be used has its warning.
    used = ("number", "count", "colour", *(finding if wagon.picture and not is_pasted else ()))
    for role, text in record.cells.items():
        if role in used or text in printed:
            yield record.row.cells[roles[role]]


def _has_its_answer(wagon: Wagon, code: str) -> bool:
    """A sum's answer is kept off the tile. A flashcard works it out again for its back."""
    return bool(wagon.caption) and answer_to(wagon.text or "", code) == wagon.caption


def _records(reading: Table, warnings: list[Problem], named: list[str]) -> Iterator[_Record]:
    language = Language(reading.language)
    for row in reading.rows:
        record, left_out = _Record(row), []
        warnings += row.problems
        for role, column in reading.columns.roles.items():
            cell = row.cells.get(column, "")
            if role in _PRINTED and column in row.numbers:
                cell = shown(row.numbers[column], language)
            if role == "colour" and (key := key_for("colours", cell, reading.language)):
                cell = language.say(f"colours.{key}.name")
            lines = filter(None, map(one_line, cell.splitlines()))
            if cell in _PLACEHOLDERS and role not in ("word", "text", "label"):
                left_out.append(cell)
            elif text := ("\n" if role in _PRINTED else " ").join(lines):
                record.cells[role] = text
        if row.pictures or record.cells.keys() - {"number", "count", "colour"}:
            warnings += [
                Problem.of("table-left-out", "cell", row=row.number, text=cell) for cell in left_out
            ]
            named += left_out
            yield record
        elif row.cells:
            named += (
                cell for at, cell in row.cells.items() if at in reading.columns.roles.values()
            )
            warnings.append(Problem.of("table-left-out", "row", row=row.number))


def _in_order(records: list[_Record], warnings: list[Problem]) -> tuple[list[_Record], int]:
    """Sorts the rows by their numbers, if they have any, and gives the first number too."""
    if not any("number" in record.cells for record in records):
        return records, 1
    try:
        numbers = [keys.WAGON["number"].read(r.cells.get("number", "")) for r in records]
    except DeckError:
        numbers = []
    if order := sorted(numbers):
        records = [records[at] for at in sorted(range(len(numbers)), key=numbers.__getitem__)]
        if order == list(range(order[0], order[0] + len(order))):
            return records, order[0]
    warnings.append(Problem.of("table-renumbered"))
    return records, 1


def _pasted(row: Row, deck: Path, files: dict[Path, bytes], warnings: list[Problem]) -> str | None:
    """Names the row's pasted picture after its bytes, so that it replaces no other file."""
    if not row.pictures:
        return None
    if len(row.pictures) > 1:
        warnings.append(Problem.of("table-left-out", "pictures", row=row.number))
    with as_damage():
        data = row.pictures[0]()
    if sum(map(len, files.values())) + len(data) > 4 * limits.PICTURE_BYTES:
        raise DeckError(Problem.of("table-unreadable", "unpacks-too-large", limit=400))
    suffix = (format_of(data[:1024]) or "bin").lower().replace("jpeg", "jpg")
    name = f"row-{row.number}-{hashlib.sha256(data).hexdigest()[:8]}.{suffix}"
    path = deck.with_name(f"{deck.stem}-pictures") / name
    files[path] = data
    return path_from(deck.parent, path)


def _wagon(record: _Record, load: Wagon, warnings: list[Problem]) -> Wagon:
    cells, count, most = record.cells, load.count, limits.PICTURES_ON_A_TILE
    try:
        count = whole_number(cells.get("count", str(count)), subject("count_in_table"), 1, most)
    except DeckError as error:
        cause = error.problems[0].phrases["message"]
        warnings.append(
            Problem.of("table-bad-count", row=record.row.number, cause=cause, most=most)
        )
    if count > 1 and load.picture in (None, BLANK):
        text, count = cells["count"], 1
        warnings.append(Problem.of("table-left-out", "count", row=record.row.number, text=text))
    return replace(
        load,
        label=cells.get("label"),
        count=count,
        origin=Phrase("terms.row", row=record.row.number),
        colour=cells.get("colour"),
    )
