"""What flashcard apps and word processors put round a word."""

import html
import re

from lokogen.problems import Problem
from lokogen.starters.tables.grid import Grid

_BREAK = re.compile(r"<(?:br|/div|/p|/li)\s*/?>|<div>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|p|em|strong|span|div|font|img|su[bp]|[ou]l|li|mark|small|ruby|r[bt]|hr|h\d)"
    r"(?:\s+[\w-]+=[^<>]*)?\s*/?>|\[sound:[^\[\]]*\]|\[anki:[^\[\]]*\]",
    re.IGNORECASE,
)
_IMAGE = re.compile(r"""<img\s[^<>]*?src=["']?([^"'<>]+)""", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_BULLET = re.compile(r"(?:[•◦▪▫●○■□‣⁃·\uf0b7\uf0a7]\s*|[-–—*+] +(?:\[[ x]\] )?|\[[ x]\] )(?=\S)")
_COUNTER = re.compile(r"(?:\(?\d{1,4}(?:[.)]\s*|\s+[-–]\s+)|[a-z]\)\s*)(?=[^\W\d]|[^\x00-\u2fff])")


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


def without_bullets(lines: list[str]) -> list[str]:
    """If most lines have a bullet or a number before their words."""
    filled = [line.strip() for line in lines[:1000] if line.strip()]
    for mark in (_BULLET, _COUNTER):
        if sum(bool(mark.match(line)) for line in filled) > len(filled) / 2:
            starts = ((mark.match(line.strip()), line) for line in lines)
            return [line.strip()[start.end() :] if start else line for start, line in starts]
    return lines
