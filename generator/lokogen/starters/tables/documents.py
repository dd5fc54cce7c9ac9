"""A list or a table in a word processor's file, as plain text with tabs between the cells."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from lokogen.starters.tables.package import Package

_WORD = "word/document.xml"
_BLANKS = {"tab": "\t", "br": "\n", "line-break": "\n", "s": " "}
_UNSEEN = {"pPr", "instrText", "delText", "tracked-changes", "annotation", "drawing", "pict"}


def document_text(package: Package) -> str | None:
    """None for a file that is neither docx nor odt."""
    if _WORD in package:
        return "\n".join(_lines(package.tree(_WORD)))
    if "mimetype" in package and package.start_of("mimetype", 100)[0].endswith(b".text"):
        return "\n".join(_lines(package.tree("content.xml")))
    return None


def _lines(element: Element) -> Iterator[str]:
    for child in element:
        if (kind := _kind(child)) in ("p", "h"):
            yield _text(child)
        elif kind in ("tr", "table-row"):
            cells = (cell for cell in child if _kind(cell) in ("tc", "table-cell"))
            yield "\t".join(" ".join(" ".join(_lines(cell)).split()) for cell in cells)
        elif kind not in _UNSEEN:
            yield from _lines(child)


def _text(element: Element) -> str:
    if _kind(element) in _UNSEEN:
        return ""
    own = _BLANKS.get(_kind(element), element.text or "")
    return own + "".join(_text(child) + (child.tail or "") for child in element)


def _kind(element: Element) -> str:
    return element.tag.rpartition("}")[2]
