"""A LibreOffice workbook's sheets. It keeps each cell's text as it is shown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element

from lokogen.authoring.tables.grid import MOST_COLUMNS, MOST_SHEETS, Grid, Row, Worksheet
from lokogen.authoring.tables.zipped_xml import Package, attribute

_HIDDEN = ("collapse", "filter")


def ods_sheets(package: Package) -> list[Worksheet]:
    content = package.tree("content.xml")
    unseen = {
        attribute(style, "name")
        for style in content.findall("{*}automatic-styles/{*}style")
        if any(attribute(part, "display") == "false" for part in style)
    }
    return [
        Worksheet(
            attribute(table, "name"),
            partial(_grid, package, table),
            attribute(table, "style-name") in unseen,
        )
        for table in content.findall("{*}body/{*}spreadsheet/{*}table")[: MOST_SHEETS + 1]
    ]


def _grid(package: Package, table: Element, most_cells: int) -> Grid:
    grid = Grid()
    for columns, element in _repeated(table.findall(".//{*}table-column"), "columns"):
        if attribute(element, "visibility") in _HIDDEN:
            grid.ignored.update(range(columns.start, min(columns.stop, MOST_COLUMNS)))
    for positions, element in _repeated(table.findall(".//{*}table-row"), "rows"):
        row = _row(package, element, positions.start + 1)
        for position in () if row.is_empty else positions:
            grid.rows.append(replace(row, number=position + 1))
            if (most_cells := most_cells - len(row.cells) - 1) < 0:
                return replace(grid, cut_after=position + 1)
    return grid


def _row(package: Package, element: Element, number: int) -> Row:
    row = Row(number, is_hidden=attribute(element, "visibility") in _HIDDEN)
    for columns, cell in _repeated(list(element), "columns"):
        text = "\n".join(_text_of(paragraph) for paragraph in cell.findall("{*}p"))
        is_error = any(k.endswith("value-type") and v == "error" for k, v in cell.attrib.items())
        if is_error or (attribute(cell, "formula") and not attribute(cell, "value-type")):
            row.put_no_value(columns.start)
        elif text := text or attribute(cell, "value"):
            for column in columns[: max(1, MOST_COLUMNS - columns.start)]:
                row.put(column, text)
        parts = (attribute(image, "href") for image in cell.findall("{*}frame/{*}image[1]"))
        row.pictures += [partial(package.picture, part) for part in parts if part in package]
    return row


def _repeated(elements: list[Element], kind: str) -> Iterator[tuple[range, Element]]:
    start = 0
    for element in elements:
        times = int(attribute(element, f"number-{kind}-repeated") or 1)
        yield range(start, start + times), element
        start += times


def _text_of(element: Element) -> str:
    blank = {"s": " ", "tab": " ", "line-break": "\n"}.get(element.tag.rpartition("}")[2], "")
    inner = (_text_of(child) + (child.tail or "") for child in element)
    return blank + (element.text or "") + "".join(inner)
