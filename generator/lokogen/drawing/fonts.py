"""Font files: how wide their letters are, and the form in which reportlab embeds them."""

import io
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from hashlib import blake2b
from itertools import repeat
from typing import TYPE_CHECKING

from lokogen.disk.shipped import shipped_folder

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

WIDTHS_FILE = "widths.json"


@dataclass(frozen=True, eq=False)
class Font:
    name: str  # the same wherever the file is, since figures are named after what they hold
    widths: Mapping[str, float]  # of each letter that it has, in thousandths of the size
    load: Callable[[], bytes]

    @cached_property
    def data(self) -> bytes:
        return self.load()

    def width(self, text: str) -> float:
        """As a share of the size. A letter that the font lacks takes no room."""
        return sum(map(self.widths.get, text, repeat(0))) / 1000

    def __repr__(self) -> str:
        return f"Font({self.name})"


def embeddable(font: Font) -> "TTFont":
    """For one document. reportlab keeps a reading position in it, so threads cannot share one."""
    from copy import copy
    from weakref import WeakKeyDictionary

    own = copy(_parsed(font.data))
    own.fontName, own.face, own.state = font.name, copy(own.face), WeakKeyDictionary()
    own.face.name += f"-{font.name[:16]}".encode()  # two files may call themselves the same
    return own


@lru_cache(maxsize=8)
def _parsed(data: bytes) -> "TTFont":
    from reportlab.pdfbase.ttfonts import TTFont

    return TTFont("", io.BytesIO(data), asciiReadable=False)


def font_from(data: bytes) -> Font:
    face = _parsed(data).face
    # reportlab cannot map letters beyond U+FFFF back to text, so they count as missing.
    widths = {
        chr(code): round(face.charWidths[code], 1)
        for code, glyph in sorted(face.charToGlyph.items())
        if glyph and code < 0xFFFF
    }
    return Font(blake2b(data, digest_size=8).hexdigest(), widths, lambda: data)


@cache
def shipped_font(bold: bool) -> Font:
    """Measured beforehand, so that checking a deck needs no PDF library."""
    path = shipped_folder("fonts") / ("Andika-Bold.ttf" if bold else "Andika-Regular.ttf")
    letters, widths = _shipped_widths()[path.name]
    return Font(path.stem, dict(zip(letters, widths, strict=True)), path.read_bytes)


@cache
def _shipped_widths() -> dict[str, tuple[str, list[float]]]:
    return dict(json.loads((shipped_folder("fonts") / WIDTHS_FILE).read_bytes()))
