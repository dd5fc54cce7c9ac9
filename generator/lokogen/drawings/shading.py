"""Colouring so pale that it shows only as an area, and not pixel by pixel."""

from dataclasses import replace

import numpy as np

from . import rasters
from .ink import Ink
from .rasters import Patches
from .sheet import hull_of

PALEST = 0.3  # a drawing with bolder strokes than this needs no help


def with_shading(ink: Ink) -> Ink:
    """Adds the faint areas that join the strokes of a very pale drawing."""
    boldest = ink.boldest
    if boldest > PALEST:
        return ink
    near = rasters.grown(hull_of(ink.marks), 0.03 * max(ink.marks.shape))
    margin = rasters.worn(ink.sheet, 6) & ~near
    if margin.mean() < 0.05:
        return ink
    tone = rasters.blurred(np.minimum(ink.depth, ink.noise), 3)
    # Bare paper has a tone of its own, which differs in the light and in a shadow.
    coarse = rasters.shrunk(tone, 60)
    bare = rasters.stretched(margin.view(np.uint8), coarse) > 0
    tone -= rasters.stretched(rasters.spread(rasters.thrice(coarse), bare)[..., 0], tone)
    # The bolder the strokes, the less doubt is allowed: stray grain would make the rim lumpy.
    least = max(0.2 * ink.noise, 0.14 * (boldest - 0.09), 1.5 * np.percentile(tone[margin], 95))
    darker = near & (tone > least)
    areas = Patches(rasters.grown(rasters.worn(darker, 2), 1))
    shading = areas.where(areas.overlap(ink.marks) > 0.02 * areas.areas)
    return replace(ink, marks=ink.marks | shading)
