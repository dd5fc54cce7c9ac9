"""A drawing as plain data, made once and shown in any number of PDFs and previews."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Literal, NamedTuple

from lokogen.graphics.box import Bounds as Bounds
from lokogen.graphics.shaping import Run


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


class Words(NamedTuple):
    """This step shows one run of text from (x, y) on its baseline, with y running down."""

    run: Run
    size: float
    x: float
    y: float


class Gradient(NamedTuple):
    """Paints all that is not clipped away, as PDF's `sh` does.

    `coords` is x0 y0 x1 y1 along a line, or x0 y0 r0 x1 y1 r1 between circles. Each stop is offset,
    red, green, blue from 0 to 1; the first offset is 0 and the last is 1.
    """

    coords: tuple[float, ...]
    stops: tuple[tuple[float, float, float, float], ...]


class Opacity(NamedTuple):
    """An opacity holds until the next `Q` operator."""

    fill: float
    stroke: float


class Mask(NamedTuple):
    """Until the next `Q`, paint shows only as far as this figure, a group, is light."""

    figure: Figure


@dataclass(frozen=True, eq=False)
class Raster:
    """Pixels that fill the unit square as PDF has it: the top row lies along y = 1."""

    width: int
    height: int
    encoding: Literal["jpeg", "flate"]  # an RGB JPEG file, or deflated RGB bytes
    data: bytes
    alpha: bytes | None = None  # deflated, a byte a pixel

    @cached_property
    def name(self) -> str:
        return _digest(b"%d " % self.width + self.data + (self.alpha or b""))

    def __repr__(self) -> str:
        return f"Raster({self.name})"


@dataclass(frozen=True, eq=False)
class Figure:
    """Steps to replay in order. A `str` is PDF path operators; its colours use `rg` and `RG`."""

    steps: tuple[Step, ...]
    bounds: Bounds
    group: bool = field(default=False, kw_only=True)  # blended as one, under Opacity or Mask

    @cached_property
    def name(self) -> str:
        """Figures that draw the same have the same name, so a PDF holds each only once."""
        steps = "\n".join(step if isinstance(step, str) else repr(step) for step in self.steps)
        return _digest(f"{self.bounds}{self.group}{steps}".encode(errors="surrogatepass"))

    @cached_property
    def is_transparent(self) -> bool:
        return self.group or any(
            isinstance(step, Opacity | Mask)
            or (isinstance(step, Raster) and step.alpha is not None)
            or (isinstance(step, Figure) and step.is_transparent)
            for step in self.steps
        )

    def __repr__(self) -> str:
        return f"Figure({self.name})"


Step = str | Words | Gradient | Opacity | Mask | Raster | Figure
