"""Measuring and wrapping text in the shipped font, with the deck's own for what that lacks."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from lokogen.drawing.fonts import Font, shipped_font

# A line may end after a space or a hyphen, and between the letters of Chinese or Japanese.
_PIECES = re.compile(r"[\u2e80-\u9fff][、。]? *|[^ \u2e80-\u9fff-]*-+ *|[^ \u2e80-\u9fff-]+ *| +")
_SHAPED_SCRIPTS = ((0x0900, 0x109F), (0x1100, 0x11FF), (0x1780, 0x18AF), (0x1A00, 0x1C4F))


def needs_shaping(letter: str) -> bool:
    """Whether the letter is wrong when simply set to the right of the one before it."""
    return unicodedata.bidirectional(letter) in ("R", "AL", "AN") or any(
        first <= ord(letter) <= last for first, last in _SHAPED_SCRIPTS
    )


@dataclass(frozen=True)
class Typeface:
    own: Font | None = None

    def missing(self, text: str) -> list[str]:
        return [
            letter
            for letter in dict.fromkeys(text)
            if letter not in shipped_font(True).widths
            and not letter.isspace()
            and not (self.own and letter in self.own.widths)
        ]

    def runs(self, text: str, bold: bool) -> list[tuple[Font, str]]:
        """A text that needs the deck's font is set in it throughout, so that its letters match."""
        shipped, own = shipped_font(bold), self.own
        if own is None or all(map(shipped.widths.__contains__, text)):
            return [(shipped, text)]
        grouped = groupby(text, lambda letter: own if letter in own.widths else shipped)
        return [(font, "".join(letters)) for font, letters in grouped]

    def width(self, text: str, size: float = 1, bold: bool = True) -> float:
        return size * _ems(self, text, bold)

    def wrap(self, text: str, ems: float, bold: bool = True) -> tuple[str, ...]:
        """Lines of at most `ems` times the size. A word that is wider still stays whole."""
        return _wrapped(self, text, ems, bold)

    def fit(
        self,
        text: str,
        width: float,
        height: float,
        largest: float,
        *,
        enough: float | None = None,
        leading: float = 1.1,
        bold: bool = True,
    ) -> "Lettering":
        """The text as large as the box allows: on the fewest lines that reach the size `enough`."""
        best = Lettering((), 0, leading, bold)
        whole = max((self.width(line, 1, bold) for line in text.splitlines()), default=0)
        if not whole:
            return Lettering((), largest, leading, bold)
        ems = whole + 0.001
        while True:
            lines = self.wrap(text, ems, bold)
            widest = max(self.width(line, 1, bold) for line in lines)
            by_height = min(largest, height / (len(lines) * leading))
            size = min(by_height, width / (widest or whole))
            done = best.size >= (enough or largest) and len(lines) > len(best.lines)
            if done or by_height < best.size:
                return best
            # Of two wrappings that allow one size, the narrower has the more even lines.
            if size > best.size or (size == best.size and len(lines) == len(best.lines)):
                best = Lettering(lines, size, leading, bold)
            if widest > ems or not widest:  # a single word is the limit
                return best
            ems = widest * 0.98

    def shortened(self, text: str, ems: float, bold: bool = True) -> str:
        """The text on one line, cut off with an ellipsis if it is wider than `ems`."""
        text = " ".join(text.splitlines())
        if self.width(text, 1, bold) <= ems:
            return text
        while text and self.width(text + "…", 1, bold) > ems:
            text = text[:-1]
        return text.rstrip() + "…" if text else ""


@dataclass(frozen=True)
class Lettering:
    """Text that has been broken into lines and given a size."""

    lines: tuple[str, ...]
    size: float
    leading: float = 1.1
    bold: bool = True

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.leading


@lru_cache(maxsize=16384)
def _ems(typeface: Typeface, text: str, bold: bool) -> float:
    runs = typeface.runs(text, bold)
    return sum(font.width(run) for font, run in runs)


@lru_cache(maxsize=4096)
def _wrapped(typeface: Typeface, text: str, ems: float, bold: bool) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for piece in _pieces(paragraph):
            if line and used + _ems(typeface, piece.rstrip(" "), bold) > ems:
                lines.append(line.rstrip(" "))
                line, used = "", 0.0
            line += piece
            used += _ems(typeface, piece, bold)
        lines.append(line.rstrip(" "))
    return tuple(lines)


@lru_cache(maxsize=1024)
def _pieces(text: str) -> tuple[str, ...]:
    """What cannot be broken. A one-letter word goes with the next, and a ! or : with the last."""
    pieces: list[str] = []
    for piece in _PIECES.findall(text):
        before = pieces[-1] if pieces else ""
        if (len(before) == 2 and before[0].isalpha() and before[1] == " ") or (
            before and piece[0] in "!?:;»%"
        ):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return tuple(pieces)
