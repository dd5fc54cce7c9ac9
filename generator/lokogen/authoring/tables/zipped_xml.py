"""The XML parts of a zipped workbook, each read only as far as is safe."""

import io
import posixpath
import zipfile
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring

from lokogen.authoring.tables.grid import unreadable
from lokogen.deck import limits

MOST_PART_BYTES = 20_000_000
_MOST_TAGS = 1_000_000  # in all that is read of one workbook
_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_USUAL = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"


class Link(NamedTuple):
    kind: str
    part: str


class Package:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._names = {name.replace("\\", "/").lower(): name for name in self._zip.namelist()}
        self._tags_left = _MOST_TAGS

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._names

    def picture(self, part: str) -> bytes:
        return self._bytes(part, limits.PICTURE_BYTES + 1)

    def start_of(self, part: str, most: int = MOST_PART_BYTES) -> tuple[bytes, bool]:
        """Returns the first bytes of a part, and whether they are the whole part."""
        data = self._bytes(part, most + 1)
        if b"<!ENTITY" in data or (b"\0" in data[:4] and b"<\0!\0E\0N" in data):
            raise unreadable()
        is_whole = len(data) <= most
        while data.count(b"<") > self._tags_left:
            data, is_whole = data[: len(data) * 3 // 4], False
        self._tags_left -= data.count(b"<")
        return data.replace(_STRICT, _USUAL, 1), is_whole

    def tree(self, part: str | None) -> Element:
        """A part that is not there is an empty one."""
        if part is None or part not in self:
            return Element("nothing")
        data, is_whole = self.start_of(part)
        if not is_whole:
            raise unreadable("unpacks-too-large", limit=MOST_PART_BYTES // 10**6)
        return fromstring(data)

    def links(self, part: str) -> dict[str, Link]:
        """Returns a part's links to the other parts, by their ids."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self.tree(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", ""))))
            links[link.get("Id", "")] = Link(
                posixpath.basename(link.get("Type", "")), target.lstrip("/")
            )
        return links

    def _bytes(self, part: str, most: int) -> bytes:
        with self._zip.open(self._names[part.lower()]) as file:
            return file.read(most)


def attribute(element: Element, name: str) -> str:
    return next((v for key, v in element.attrib.items() if key.rpartition("}")[2] == name), "")


def linked(links: dict[str, Link], kind: str) -> str | None:
    return next((link.part for link in links.values() if link.kind == kind), None)
