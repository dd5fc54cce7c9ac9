"""What a tile's drawing depends on, besides the tile."""

from functools import cache
from typing import NamedTuple

from lokogen.deck.inks import DARK, WHITE, contrast, lettering_on, mix, tint
from lokogen.deck.model import Colour, Entry
from lokogen.deck.printing import InkUse
from lokogen.graphics.fonts import Font
from lokogen.graphics.typeface import Typeface
from lokogen.tiles.measures import IRON, shrink_at, unit_mm_at
from lokogen.tiles.theme_art import ThemeArt


class Look(NamedTuple):
    tile_size: float
    bleed: float
    ink: InkUse
    theme: ThemeArt
    typeface: Typeface
    caption_font: Font | None = None
    highlight: str = ""

    @property
    def tile_typeface(self) -> Typeface:
        return self.typeface._replace(first=self.caption_font, highlight=self.highlight)

    def of(self, entry: Entry) -> "Look":
        look = self if entry.highlight is None else self._replace(highlight=entry.highlight)
        if look.highlight and entry.colour and entry.colour.language:
            return look._replace(typeface=look.typeface._replace(spelling=entry.colour.language))
        return look

    @property
    def pitch(self) -> float:
        return self.tile_size + 2 * self.bleed

    @property
    def shrink(self) -> float:
        return shrink_at(self.tile_size)

    @property
    def unit_mm(self) -> float:
        return unit_mm_at(self.tile_size)

    @property
    def unit_points(self) -> float:
        return self.unit_mm * 72 / 25.4


class Livery(NamedTuple):
    ink: str
    trim: str
    shine: str
    lettering: str
    ground: str
    symbol: str | None
    outlined: bool = False  # the body is too pale to show without a line round it
    patterned: bool = False  # the body wears its symbol's pattern, for want of colour

    @property
    def of_parts(self) -> tuple[str, str]:
        """Gives the ink and trim for a theme's parts, which have no outline to show white by."""
        return "#d5d8e2" if self.outlined and self.ink == WHITE else self.ink, self.trim


SPARE = Livery(WHITE, "#8b8fa3", WHITE, DARK, WHITE, None, outlined=True)


@cache
def livery_of(colour: Colour, ink_use: InkUse) -> Livery:
    if not ink_use.has_colour:
        return Livery(
            WHITE, IRON, WHITE, DARK, WHITE, colour.symbol,
            outlined=True, patterned=ink_use is InkUse.GREY,
        )  # fmt: skip
    ink, lettering = colour.ink, lettering_on(colour.ink)
    if contrast(ink, IRON) < 1.3:
        trim = mix(ink, WHITE, 0.25)
    else:
        trim = mix(ink, "#1a1030" if lettering == WHITE else _deeper(ink), 0.3)
    return Livery(
        ink, trim, mix(ink, WHITE, 0.3), lettering, tint(ink), colour.symbol,
        outlined=contrast(ink, WHITE) < 1.25,
    )  # fmt: skip


def _deeper(ink: str) -> str:
    """Darkens a light ink. Black would turn yellow to olive, so warm inks get a warm shadow."""
    return "#8a3c00" if ink[1:3] > ink[5:7] and ink[1:3] >= ink[3:5] else "#10305a"
