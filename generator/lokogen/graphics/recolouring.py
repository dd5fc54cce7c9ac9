"""A figure in other inks."""

import re
from collections.abc import Callable

from lokogen.deck.inks import channels
from lokogen.graphics.figure import Figure, Gradient, Step

_PAINT = re.compile(r"(?<![^\s])([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")


def recoloured(figure: Figure, change: Callable[[str], str]) -> Figure:
    """`change` is given each ink of the figure. A mask keeps its own, which are no colours."""

    def changed(*parts: float) -> tuple[float, float, float]:
        return channels(change("#" + "".join(f"{round(255 * part):02x}" for part in parts)))

    def paint(found: re.Match[str]) -> str:
        red, green, blue = changed(*map(float, found.groups()[:3]))
        return f"{red:.3f} {green:.3f} {blue:.3f} {found[4]}"

    def step_of(step: Step) -> Step:
        match step:
            case str():
                return _PAINT.sub(paint, step)
            case Gradient():
                return step._replace(stops=tuple((at, *changed(*ink)) for at, *ink in step.stops))
            case Figure():
                return recoloured(step, change)
        return step

    return Figure(tuple(map(step_of, figure.steps)), figure.bounds, group=figure.group)
