"""From a line of text to positioned glyphs, by HarfBuzz."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz as hb

from lokogen.graphics.box import Bounds
from lokogen.graphics.fonts import EM, Font, glyph_ink, is_unseen

_PLAINLY_LATIN = re.compile("[\x00-\u036f\u2010-\u2027]*")
_RIGHT_TO_LEFT = ("R", "AL", "AN")


class Glyph(NamedTuple):
    """A glyph is measured in thousandths of the font size, from the start of its run."""

    id: int
    x: int
    rise: int
    text: str  # that a search should find; empty if another glyph stands for it
    width: int  # of that text


class Run:
    def __init__(self, text: str, font: Font, is_backwards: bool, language: str) -> None:
        self.text, self.font, self.is_backwards, self.language = text, font, is_backwards, language
        self._buffer = buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.direction = "rtl" if is_backwards else "ltr"
        buffer.language = language  # or HarfBuzz would take the computer's
        buffer.guess_segment_properties()
        # A child who is learning to read must see the f and the i of "fish" as two letters.
        hb.shape(font.hb, buffer, {"liga": False} if font.is_shipped else None)
        self._positions = buffer.glyph_positions or []
        self.width: float = sum(at.x_advance for at in self._positions) / EM  # in sizes

    @cached_property
    def glyphs(self) -> list[Glyph]:
        """Glyphs go from left to right. They are found late, as most runs are only measured."""
        infos = self._buffer.glyph_infos
        starts = sorted({info.cluster for info in infos})
        if len(starts) == len(infos) == len(self.text):  # a glyph for each letter, as is usual
            xs = accumulate((at.x_advance for at in self._positions), initial=0)
            return [
                Glyph(id, x + at.x_offset, at.y_offset, self.text[info.cluster], at.x_advance)
                for info, at, x in zip(infos, self._positions, xs, strict=False)
                if (id := info.codepoint)
            ]
        ends = dict(zip(starts, [*starts[1:], len(self.text)], strict=True))
        glyphs, x = [], 0
        pairs = zip(infos, self._positions, strict=True)
        for start, members in groupby(pairs, lambda pair: pair[0].cluster):
            cluster = list(members)
            width = sum(at.x_advance for _, at in cluster)
            # Readers turn a right-to-left line round letter by letter, a ligature's letters too.
            letters = self.text[start : ends[start]][:: -1 if self.is_backwards else 1]
            carrier = next((info for info, at in cluster if at.x_advance), cluster[0][0])
            for info, at in cluster:
                if info.codepoint:
                    said = letters if info is carrier else ""
                    glyphs.append(Glyph(info.codepoint, x + at.x_offset, at.y_offset, said, width))
                x += at.x_advance
        return glyphs

    def __repr__(self) -> str:
        return f"Run({self.font.name}, {self.is_backwards}, {self.language}, {self.text!r})"

    @cached_property
    def inks(self) -> list[Bounds]:
        """Returns each visible glyph's bounds, as shares of the font size, with y down."""
        inks = ((glyph_ink(self.font, g.id), g.x / EM, -g.rise / EM) for g in self.glyphs)
        return [(a + x, b + y, c + x, d + y) for (a, b, c, d), x, y in inks if a != c]


def shaped(text: str, fonts: Sequence[Font], language: str) -> tuple[Run, ...]:
    """Splits text into runs from left to right. A letter takes the first font that has it."""
    text = text.replace("\xad", "")
    if len(fonts) == 1 and _PLAINLY_LATIN.fullmatch(text):
        return (Run(text, fonts[0], False, language),) if text else ()
    kinds = zip(_levels(text), _fonts_for(text, fonts), _scripts(text), strict=True)
    runs, start = [], 0
    for (level, font, _), letters in groupby(kinds):
        end = start + len(list(letters))
        runs.append((level, Run(text[start:end], font, level % 2 == 1, language)))
        start = end
    # Unicode's rule: from the deepest level up, each stretch at that level or deeper is reversed.
    for depth in range(max((level for level, _ in runs), default=0), 0, -1):
        stretches = [
            (deep, list(part)) for deep, part in groupby(runs, partial(_is_as_deep, depth))
        ]
        runs = [run for deep, part in stretches for run in (part[::-1] if deep else part)]
    return tuple(run for _, run in runs)


def _is_as_deep(depth: int, run: tuple[int, Run]) -> bool:
    return run[0] >= depth


def _fonts_for(text: str, fonts: Sequence[Font]) -> Iterator[Font]:
    """An accent stays with its letter, and a space with what is before it."""
    clusters: list[str] = []
    for letter in text:
        if clusters and (is_unseen(letter) or unicodedata.category(letter).startswith("M")):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    for cluster in clusters:
        whole = (font for font in fonts if all(map(font.has, cluster)))
        if font := next(whole, None):
            yield from [font] * len(cluster)
        else:
            yield from (next((f for f in fonts if f.has(each)), fonts[-1]) for each in cluster)


def _scripts(text: str) -> list[str]:
    """Digits and punctuation go with the letters before them, or else with the first."""
    script = next((script_of(letter) for letter in text if letter.isalpha()), "")
    return [script := script_of(letter) if letter.isalpha() else script for letter in text]


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "this").split()[0].title()


def _levels(text: str) -> list[int]:
    """Each letter's depth in Unicode's bidirectional algorithm. Odd ones run right to left."""
    if not any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        return [0] * len(text)
    from bidi import algorithm

    # The library knows neither isolates nor unassigned letters.
    known = ("L", "R", "AL", "AN", "EN", "ES", "ET", "CS", "NSM", "WS", "ON")
    plain = "".join(c if unicodedata.bidirectional(c) in known else "\u0301" for c in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(plain)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [letter["level"] for letter in storage["chars"]]
