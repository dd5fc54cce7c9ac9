"""Measuring and wrapping text in the shipped font and in a deck's own."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from lokogen.graphics.box import Box, enclosing
from lokogen.graphics.fonts import Font, shipped_font
from lokogen.graphics.shaping import Run, shaped
from lokogen.languages.sounds import is_heard

SMALLEST_POINTS = 7.0
_BASELINE = 0.3  # below the middle of a line, as a share of the size
# A line may end after a space or a hyphen, and between the letters of Chinese or Japanese.
_PIECES = re.compile(
    r"[\u2e80-\u9fff][、。]? *|[^ \xad\u2e80-\u9fff-]*[\xad-]+ *|[^ \xad\u2e80-\u9fff-]+ *| +"
)
_SHAPED_SCRIPTS = ((0x0900, 0x109F), (0x1100, 0x11FF), (0x1780, 0x18AF), (0x1A00, 0x1C4F))


def needs_shaping(letter: str) -> bool:
    """Whether the letter is wrong when simply set to the right of the one before it."""
    return unicodedata.bidirectional(letter) in ("R", "AL", "AN") or any(
        first <= ord(letter) <= last for first, last in _SHAPED_SCRIPTS
    )


class Typeface(NamedTuple):
    own: Font | None = None  # for a text with letters that the shipped font lacks
    first: Font | None = None  # for every letter that it has
    language: str = "en"
    highlight: str = ""  # letters that are to stand out, with commas between several
    spelling: str = ""  # the language in which they are looked for, if that is another

    def highlights(self, text: str) -> list[tuple[int, int]]:
        """Finds each highlight's span, but not the s of `sh`. Joined-up scripts are left whole."""
        wanted = list(filter(None, map(str.strip, self.highlight.split(","))))
        if not wanted or any(map(needs_shaping, text)):
            return []
        patterns = [re.compile(f"{re.escape(each)}[\u0300-\u036f]*", re.I) for each in wanted]
        spans: list[tuple[int, int]] = []
        for start in range(len(text)):
            found = (each.match(text, start) for each in patterns)
            ends = [each.end() for each in found if each]
            heard = [e for e in ends if is_heard(text, start, e, self.spelling or self.language)]
            if heard and not (spans and start < spans[-1][1]):
                spans.append((start, max(heard)))
        return spans

    @property
    def boost(self) -> float:
        """How much larger text may be set, where a school's hand has very small letters."""
        small = self.first.x_height if self.first else 0
        return min(1.7, max(1, shipped_font(True).x_height / small)) if small else 1

    def missing(self, text: str) -> list[str]:
        fonts = [font for font in (shipped_font(True), self.own, self.first) if font]
        return [c for c in dict.fromkeys(text) if not any(font.has(c) for font in fonts)]

    def runs(self, text: str, bold: bool) -> tuple[Run, ...]:
        return _runs(self, text, bold)

    def inks(self, text: str, bold: bool = True) -> list[Box]:
        """Returns each glyph's box at a size of 1, measured from the start of the baseline."""
        boxes, x = [], 0.0
        for run in self.runs(text, bold):
            boxes += [Box(x + a, b, c - a, d - b) for a, b, c, d in run.inks]
            x += run.width
        return boxes

    def ink(self, text: str, bold: bool = True) -> Box:
        return enclosing(self.inks(text, bold) or [Box(0, -0.5, 0.5, 0.5)])

    def _spacing(self, text: str, leading: float, bold: bool) -> tuple[float, float]:
        """Returns the leading and the baseline. A user's font may need more room than ours."""
        lines = text.splitlines()
        if all(run.font.is_shipped for line in lines for run in self.runs(line, bold)):
            return leading, _BASELINE
        # The tallest and deepest letters count too, so that all captions share one baseline.
        usual = ["bdp"] if self.first and self.first.x_height else []
        ink = enclosing([self.ink(line, bold) for line in (*lines, *usual)])
        return max(leading, ink.height + 0.04), -ink.centre_y

    def width(self, text: str, size: float = 1, bold: bool = True) -> float:
        return size * sum(run.width for run in _runs(self, text, bold))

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
        aim, (leading, baseline) = enough or largest, self._spacing(text, leading, bold)

        def tried(ems: float) -> tuple[tuple[str, ...], float, float, float]:
            lines = self.wrap(text, ems, bold)
            widest = max(self.width(line, 1, bold) for line in lines)
            by_height = min(largest, height / (len(lines) * leading))
            return lines, widest, by_height, min(by_height, width / (widest or whole))

        # One trial shows a size that can be had, and lines too long for that need not be tried.
        sure = min(aim, tried(width / aim)[-1]) if whole * aim > 2 * width > 0 else 0
        # Lines are filled by their words' widths, which kerning makes differ from the line's.
        ems = 1.1 * (min(whole, width / sure) if sure > 0 else whole) + 1
        while True:
            lines, widest, by_height, size = tried(ems)
            done = best.size >= aim and len(lines) > len(best.lines)
            if done or by_height < best.size:
                return best
            # Of two wrappings that allow one size, the narrower has the more even lines.
            if size > best.size or (size == best.size and len(lines) == len(best.lines)):
                best = Lettering(lines, size, leading, bold, baseline)
            if widest > 1.01 * ems or not widest:  # a single word is the limit
                return best
            ems = min(ems, widest) * 0.98

    def shortened(self, text: str, ems: float, bold: bool = True) -> str:
        """The text on one line, cut off with an ellipsis if it is wider than `ems`."""
        text = " ".join(text.splitlines())
        if self.width(text, 1, bold) <= ems:
            return text
        while text and self.width(text + "…", 1, bold) > ems:
            text = text[:-1]
        return text.rstrip() + "…" if text else ""


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: float
    leading: float = 1.1
    bold: bool = True
    baseline: float = _BASELINE

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.leading


@lru_cache(maxsize=16384)
def _runs(typeface: Typeface, text: str, bold: bool) -> tuple[Run, ...]:
    """A text that needs the deck's font is set in it throughout, so that its letters match."""
    fonts = [font for font in (typeface.first, shipped_font(bold)) if font]
    if typeface.own and not all(any(font.has(c) for font in fonts) for c in text):
        fonts.insert(-1, typeface.own)
    return shaped(" ".join(text.splitlines()), fonts, typeface.language)


@lru_cache(maxsize=4096)
def _wrapped(typeface: Typeface, text: str, ems: float, bold: bool) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for piece in _pieces(paragraph):
            if line and used + typeface.width(_ended(piece), 1, bold) > ems:
                lines.append(_ended(line))
                line, used = "", 0.0
            line += piece
            used += typeface.width(piece, 1, bold)
        lines.append(_ended(line.rstrip("\xad")))
    return tuple(lines)


def _ended(line: str) -> str:
    """A soft hyphen shows only where the line breaks at it."""
    return (line[:-1] + "-" if line.endswith("\xad") else line).replace("\xad", "").rstrip(" ")


@lru_cache(maxsize=1024)
def _pieces(text: str) -> tuple[str, ...]:
    """Splits where a line may break. A one-letter word joins the next, and a ! or : the last."""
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
