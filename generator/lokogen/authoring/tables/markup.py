"""What flashcard apps and word processors put round a word."""

import html
import re

from lokogen.authoring.tables.accounting import run_on
from lokogen.authoring.tables.grid import Grid
from lokogen.authoring.tables.headings import heading_of
from lokogen.files.paths import PICTURE_SUFFIXES
from lokogen.languages.problems import Problem

_BREAK = re.compile(r"<(?:br|/div|/p|/li)\s*/?>|<div>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|font|img|su[bp]|[ou]l|li|mark|small|ruby|r[bt]|hr|h\d)"
    r"(?:\s+[\w-]+=[^<>]*)?\s*/?>|\[sound:[^\[\]]*\]|\[anki:[^\[\]]*\]",
    re.IGNORECASE,
)
_IMAGE = re.compile(r"""<img\s[^<>]*?src=["']?([^"'<>]+)""", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_OF_AN_APP = re.compile(r"\[sound:|\[anki:|\{\{c\d+::|<img\s[^<>]*src=", re.IGNORECASE)
_OF_A_PAGE = re.compile(
    r"<(\w++)[^<>]*+>[^<>]*</\1>|\S<br ?/?>\S|&(?:nbsp|amp|#\d+);", re.IGNORECASE
)
# The box of `□ + 2 = 5` and the minus of `- 5` are no bullets.
_BULLET = re.compile(
    r"(?:[•◦▪▫●○■□‣⁃·\uf0b7\uf0a7]\s*+(?![-+=×÷:<>])"
    r"|[-–—*+] ++(?![\d.,]+$)(?:\[[ x]\] )?|\[[ x]\] )(?=\S)"
)
_COUNTER = re.compile(
    rf"(?!\d+(?i:{'|'.join(map(re.escape, PICTURE_SUFFIXES))})\b)"  # not the file `1.jpg`
    r"(?:\(?(\d{1,4})(?:[.)](?:\s+|(?=[^\W\d]))|\s+[-–]\s+(?=\D.* [-–] ))|[a-z]\)\s*)(?=\S)"
)


def looks_exported(grid: Grid) -> bool:
    """Tells if a flashcard app wrote the table. Elsewhere, `c<a>t` is meant to be printed."""
    cells = [cell for row in grid.rows for cell in row.cells.values()]
    headings = map(heading_of, grid.rows[0].cells.values() if grid.rows else ())
    is_made_for_us = any(each and each.role in ("picture", "caption") for each in headings)
    return any(map(_OF_AN_APP.search, cells)) or (
        not is_made_for_us and any(map(_OF_A_PAGE.search, cells))
    )


def remove_markup(grid: Grid) -> None:
    changed = []
    for row in grid.rows:
        for column, cell in list(row.cells.items()):
            if ("<" in cell or "&" in cell or "[" in cell or "{" in cell) and (
                text := _plain(cell)
            ) != cell:
                del row.cells[column]
                row.put(column, text)
                changed.append(row.number)
    if changed:
        grid.problems.append(Problem.of("table-left-out", "markup", row=changed[0]))


def _plain(cell: str) -> str:
    text = _CLOZE.sub(r"\1", _TAG.sub("", _BREAK.sub("\n", cell)))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).strip()
    return text or "".join(_IMAGE.findall(cell)[:1])


def without_bullets(lines: list[str]) -> tuple[list[str], bool]:
    """Takes off the bullets or numbers that most lines start with, and says if they were numbers.

    The numbers of `3. Mai` and `1. Advent` stay: they do not run on, or the rest is all alike.
    """
    filled = [line.strip() for line in lines[:1000] if line.strip()]
    for mark in (_BULLET, _COUNTER):
        found = list(filter(None, map(mark.match, filled)))
        numbers = [int(each[1]) for each in found if each.lastindex]
        rests = {each.string[each.end() :] for each in found}
        if 2 * len(found) > len(filled) and run_on(numbers) and len(rests) >= min(2, len(found)):
            starts = ((mark.match(line.strip()), line) for line in lines)
            bare = [line.strip()[start.end() :] if start else line for start, line in starts]
            return bare, mark is _COUNTER
    return lines, False
