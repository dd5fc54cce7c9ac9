"""An Excel workbook's sheets.

openpyxl parses the cells. Its workbook loader is not used, because it refuses a whole file for a
fault in one style.
"""

import io
import warnings
from datetime import date, time, timedelta
from functools import cached_property, partial
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from lokogen.authoring.tables.grid import (
    MOST_COLUMNS,
    MOST_SHEETS,
    Grid,
    NumberCell,
    Row,
    Worksheet,
)
from lokogen.authoring.tables.number_formats import SHORT_DATES, shown
from lokogen.authoring.tables.pasted_pictures import floating_pictures, pictures_in_cells
from lokogen.authoring.tables.zipped_xml import MOST_PART_BYTES, Package, attribute, linked
from lokogen.languages.language import ENGLISH

_TRUE = ("1", "true")
_DAYS_TO_1904 = 1462
_BYTES_A_CELL = 250


def xlsx_sheets(package: Package) -> list[Worksheet]:
    book = _Book(package)
    return [
        Worksheet(
            sheet.get("name", ""),
            partial(book.grid, link.part),
            sheet.get("state", "visible") != "visible",
        )
        for sheet in book.tree.findall("{*}sheets/{*}sheet")[: MOST_SHEETS + 1]
        if (link := book.links.get(attribute(sheet, "id"))) and link.kind == "worksheet"
    ]


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        has_value = element.findtext("{*}v") or element.get("t") in ("str", "inlineStr")
        return {
            **super().parse_cell(element),
            "is_uncalculated": not has_value and element.find("{*}f") is not None,
            "rich_value": element.get("vm"),
        }


class _Book:
    def __init__(self, package: Package) -> None:
        part = linked(package.links(""), "officeDocument") or "xl/workbook.xml"
        self._package, self.tree, self.links = package, package.tree(part), package.links(part)
        settings = self.tree.find("{*}workbookPr")
        self._from_1904 = settings is not None and settings.get("date1904") in _TRUE

    @cached_property
    def _strings(self) -> list[str]:
        return list(map(_text_of, self._package.tree(linked(self.links, "sharedStrings"))))

    @cached_property
    def _formats(self) -> dict[int, str]:
        """Returns each style's number format, by the style's number."""
        styles = self._package.tree(linked(self.links, "styles"))
        codes = {**BUILTIN_FORMATS, **SHORT_DATES} | {
            int(each.get("numFmtId", 0)): each.get("formatCode", "")
            for each in styles.findall("{*}numFmts/*")
        }
        used = (int(style.get("numFmtId", 0)) for style in styles.findall("{*}cellXfs/*"))
        return {index: codes.get(id) or "General" for index, id in enumerate(used)}

    @cached_property
    def _in_cells(self) -> dict[str, str]:
        return pictures_in_cells(self._package)

    def grid(self, part: str, most_cells: int) -> Grid:
        most_bytes = min(MOST_PART_BYTES, most_cells * _BYTES_A_CELL)
        data, is_whole = self._package.start_of(part, most_bytes)
        parser: Any = _Parser(io.BytesIO(data), self._strings, data_only=True)
        grid, rows = Grid(), {}
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # of extensions, which do not matter here
                for number, cells in parser.parse():
                    rows[number] = self._row(number, cells)
                    if (most_cells := most_cells - len(cells) - 1) < 0:
                        grid.cut_after = number
                        break
        except ParseError:
            if is_whole:
                raise
            grid.cut_after = max(rows, default=0)
        except (TypeError, ValueError):
            if parser.row_counter < 1 or data.count(b"<row") > len(rows):
                raise  # otherwise the fault is in the print settings, after the last row
        sizes = {int(number): row for number, row in parser.row_dimensions.items()}
        for number, picture in floating_pictures(self._package, part, sizes):
            rows.setdefault(number, Row(number)).pictures.append(picture)
        for number in rows.keys() & sizes.keys():
            rows[number].is_hidden = sizes[number].get("hidden") in _TRUE
        for columns in parser.column_dimensions.values():
            if columns.get("hidden") in _TRUE:
                last = min(MOST_COLUMNS, int(columns["max"]))
                grid.ignored.update(range(int(columns["min"]) - 1, last))
        grid.rows = [row for _, row in sorted(rows.items()) if not row.is_empty]
        return grid

    def _row(self, number: int, cells: list[dict[str, Any]]) -> Row:
        row = Row(number)
        for cell in cells:
            column, value = cell["column"] - 1, cell["value"]
            if cell["rich_value"] and (part := self._in_cells.get(cell["rich_value"])):
                row.pictures.append(partial(self._package.picture, part))
            elif cell["is_uncalculated"] or cell["data_type"] == "e":
                row.put_no_value(column)
            elif isinstance(value, bool | str):
                row.put(column, unescape(value) if isinstance(value, str) else str(value).upper())
            elif value is not None:
                row.numbers[column] = self._number(value, cell["style_id"])
                row.put(column, shown(row.numbers[column], ENGLISH))
        return row

    def _number(self, value: float | date | time | timedelta, style: int) -> NumberCell:
        format = self._formats.get(style, "General")
        if not isinstance(value, int | float):  # a strict workbook spells its dates out
            return NumberCell(float(to_excel(value)), format)  # type: ignore[no-untyped-call]
        is_date = self._from_1904 and value >= 1 and is_date_format(format)
        return NumberCell(float(value + _DAYS_TO_1904 * is_date), format)


def _text_of(item: Element) -> str:
    """Joins a cell's runs of text, and leaves out its phonetic guide."""
    runs = (part.find("{*}t") if part.tag.endswith("}r") else part for part in item)
    return "".join(run.text or "" for run in runs if run is not None and run.tag.endswith("}t"))
