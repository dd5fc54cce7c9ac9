"""Whether every back stays where the printer can print it."""

from collections.abc import Iterator
from dataclasses import replace

from lokogen.deck import limits
from lokogen.deck.printing import Backs, PrintSettings
from lokogen.languages.problems import Place, Problem
from lokogen.outputs.sheets.layout import RIM, Layout

_SLACK = 0.01


def backs_out_of_reach(settings: PrintSettings, at: Place | None) -> Iterator[Problem]:
    """A back that is cut short marks its tile for certain; a short run-out only with bad luck."""
    if settings.backs in (Backs.FOLD, Backs.NONE) or (beyond := _beyond(settings)) <= _SLACK:
        return
    sizes = range(int(settings.tile_size), int(limits.TILE_SIZE[0]) - 1, -1)
    size = next((s for s in sizes if _beyond(replace(settings, tile_size=s)) <= _SLACK), None)
    case = None if size else "no-size"
    if beyond > RIM + settings.bleed + _SLACK:
        short = round(beyond - RIM - settings.bleed, 1)
        yield Problem.of("back-out-of-reach", case, at=at, short=short, size=size)
    else:
        yield Problem.of("back-near-edge", case, at=at, short=round(beyond, 1), size=size)


def _beyond(settings: PrintSettings) -> float:
    """Measures how far the pattern goes past the printer's margin, in millimetres."""
    grid, paper = Layout(settings, 1).grid.grown(RIM), settings.paper
    spare = (paper.width - grid.width) / 2, (paper.height - grid.height) / 2
    pairs = zip(settings.back_offset, spare, strict=True)
    return max(abs(offset) + settings.margin - room for offset, room in pairs)
