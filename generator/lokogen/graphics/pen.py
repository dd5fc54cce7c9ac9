"""Collects drawing steps into a figure. x runs right and y runs down."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Literal

from lokogen.deck.inks import channels
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure, Step, Words
from lokogen.graphics.shapes import Shape, line
from lokogen.graphics.typeface import Lettering, Typeface

Align = Literal["left", "centre", "right"]

MARKER_DEPTH = 0.3  # below the baseline, as a share of the size
_MARKER, _MARKED = "#fff3a8", "#b00f18"
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


@cache
def _colour(ink: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(ink))


class Pen:
    def __init__(self, typeface: Typeface | None = None) -> None:
        self.typeface = typeface or Typeface()
        self._steps: list[Step] = []

    def figure(self, bounds: Box) -> Figure:
        return Figure(tuple(self._steps), (bounds.x, bounds.y, bounds.right, bounds.bottom))

    def fill(self, shape: Shape, ink: str, *, even_odd: bool = False) -> None:
        """With `even_odd`, outlines that overlap cut holes in each other."""
        if shape:
            self._steps.append(f"{_colour(ink)} rg {shape}{'f*' if even_odd else 'f'}")

    def stroke(
        self,
        shape: Shape,
        ink: str,
        width: float,
        *,
        dash: tuple[float, ...] = (),
        round_ends: bool = True,
    ) -> None:
        if shape:
            ends = "1 J 1 j" if round_ends else "0 J 0 j"
            dashes = " ".join(f"{length:.3f}" for length in dash)
            self._steps.append(f"{_colour(ink)} RG {width:.3f} w {ends} [{dashes}] 0 d {shape}S")

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw with the origin at (x, y), scaled, and turned clockwise by `turn` degrees."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        self._steps.append(f"q {cos:.6f} {sin:.6f} {-sin:.6f} {cos:.6f} {x:.4f} {y:.4f} cm")
        yield
        self._steps.append("Q")

    @contextmanager
    def clipped(self, shape: Shape, *, even_odd: bool = False) -> Iterator[None]:
        self._steps.append(f"q {shape}{'W*' if even_odd else 'W'} n")
        yield
        self._steps.append("Q")

    def place(
        self, figure: Figure, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0
    ) -> None:
        if (x, y, scale, turn) == (0, 0, 1, 0):
            self._steps.append(figure)
            return
        with self.moved(x, y, scale, turn):
            self._steps.append(figure)

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        ink: str,
        *,
        align: Align = "left",
        bold: bool = True,
        highlighted: bool = True,
    ) -> None:
        if align != "left":
            x -= self.typeface.width(text, size, bold) * _SHARE_BEFORE[align]
        pieces, done = [], 0
        for start, end in self.typeface.highlights(text) if highlighted else ():
            left, right = (x + self.typeface.width(text[:n], size, bold) for n in (start, end))
            marker = Box(left, baseline - 0.82 * size, right - left, (0.82 + MARKER_DEPTH) * size)
            self.fill(marker.shape(0.12 * size), _MARKER)
            # The line is what stands out where there is no colour.
            ends = [(each, marker.bottom - 0.05 * size) for each in (left, right)]
            self.stroke(line(*ends), _MARKED, 0.1 * size, round_ends=False)
            pieces += [(done, start, ink), (start, end, _MARKED)]
            done = end
        for start, end, own in (*pieces, (done, len(text), ink)):
            left = x + self.typeface.width(text[:start], size, bold) if start else x
            self._set(text[start:end], left, baseline, size, own, bold)

    def _set(self, text: str, x: float, baseline: float, size: float, ink: str, bold: bool) -> None:
        self._steps.append(f"{_colour(ink)} rg")
        for run in self.typeface.runs(text, bold):
            self._steps.append(Words(run, size, x, baseline))
            x += size * run.width

    def letter(self, lettering: Lettering, box: Box, ink: str, align: Align = "centre") -> None:
        """Set the lines halfway down the box."""
        step = lettering.size * lettering.leading
        y = box.centre_y - (lettering.height - step) / 2 + lettering.baseline * lettering.size
        x = box.x + box.width * _SHARE_BEFORE[align]
        for index, words in enumerate(lettering.lines):
            self.text(
                words, x, y + index * step, lettering.size, ink, align=align, bold=lettering.bold
            )

    def write(
        self,
        text: str,
        box: Box,
        size: float,
        ink: str,
        *,
        align: Align = "centre",
        bold: bool = True,
    ) -> None:
        """Set text in the box, wrapped, and smaller than `size` if it must be."""
        lettering = self.typeface.fit(text, box.width, box.height, size, leading=1.2, bold=bold)
        self.letter(lettering, box, ink, align)
