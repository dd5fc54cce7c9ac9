"""An SVG file's bytes as a tree of plain tags, with no entity expanded beyond reason."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from lokogen.deck import limits
from lokogen.pictures.photos.refusals import refusal

SVG = "http://www.w3.org/2000/svg"
DEEPEST = 100
MOST_ELEMENTS = 100_000
_MOST_TEXT = 2 * limits.SVG_BYTES
_ATTRIBUTE_PREFIXES = {
    "": "",
    "http://www.w3.org/1999/xlink": "",
    "http://www.w3.org/XML/1998/namespace": "xml:",
}
_NEVER_DRAWN = {"title", "desc", "metadata", "script"}
_LAYERS_NAME = "http://www.inkscape.org/namespaces/inkscape label"
TEXT_BOX = "flowRoot"


def parse(data: bytes) -> Element:
    """Leaves out what editors keep in namespaces of their own. HTML becomes a `TEXT_BOX`."""
    reader = _TreeBuilder(data.count(b"&"))
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.specified_attributes = True
    parser.EntityDeclHandler = reader.entity
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.text
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise refusal("svg-broken", "xml", line=parser.CurrentLineNumber) from error
    return reader.tree.close()


class _TreeBuilder:
    def __init__(self, references: int) -> None:
        self.tree = TreeBuilder()
        self._references = references
        self._open: list[str | None] = []  # None for an element that is left out
        self._elements = 0
        self._foreign: list[str] | None = None  # the text of the HTML that is being left out

    def entity(self, name: str, parameter: int, value: str | None, *source: str | None) -> None:
        """Illustrator names its namespaces and styles with entities, so short plain ones pass."""
        plain = value is not None and not parameter and "&" not in value
        if not plain or len(value or "") * self._references > _MOST_TEXT:
            raise refusal("svg-entity", entity=name[:40])

    def start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        ours = space in ("", SVG)
        if not self._open and not (ours and tag == "svg"):
            raise refusal("svg-broken", "other-root", tag=tag[:40])
        self._elements += 1
        if len(self._open) >= DEEPEST or self._elements > MOST_ELEMENTS:
            raise refusal("svg-too-complex")
        if tag == "foreignObject" and self._open[-1] not in (None, "switch"):
            self._foreign = []  # a switch has something else to show in its place
        if not ours or tag in {"foreignObject", *_NEVER_DRAWN} or self._open[-1:] == [None]:
            self._open.append(None)
            return
        kept = {}
        for key, value in attributes.items():
            space, _, key = key.rpartition(" ")
            if space in _ATTRIBUTE_PREFIXES:
                kept[_ATTRIBUTE_PREFIXES[space] + key] = value
        if attributes.get(_LAYERS_NAME, attributes.get("data-name", "")).lower() == "guides":
            kept["id"] = "guides"
        self._open.append(tag)
        self.tree.start(tag, kept)

    def end(self, name: str) -> None:
        if tag := self._open.pop():
            self.tree.end(tag)
        elif self._foreign is not None and self._open[-1]:
            if words := " ".join(self._foreign).strip():
                self.tree.start(TEXT_BOX, {})
                self.tree.data(words)
                self.tree.end(TEXT_BOX)
            self._foreign = None

    def text(self, text: str) -> None:
        if self._open[-1]:
            self.tree.data(text)
        elif self._foreign is not None:
            self._foreign.append(text)
