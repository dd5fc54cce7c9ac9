"""Font files: how wide their letters are, and the form in which reportlab embeds them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING

from lokogen.disk.shipped import shipped_folder

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

WIDTHS_FILE = "widths.json"


@dataclass(frozen=True, eq=False)
class Font:
    path: str
    widths: Mapping[str, float]  # of each letter that it has, in thousandths of the size

    def width(self, text: str) -> float:
        """As a share of the size. A letter that the font lacks takes no room."""
        return sum(map(self.widths.get, text, repeat(0))) / 1000


@cache
def embeddable(path: str) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    name = blake2b(path.encode(errors="surrogatepass"), digest_size=8).hexdigest()
    with Path(path).open("rb") as file:
        font = TTFont(name, file, asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font


@cache
def font_from(path: str) -> Font:
    face = embeddable(path).face
    # reportlab cannot map letters beyond U+FFFF back to text, so they count as missing.
    return Font(
        path,
        {
            chr(code): round(face.charWidths[code], 1)
            for code, glyph in sorted(face.charToGlyph.items())
            if glyph and code < 0xFFFF
        },
    )


@cache
def shipped_font(bold: bool) -> Font:
    """Measured beforehand, so that checking a deck needs no PDF library."""
    name = "Andika-Bold.ttf" if bold else "Andika-Regular.ttf"
    letters, widths = _shipped_widths()[name]
    return Font(str(shipped_folder("fonts") / name), dict(zip(letters, widths, strict=True)))


@cache
def _shipped_widths() -> dict[str, tuple[str, list[float]]]:
    return dict(json.loads((shipped_folder("fonts") / WIDTHS_FILE).read_bytes()))
