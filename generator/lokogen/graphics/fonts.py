"""Font files: which letters they have, and their outlines."""

import re
import unicodedata
from functools import cache, cached_property, lru_cache
from hashlib import blake2b

import uharfbuzz as hb

from lokogen.files.shipped import shipped_folder
from lokogen.graphics.box import Bounds

EM = 1000  # every font is measured in thousandths of its size
_SCHOOL_HAND = 0.38  # an x-height below this leaves room for long loops
_NO_EMBEDDING, _NO_SUBSETTING, _BITMAPS_ONLY = 0x0002, 0x0100, 0x0200  # in OS/2's `fsType`


class Font:
    """A font is TrueType or OpenType: the first of a collection, or a variable font's regular."""

    def __init__(self, data: bytes, name: str | None = None) -> None:
        """`name` is for a shipped font. Any other is named by its contents, not by its path."""
        self.is_shipped = name is not None
        self.name = name or blake2b(data, digest_size=8).hexdigest()
        self.data = data
        self.face = hb.Face(hb.Blob(data))
        self.hb = hb.Font(self.face)
        self.hb.scale = EM, EM
        if self.face.has_var_data:  # the default instance may be the thinnest
            self.hb.set_variations({"wght": 500})
        if 0 < self.x_height < _SCHOOL_HAND:  # whose hairlines would vanish at a caption's size
            self.hb.synthetic_bold = 0.012, 0.012, True

    def __repr__(self) -> str:
        return f"Font({self.name})"

    @property
    def can_be_embedded(self) -> bool:
        """The font must have outlines, and its maker must allow them to be put in a document."""
        is_allowed = self._rights & 0x000F != _NO_EMBEDDING and not self._rights & _BITMAPS_ONLY
        has_outlines = not {"glyf", "CFF ", "CFF2"}.isdisjoint(self.face.table_tags)
        return has_outlines and bool(self.face.unicodes) and is_allowed

    @property
    def may_be_cut(self) -> bool:
        """Tells whether the font's maker allows a document to hold only some of its glyphs."""
        return not self._rights & _NO_SUBSETTING

    @property
    def _rights(self) -> int:
        return int.from_bytes(self.face.reference_table("OS/2").data[8:10])

    @cached_property
    def postscript_name(self) -> str:
        own = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return re.sub(r"[^A-Za-z0-9-]", "", own)[:60] or "Font"

    @cached_property
    def x_height(self) -> float:
        """The height is a share of the font size, and 0 in a font with no Latin letters."""
        glyph = self.hb.get_nominal_glyph(ord("x"))
        ink = self.hb.get_glyph_extents(glyph) if glyph else None
        return float(ink.y_bearing / EM) if ink else 0

    def has(self, letter: str) -> bool:
        """A font has a letter if it has it whole, or as a base letter and its accents."""
        if self.hb.get_nominal_glyph(ord(letter)) or is_unseen(letter):
            return True
        parts = unicodedata.normalize("NFD", letter)
        return len(parts) > 1 and all(self.hb.get_nominal_glyph(ord(part)) for part in parts)


def is_unseen(letter: str) -> bool:
    """A space or a joiner takes no ink from any font."""
    return letter.isspace() or letter in "\xad\u200c\u200d"


@lru_cache(maxsize=8192)
def glyph_ink(font: Font, glyph: int) -> Bounds:
    """Returns a glyph's bounds as shares of the font size, with y down from the baseline."""
    ink = font.hb.get_glyph_extents(glyph)
    if ink is None:
        return 0, 0, 0, 0
    left, top = ink.x_bearing / EM, -ink.y_bearing / EM
    return left, top, left + ink.width / EM, top - ink.height / EM


@cache
def shipped_font(bold: bool) -> Font:
    path = shipped_folder("fonts") / ("Andika-Bold.ttf" if bold else "Andika-Regular.ttf")
    return Font(path.read_bytes(), path.stem)
