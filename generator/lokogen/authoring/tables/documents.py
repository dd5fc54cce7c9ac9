"""What a reader sees in a word processor's file, as plain text with tabs between the cells."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lokogen.authoring.tables.zipped_xml import Package, attribute

_WORD = "word/document.xml"
_MARKS = {
    **dict.fromkeys(("tab", "ptab"), "\t"),
    **dict.fromkeys(("br", "cr", "line-break"), "\n"),
    "s": " ",
    "noBreakHyphen": "-",
}
_UNSEEN = {
    *("pPr", "instrText", "Fallback"),  # settings, and a second copy for older programs
    *("del", "moveFrom", "tracked-changes"),
    *("annotation", "note", "rt", "ruby-text", "hidden-text"),
}
_FLOATING = {"drawing", "pict", "object", "frame", "custom-shape"}  # only their paragraphs show
# Word turns a typed `-->` or `==>` into a letter of a symbol font.
_ARROWS = {"F0E0", "F0E8", "F0F0", "F0F3", "F0AE", "F0DE"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def document_text(package: Package) -> str | None:
    """Returns None for a file that is neither docx nor odt."""
    if _WORD in package:
        body, styles = package.tree(_WORD), package.tree("word/styles.xml")
    elif "mimetype" in package and package.start_of("mimetype", 100)[0].endswith(b".text"):
        body, styles = package.tree("content.xml"), package.tree("styles.xml")
    else:
        return None
    hiding = (
        attribute(style, "styleId") or attribute(style, "name")
        for tree in (body, styles)
        for style in tree.findall(".//{*}style")
        if _vanishes(style) or any(attribute(part, "display") == "none" for part in style)
    )
    return "\n".join(_Page(frozenset(filter(None, hiding))).lines(body))


class _Page(NamedTuple):
    hiding_styles: frozenset[str]

    def lines(self, element: Element) -> Iterator[str]:
        for child in filter(self._is_seen, element):
            if (kind := _kind(child)) in ("p", "h"):
                yield self._text(child)
                yield from self._boxed(child)
            elif kind in ("tr", "table-row"):
                yield "\t".join(self._cells(child))
            else:
                yield from self.lines(child)

    def _cells(self, row: Element) -> Iterator[str]:
        for child in row:
            if _kind(child) in ("tc", "table-cell", "covered-table-cell"):
                yield " ".join(" ".join(self.lines(child)).split())
            else:  # a form's field may be wrapped round a cell
                yield from self._cells(child)

    def _boxed(self, element: Element) -> Iterator[str]:
        """The lines of the text boxes that hang on a paragraph."""
        for child in filter(self._is_seen, element):
            yield from self.lines(child) if _kind(child) in _FLOATING else self._boxed(child)

    def _text(self, element: Element) -> str:
        kind = _kind(element)
        if kind in _FLOATING or not self._is_seen(element):
            return ""
        if kind == "sym":
            return "→" if attribute(element, "char").upper() in _ARROWS else " "
        inner = "".join(self._text(child) + (child.tail or "") for child in element)
        text = _MARKS.get(kind, element.text or "") + inner
        if kind == "num":  # the thin space parts a fraction from a whole number before it
            return f"\N{THIN SPACE}{text}/"
        is_raised = kind == "sup" or _setting(element, "rPr/{*}vertAlign") == "superscript"
        return text.translate(_RAISED) if is_raised else text

    def _is_seen(self, element: Element) -> bool:
        styles = {_setting(element, "rPr/{*}rStyle"), _setting(element, "pPr/{*}pStyle")}
        styles.add(attribute(element, "style-name"))
        is_hidden = _vanishes(element) or attribute(element, "display") == "none"
        return not (_kind(element) in _UNSEEN or is_hidden or styles & self.hiding_styles)


def _vanishes(element: Element) -> bool:
    return _setting(element, "rPr/{*}vanish") not in (None, "0", "false", "off")


def _setting(element: Element, path: str) -> str | None:
    found = element.find("{*}" + path)
    return None if found is None else attribute(found, "val")


def _kind(element: Element) -> str:
    return element.tag.rpartition("}")[2]
