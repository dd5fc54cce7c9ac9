"""The pictures that were pasted into an Excel workbook."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from xml.etree.ElementTree import Element

from lokogen.authoring.tables.zipped_xml import Package, attribute, linked

_EMU_A_POINT = 12700
_USUAL_HEIGHT = 15  # of a row, in points


def floating_pictures(
    package: Package, sheet: str, rows: Mapping[int, Mapping[str, str]]
) -> Iterator[tuple[int, Callable[[], bytes]]]:
    """Yields each picture with its row's number. `rows` has the rows' attributes, if any."""
    drawing = linked(package.links(sheet), "drawing")
    links = package.links(drawing) if drawing else {}
    for anchor in package.tree(drawing):
        blip = anchor.find(".//{*}pic//{*}blip")
        link = None if blip is None else links.get(attribute(blip, "embed"))
        if link and link.part in package:
            yield _row_of(anchor, rows), partial(package.picture, link.part)


def _row_of(anchor: Element, rows: Mapping[int, Mapping[str, str]]) -> int:
    """A picture is in the row of its top edge, unless it only pokes into that row from below."""
    number = int(anchor.findtext("{*}from/{*}row") or 0) + 1
    down = int(anchor.findtext("{*}from/{*}rowOff") or 0) / _EMU_A_POINT
    return number + (down > float(rows.get(number, {}).get("ht", _USUAL_HEIGHT)) / 2)


def pictures_in_cells(package: Package) -> dict[str, str]:
    """Finds the part that each cell's `vm` attribute leads to, by way of four tables."""
    metadata, relations = package.tree("xl/metadata.xml"), "xl/richData/richValueRel.xml"
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    values, links = package.tree("xl/richData/rdrichvalue.xml"), package.links(relations)
    ids, found = package.tree(relations), {}
    for index, record in enumerate(metadata.findall("{*}valueMetadata/*/{*}rc"), 1):
        with suppress(LookupError, ValueError):  # another kind of rich value
            value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
            found[str(index)] = links[attribute(ids[int(value[0].text or "")], "id")].part
    return found
