"""Filling and stroking one outline."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lokogen.graphics.figure import Bounds, Figure, Mask, Opacity, Step
from lokogen.pictures.svg.gradients import gradient_steps
from lokogen.pictures.svg.outline import Outline
from lokogen.pictures.svg.style import Style, colour, length, lengths, numbers, reference, share

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
RULES = {"nonzero": "", "evenodd": "*"}


class Marks(NamedTuple):
    """Steps that leave transform, clip and opacity as they found them, and the box they stay in."""

    steps: list[Step]
    bounds: Bounds
    single: bool = False  # one coat of plain colour, which can be faded without making a group

    def group(self) -> Figure:
        return Figure(joined(self.steps), _roomy(self.bounds), group=True)

    def faded(self, opacity: float) -> "Marks":
        if opacity >= 1:
            return self
        steps = self.steps if self.single else [self.group()]
        return Marks(["q", Opacity(opacity, opacity), *steps, "Q"], self.bounds)

    def masked(self, white: "Marks") -> "Marks":
        return Marks(["q", Mask(white.group()), self.group(), "Q"], self.bounds)


def joined(steps: list[Step]) -> tuple[Step, ...]:
    runs = groupby(steps, lambda step: isinstance(step, str))
    return tuple(s for text, run in runs for s in (["\n".join(map(str, run))] if text else run))


def fill(outline: Outline, style: Style, by_id: Mapping[str, Element], places: int) -> Marks | None:
    paint, opacity = style["fill"], share(style["fill-opacity"])
    if paint == "none" or outline.is_straight():  # PDF viewers would fill that with a hairline
        return None
    path, rule, bounds = outline.operators(places), RULES[style["fill-rule"]], outline.hull()
    if paint.startswith("url"):
        shading = gradient_steps(reference(paint), by_id, outline, _roomy(bounds), opacity)
        return Marks([f"q {path} W{rule} n", *shading, "Q"], bounds)
    *ink, alpha = colour(paint, style["color"])
    return Marks([f"{numbers(*ink)} rg {path} f{rule}"], bounds, single=True).faded(opacity * alpha)


def stroke(
    outline: Outline, style: Style, by_id: Mapping[str, Element], places: int
) -> Marks | None:
    paint, opacity = style["stroke"], share(style["stroke-opacity"])
    if paint == "none" or (width := length(style["stroke-width"])) <= 0:
        return None
    miter = max(1, length(style["stroke-miterlimit"]))
    line = (
        f"{numbers(width, places=places + 1)} w {numbers(miter)} M"
        f" {_CAPS[style['stroke-linecap']]} J {_JOINS[style['stroke-linejoin']]} j"
        f" {_dashes(style, places + 1)} d {outline.operators(places)} S"
    )
    bounds = _grown(outline.hull(), width / 2 * max(miter, 1.5))
    if paint.startswith("url"):
        # PDF cannot clip to a stroke, so the gradient shows through a white one.
        shading = gradient_steps(reference(paint), by_id, outline, _roomy(bounds), opacity)
        return Marks(["q", *shading, "Q"], bounds).masked(Marks([f"1 1 1 RG {line}"], bounds))
    *ink, alpha = colour(paint, style["color"])
    return Marks([f"{numbers(*ink)} RG {line}"], bounds, single=True).faded(opacity * alpha)


def _dashes(style: Style, places: int) -> str:
    dashes = [] if style["stroke-dasharray"] == "none" else lengths(style["stroke-dasharray"])
    if not dashes or min(dashes) < 0 or sum(dashes) < 10**-places:
        return "[] 0"
    offset = length(style["stroke-dashoffset"]) % (2 * sum(dashes))
    return f"[{numbers(*dashes, places=places)}] {numbers(offset, places=places)}"


def _grown(bounds: Bounds, by: float) -> Bounds:
    left, top, right, bottom = bounds
    return round(left - by, 4), round(top - by, 4), round(right + by, 4), round(bottom + by, 4)


def _roomy(bounds: Bounds) -> Bounds:
    """A form clips to its box, which must not shave the soft edge off what is inside."""
    return _grown(bounds, 0.05 * max(bounds[2] - bounds[0], bounds[3] - bounds[1]))
