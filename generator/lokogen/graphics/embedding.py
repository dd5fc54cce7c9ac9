"""A font as objects of a PDF, and its runs as text that can be searched."""

import zlib
from collections.abc import Callable
from hashlib import blake2b
from itertools import groupby
from operator import attrgetter

from lokogen.graphics.fonts import EM, Font
from lokogen.graphics.shaping import Run
from lokogen.graphics.subsets import subset_of

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A font is embedded once in each document. A glyph has a code for each text it stands for."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self._codes: dict[tuple[int, str, int], str] = {}  # by glyph, text and width
        self._shown: dict[Run, list[tuple[int, str]]] = {}

    def operators(self, run: Run, name: str, size: float, x: float, y: float) -> str:
        """Returns PDF operators that show the run from (x, y), in the font called `name`."""
        if run not in self._shown:
            self._shown[run] = self._pieces(run)
        shown = " ".join(
            f"1 0 0 -1 {x:.3f} {y - rise * size / EM:.3f} Tm [{codes}] TJ"
            for rise, codes in self._shown[run]
        )
        text = f"BT {name} {size:.3f} Tf {shown} ET"
        if run.is_backwards or all(glyph.text and not glyph.rise for glyph in run.glyphs):
            return text
        # Words that are stacked or out of order would be read back so.
        return f"/Span<</ActualText<feff{run.text.encode('utf-16-be').hex()}>>>BDC {text} EMC"

    def _pieces(self, run: Run) -> list[tuple[int, str]]:
        """Splits a run into stretches of glyphs that stand at one height."""
        pieces, known = [], self._codes
        for rise, glyphs in groupby(run.glyphs, attrgetter("rise")):
            codes, reached = [], 0
            for id, x, _, text, width in glyphs:
                if (code := known.get(key := (id, text, width))) is None:
                    code = known[key] = f"<{len(known) + 1:04x}>"
                codes.append(code if x == reached else f"{reached - x}{code}")
                reached = x + width
            pieces.append((rise, "".join(codes).replace("><", "")))
        return pieces

    def dictionary(self, add: Callable[..., str]) -> str:
        """`add` puts a deflated stream into the document, and gives the reference to it."""
        glyphs = sorted({glyph for glyph, _, _ in self._codes})
        file, ids = subset_of(self._font, glyphs)
        tag = "".join(chr(65 + byte % 26) for byte in blake2b(file, digest_size=6).digest())
        name = f"/{f'{tag}+' if self._font.may_be_cut else ''}{self._font.postscript_name}"
        mapping = b"\0\0" + b"".join(ids.get(glyph, 0).to_bytes(2) for glyph, _, _ in self._codes)
        widths = " ".join(str(width) for _, _, width in self._codes)
        descriptor = (
            f"<</Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[-500 -400 1500 1100]"
            "/ItalicAngle 0/Ascent 800/Descent -250/CapHeight 720/StemV 100"
            f"/FontFile2 {add(zlib.compress(file), Length1=len(file))}>>"
        )
        return (
            f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
            f"/ToUnicode {add(zlib.compress(self._to_unicode().encode()))}"
            f"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont{name}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/W[1[{widths}]]/CIDToGIDMap {add(zlib.compress(mapping))}"
            f"/FontDescriptor {add(descriptor)}>>]>>"
        )

    def _to_unicode(self) -> str:
        pairs = [
            f"{code} <{(text or chr(0x200B)).encode('utf-16-be', 'replace').hex()}>\n"
            for (_, text, _), code in self._codes.items()
        ]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        return _CMAP.format(
            "".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar\n" for b in blocks)
        )
