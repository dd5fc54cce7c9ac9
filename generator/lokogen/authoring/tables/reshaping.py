"""Lists that are not laid out as a row for each wagon, laid out so."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lokogen.authoring.tables.first_names import is_name
from lokogen.authoring.tables.grid import Row, cells_of
from lokogen.authoring.tables.words import (
    ids_of,
    is_article,
    is_picture_itself,
    is_plural,
    likely_languages,
    meaning_of,
)
from lokogen.languages.language import language_codes
from lokogen.languages.problems import Problem
from lokogen.pictures.teaching.sums import is_sum

MOST_ROWS = 400  # a longer table is a program's export, and regular
_BRACKETED = re.compile(r"([^()\[\]]+?) ?[(\[]([^()\[\]]+)[)\]]")


def reshaped(
    header: Row | None, rows: list[Row], warnings: list[Problem]
) -> tuple[Row | None, list[Row]]:
    if header and (stacked := _stacked(header, rows)):
        warnings.append(Problem.of("table-guessed", "side-by-side"))
        return stacked
    if header is None and (turned := _turned(rows)):
        warnings.append(Problem.of("table-guessed", "across"))
        return None, turned
    if header is None or len(header.cells) == 1:
        rows = _split(_numbers_apart(_unbracketed(rows)))
    return header, _with_articles(rows)


def one_by_one(rows: Sequence[Row]) -> list[Row]:
    """This is the plain reading: a row for each cell, as it was typed."""
    found = []
    for row in rows:
        own = [
            Row(row.number, {0: cell}, {0: row.numbers[at]} if at in row.numbers else {})
            for at, cell in row.cells.items()
        ] or [Row(row.number)]
        found += [replace(own[0], pictures=row.pictures, problems=row.problems), *own[1:]]
    return found


def as_one_list(rows: list[Row], separator: str, in_pairs: bool) -> list[Row]:
    """`cow, pig` on a line of its own is two wagons, and so are two columns of children."""
    words = cells_of(rows)
    if any(row.pictures for row in rows) or not words:
        return []
    if len(words) == 1:
        parts = words[0].split()
        is_list = not ids_of(words[0]) and 5 * sum(map(bool, map(ids_of, parts))) >= 4 * len(parts)
        return one_by_one([replace(rows[0], cells=dict(enumerate(parts)))]) if is_list else []
    meant = [id for word in words for id in ids_of(word)]
    if len(rows) == 1 and (len(words) > 2 or separator in (",", ";")):
        return one_by_one(rows) if len(words) > 4 or len(set(meant)) == len(meant) else []
    columns = [cells_of(rows, column) for column in {at for row in rows for at in row.cells}]
    are_children = all(2 * sum(map(is_name, cells)) > len(cells) for cells in columns)
    return one_by_one(rows) if len(columns) > 1 and are_children and not in_pairs else []


def _stacked(header: Row, rows: Sequence[Row]) -> tuple[Row, list[Row]] | None:
    """Puts lists that stand side by side under the same headings one below another."""
    first, names = min(header.cells), list(header.cells.values())
    starts = [column for column, name in header.cells.items() if name == names[0]]
    width = len(names) // len(starts)
    if len(starts) < 2 or names != names[:width] * len(starts) or any(r.pictures for r in rows):
        return None

    def part(row: Row, start: int) -> Row:
        columns = {first + n: start + n for n in range(starts[1] - first)}
        cells = {to: row.cells[at] for to, at in columns.items() if at in row.cells}
        numbers = {to: row.numbers[at] for to, at in columns.items() if at in row.numbers}
        return replace(row, cells=cells, numbers=numbers)

    parts = (part(row, start) for start in starts for row in rows)
    return part(header, first), [row for row in parts if row.cells]


def _turned(rows: Sequence[Row]) -> list[Row]:
    """Turns a row of words and a row of their translations into two columns."""
    if len(rows) != 2 or not 2 < len(rows[0].cells) <= MOST_ROWS:
        return []
    above, below = (row.cells for row in rows)
    agreeing = sum(bool(ids_of(cell) & ids_of(below.get(at, ""))) for at, cell in above.items())
    if 2 * agreeing <= len(above):
        return []
    return [
        Row(rows[0].number, {n: each[at] for n, each in enumerate((above, below)) if at in each})
        for at in sorted({*above, *below})
    ]


def without_kinds(rows: Sequence[Row]) -> tuple[list[Row], list[str]]:
    """`Fruit: apple, pear` is two wagons. Also gives the kinds, such as `Fruit`."""
    found, kinds = [], []
    for row in rows:
        kind, colon, rest = ": ".join(row.cells.values()).partition(": ")
        words = [word for word in re.split(r" ?[,;:] ", rest) if word]
        meant = [id for word in words for id in sorted(ids_of(word))[:1]]
        if not colon or ids_of(kind) or len(set(meant)) < max(2, 0.6 * len(words)):
            return list(rows), []
        found += [Row(row.number, {0: word}, problems=row.problems) for word in words]
        kinds.append(kind)
    return found, kinds


def _unbracketed(rows: list[Row]) -> list[Row]:
    """`die Eule (owl)` is a word and its translation, and `Eule (f)` is not."""
    last = max((column for row in rows for column in row.cells), default=0)
    before = (cell for row in rows for column, cell in row.cells.items() if column < last)
    if any(re.search(r"[^\W\d]", cell) for cell in before):
        return rows
    found = [_BRACKETED.fullmatch(row.cells.get(last, "")[:200]) for row in rows]
    inside = [match[2] for match in found if match]
    if not likely_languages(inside) or 2 * len(set(inside)) <= len(inside):
        return rows
    return [
        replace(row, cells=row.cells | {last: match[1], last + 1: match[2]}) if match else row
        for row, match in zip(rows, found, strict=True)
    ]


def _numbers_apart(rows: list[Row]) -> list[Row]:
    """`2 pig` is the second wagon, where `2 pigs` would be two of them."""
    found = [re.fullmatch(r"(\d{1,2}) (\D.*)", "\t".join(row.cells.values())) for row in rows]
    if not all(match and "\t" not in match[2] and _is_one_thing(match[2]) for match in found):
        return rows
    pairs = zip(rows, filter(None, found), strict=True)
    return [replace(row, cells=dict(enumerate(match.groups()))) for row, match in pairs]


def _split(rows: list[Row]) -> list[Row]:
    """Splits lone cells that hold two things: `dog-pies`, or an emoji and a word."""
    first = min((column for row in rows for column in row.cells), default=0)
    if any(column > first + 1 for row in rows for column in row.cells):
        return rows
    parted = [halves(row.cells[first]) if row.cells.keys() == {first} else () for row in rows]
    return [
        replace(row, cells=dict(enumerate(each, first))) if each else row
        for row, each in zip(rows, parted, strict=True)
    ]


def halves(cell: str) -> tuple[str, ...]:
    """Gives the two things that one cell holds, or nothing if it holds one."""
    if len(cell) > 100 or is_sum(cell):
        return ()
    sides = re.split(r" ?(?:->|[-–—:=→/]) ?", cell)
    if len(sides) == 2 and ids_of(sides[0]) & ids_of(sides[1]):
        return tuple(sides)
    if ids_of(cell):
        return ()
    sides = re.split(r" +(?:->|[-–—=→]) +", cell)
    if len(sides) == 2 and any(map(ids_of, sides)):
        return tuple(sides)
    (first, _, rest), (start, _, last) = cell.partition(" "), cell.rpartition(" ")
    if rest and is_picture_itself(first) and not first.isascii():
        return first, rest.strip()
    if start and is_picture_itself(last) and "." not in last:
        return last, start.strip()
    return ()


def _is_one_thing(word: str) -> bool:
    senses = [(sense, code) for code in language_codes() if (sense := meaning_of(word, code))]
    return bool(senses) and not any(is_plural(*each) for each in senses)


def _with_articles(rows: list[Row]) -> list[Row]:
    """A column of `der`, `die` and `das` goes in front of the nouns beside it."""
    for column in sorted({column for row in rows for column in row.cells})[:12]:
        cells = [row.cells[column] for row in rows if column in row.cells]
        if len(cells) < 2 or not all(map(is_article, cells)):
            continue

        def nouns(at: int) -> int:
            return sum(row.cells.get(at, "").istitle() + (at in row.cells) for row in rows)

        noun = max((column + 1, column - 1), key=nouns)
        return [_joined(row, column, noun) for row in rows]
    return rows


def _joined(row: Row, article: int, noun: int) -> Row:
    cells = dict(row.cells)
    if article in cells and noun in cells:
        word = cells.pop(article)
        cells[noun] = word + ("" if word[-1] in "'’" else " ") + cells[noun]
    return replace(row, cells=cells)
