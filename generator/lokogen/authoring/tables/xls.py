"""The sheets of a workbook from before Excel 2007."""

import io
from functools import partial
from typing import Any

import xlrd

from lokogen.authoring.tables.grid import MOST_SHEETS, Grid, NumberCell, Row, Worksheet
from lokogen.authoring.tables.number_formats import SHORT_DATES, shown
from lokogen.languages.language import ENGLISH
from lokogen.languages.problems import Problem

_DAYS_TO_1904 = 1462


def xls_sheets(data: bytes) -> list[Worksheet]:
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
    )
    has_pictures = b"\x89PNG" in data or b"\xff\xd8\xff\xe0" in data
    return [
        Worksheet(sheet.name, partial(_grid, book, sheet, has_pictures), bool(sheet.visibility))
        for sheet in book.sheets()[: MOST_SHEETS + 1]
    ]


def _grid(book: Any, sheet: Any, has_pictures: bool, most_cells: int) -> Grid:
    grid = Grid(ignored={column for column, info in sheet.colinfo_map.items() if info.hidden})
    if has_pictures:
        grid.problems.append(Problem.of("table-left-out", "old-pictures"))
    for index, cells in enumerate(sheet.get_rows()):
        row = Row(index + 1, is_hidden=bool(getattr(sheet.rowinfo_map.get(index), "hidden", 0)))
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                row.put_no_value(column)
            elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                is_later = book.datemode and cell.ctype == xlrd.XL_CELL_DATE and cell.value >= 1
                key = book.xf_list[cell.xf_index].format_key
                format = SHORT_DATES.get(key) or book.format_map[key].format_str
                number = NumberCell(cell.value + _DAYS_TO_1904 * is_later, format or "General")
                row.numbers[column] = number
                row.put(column, shown(number, ENGLISH))
            else:
                row.put(column, str(cell.value))
        grid.rows += [] if row.is_empty else [row]
        if (most_cells := most_cells - len(cells) - 1) < 0:
            grid.cut_after = row.number
            break
    return grid
