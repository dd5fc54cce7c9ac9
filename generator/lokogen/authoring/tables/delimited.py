"""The cells of a text file: CSV, TSV, a flashcard app's export or a typed list."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from lokogen.authoring.tables.choices import Choices
from lokogen.authoring.tables.grid import MOST_CELLS, MOST_COLUMNS, Grid, Row
from lokogen.authoring.tables.headings import heading_of
from lokogen.authoring.tables.markup import looks_exported, remove_markup, without_bullets
from lokogen.languages.problems import Problem
from lokogen.pictures.teaching.sums import amount_of, is_sum

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
# The first are those of programs, which quote. People type the others between two words.
_QUOTING = ("\t", ";", ",", "|")
_DASHES = (" - ", " – ", " — ")
_TYPED = (*_DASHES, " → ", " -> ", " = ", "=", ": ", " / ", "  ")
_PATTERNS = {
    # A word processor changes some dashes and not others. One between two numbers is a minus.
    **dict.fromkeys(_DASHES, r"(?<!\d) [-–—] | [-–—] (?!\d)"),
    ": ": r": |(?:(?<!\d):|:(?!\d))(?=[^\s\\/])",  # not that of a time, a drive or an address
}
_TAB_BONUS = 0.3  # people type commas in a cell, and seldom tabs
_SETTING = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)", re.IGNORECASE
)
_RULE = re.compile(r"[ |:+]*[-=_]{3}[-=_ |:+]*|```\w*")  # under headings, or round a pasted table
_TITLE = re.compile(r"#{1,6} [^,;\t|]+$")  # as Markdown has it
_MOST_LINES = 2 * MOST_CELLS
_MOST_ON_A_LINE = 2000  # any more stay in the last cell
_JUDGED_ROWS = 2000
_MOST_LINES_IN_A_ROW = 50


def text_grid(text: str, choices: Choices) -> Grid:
    lines, settings = text.rstrip("\n").split("\n", _MOST_LINES), {}
    lines, is_whole = lines[:_MOST_LINES], len(lines) <= _MOST_LINES
    for index, line in enumerate(lines):  # Anki's, or Excel's `sep=`
        if declared := re.fullmatch(r'"?sep=(.)"?[,;]*', line, re.IGNORECASE):
            settings["sep"], lines[index] = declared[1], ""
        elif setting := _SETTING.fullmatch(line):
            key, value = setting[1].lower(), setting[2].rstrip("\t") or setting[2]
            settings[key], lines[index] = value, value if key == "columns" else ""
        else:
            break
    separator = choices.separator or settings.get("separator") or settings.get("sep")
    separator = SEPARATORS.get((separator or "").lower(), separator)
    titles = {n for n, line in enumerate(lines, 1) if _TITLE.match(line)}
    lines = ["" if n in titles else line for n, line in enumerate(lines, 1)]
    lines, is_numbered = without_bullets(_unfolded(lines, separator))
    separator = separator or _separator_of(lines, choices.in_pairs)
    grid = Grid(separator=separator, titles=sorted(titles), is_numbered=is_numbered)
    grid.ignored = {int(v) - 1 for k, v in settings.items() if " column" in k and v.isdecimal()}
    cells_left, grid.cut_after = MOST_CELLS, None if is_whole else _MOST_LINES
    for row in _rows(lines, grid.separator):
        grid.rows.append(row)
        if (cells_left := cells_left - len(row.cells)) < 0:
            grid.cut_after = row.number
            break
    is_from_anki = bool(settings.keys() - {"sep"})
    if settings.get("html") != "false" and (is_from_anki or looks_exported(grid)):
        remove_markup(grid)
    return grid


def _unfolded(lines: list[str], separator: str | None) -> list[str]:
    """Quizlet can put all its cards on one line, with semicolons between them."""
    filled = list(islice(filter(str.strip, lines), 2))
    cards = filled[0].rstrip("; ").split(";", MOST_CELLS) if len(filled) == 1 else []
    for mark in () if separator or len(cards) < 2 else ("\t", ",", " - "):
        if all(mark in card for card in cards):
            return cards
    return lines


def _separator_of(lines: list[str], in_pairs: bool) -> str:
    """Picks the separator that splits most rows alike. One that splits few is part of a caption."""

    def merit(separator: str) -> tuple[bool, float]:
        judged = ["?" if _is_arithmetic(line, separator, in_pairs) else line for line in filled]
        is_headed = sum(bool(heading_of(cell)) for cell in filled[0].split(separator)[:9]) > 1
        rows = list(_rows(filled if is_headed else judged, separator, keep_empty=True))
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        share = widths.total() / (len(rows) or 1)
        is_likely = (
            share > 0.5
            or (share > 0 and separator == "\t")
            or (share == 0.5 and (len(rows[0].cells) > 1 or max(widths) > 2))
        )
        evenness = max(widths.values(), default=0) / (len(rows) or 1)
        return is_likely, 2 * share + _TAB_BONUS if separator == "\t" else share + evenness

    filled = list(islice(filter(str.strip, lines), _JUDGED_ROWS))
    sample = "".join(line[:2000] for line in filled)
    possible = (each for each in (*_QUOTING, *_TYPED) if each in sample or each == ": ")
    merits = {each: merit(each) for each in possible if filled}
    best = max(merits, key=merits.__getitem__, default="")
    return best if best and merits[best][0] else ""


def _is_arithmetic(line: str, separator: str, in_pairs: bool) -> bool:
    """The comma of `1,5 kg` and the dash of `5 - 2` separate nothing, but that of `2+3,5` does."""
    if len(line) > 100 or separator not in line or separator in "\t;|":
        return False
    sides = [amount_of(side, "en") for side in line.split(separator)]
    if len(sides) == 2 and sides[0] is not None and sides[0] == sides[1]:
        is_an_answer = not line.replace(separator, "").strip().isdecimal()
        if is_an_answer and (separator.strip() in (",", "") or (in_pairs and "=" in separator)):
            return False
    if separator != ",":
        return is_sum(line)
    could_be_a_pair = in_pairs and " " not in line.strip() and is_sum(line)
    return not (could_be_a_pair or re.search(r"(?<!\d),|,(?!\d)|,\d+,", line))


def _rows(lines: list[str], separator: str, *, keep_empty: bool = False) -> Iterator[Row]:
    index = number = 0
    while index < len(lines):
        number += 1
        if not lines[index].strip(
            f" \t{separator}" if separator in _QUOTING else None
        ) or _RULE.fullmatch(lines[index]):
            index += 1
            continue
        row = Row(number)
        cells, taken = _record(lines, index, separator, row)
        index += taken
        for column, cell in enumerate(cells[: _MOST_ON_A_LINE + 1]):
            row.put(column, cell)
        if keep_empty and row.cells:
            row.cells = dict(enumerate(cells[:MOST_COLUMNS]))
        if row.cells:
            yield row


def _record(lines: list[str], index: int, separator: str, row: Row) -> tuple[list[str], int]:
    """Returns the cells that start on this line, and how many lines they take."""
    line = lines[index]
    if '"' not in line or (separator and separator not in SEPARATORS.values()):
        if separator in _TYPED and separator.strip() not in ("=", "") and is_sum(line[:100]):
            return [line], 1
        if separator in _TYPED:
            return re.split(_PATTERNS.get(separator, re.escape(separator)), line, maxsplit=1), 1
        return (line.split(separator, _MOST_ON_A_LINE) if separator else [line]), 1
    following = (f"{each.rstrip(' ')}\n" for each in lines[index : index + _MOST_LINES_IN_A_ROW])
    reader = csv.reader(following, delimiter=separator or "\0", skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
        if not (separator and _swallows_rows(lines[index : index + reader.line_num], separator)):
            return cells, reader.line_num
    except csv.Error:
        pass
    if line.count('"') % 2:
        row.problems.append(Problem.of("table-guessed", "open-quote", row=row.number))
        cells = line.split(separator, _MOST_ON_A_LINE) if separator else [line]
        return [cell.strip().strip('"') for cell in cells], 1
    mark = re.escape(separator or "\n")
    parts = re.findall(
        rf'(?:^|{mark})(?: *"((?:[^"]|"")*)" *(?={mark}|$)|([^{mark}]*))', line[:20000]
    )
    return [quoted.replace('""', '"') or plain for quoted, plain in parts], 1


def _swallows_rows(lines: list[str], separator: str) -> bool:
    """Two stray quotes close each other, and the lines between them then look like whole rows."""
    width = lines[0].count(separator)
    return len(lines) > 2 and width > 0 and all(line.count(separator) == width for line in lines)
