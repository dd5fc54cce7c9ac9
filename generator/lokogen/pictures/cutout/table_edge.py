"""Where the sheet ends and the table begins. What may be a strip of grass or sky stays."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from lokogen.pictures.cutout import rasters
from lokogen.pictures.cutout.lighting import SIZE, Lighting
from lokogen.pictures.cutout.rasters import Mask, Patches, Pixels

_CURL = 2.5  # how far the edge of a sheet strays from a straight line


class _Edge(NamedTuple):
    beyond: Mask
    colour: Pixels  # of what lies just beyond it, as a share of the paper's
    is_even: bool  # most of what lies further beyond has that colour too
    is_plain: bool  # it runs across the picture, and is too wide or dark for a line of pencil


def sheet_in(lighting: Lighting) -> Mask:
    """The sheet is all of the picture but what lies beyond a sure edge."""
    edges = list(_straight_edges(lighting))
    sheet = np.ones_like(lighting.paper)
    for edge in edges:
        # No child paints the same straight strip along three sides.
        sides = sum(_are_alike(edge.colour, other.colour) for other in edges)
        is_table = _is_dull(edge.colour) and edge.is_even and (edge.is_plain or sides > 1)
        if sides > 2 or is_table:
            sheet &= ~edge.beyond
    return sheet


def _straight_edges(lighting: Lighting) -> Iterator[_Edge]:
    """The long sides of the paper's hull that bare paper runs along."""
    # The white squares of a tablecloth would be stubs on the sheet.
    broad = rasters.grown(rasters.worn(lighting.paper, 6), 8) & lighting.paper
    patches = Patches(broad if broad.any() else lighting.paper)
    paper = rasters.grown(patches.where(patches.areas > 0.1 * patches.areas.max()), 1)
    hull = cv2.convexHull(cv2.findNonZero(paper.view(np.uint8)))
    corners = cv2.approxPolyDP(hull, _CURL, closed=True)[:, 0]
    y, x = np.indices(paper.shape)
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        length = float(np.hypot(*(end - start)))
        if length < 0.15 * SIZE:
            continue
        across, down = (end - start) / length
        along = (x - start[0]) * across + (y - start[1]) * down
        out = (x - start[0]) * down - (y - start[1]) * across
        beside = (along > 0) & (along < length)
        inside, beyond = beside & (out < -1) & (out > -2 * _CURL), beside & (out > -1)
        if (out[beyond] > 1).sum() > length / 2 and paper[inside].mean() > 0.55:
            colours = lighting.picture[beyond] / (np.median(lighting.blank[inside], axis=0) + 1)
            colour, first, is_even = _table(colours, np.floor(out[beyond]))
            is_long = length > 0.7 * (abs(out) < 0.5).sum()
            is_bold = beyond.sum() > 0.04 * SIZE * length or colour.max() < 0.35
            yield _Edge(out > first, colour, is_even, is_long and is_bold)


def _table(colours: Pixels, rows: Pixels) -> tuple[Pixels, float, bool]:
    """Returns the table's colour, its first row and whether it is even. Sky may come before it."""
    colour = np.median(colours[rows < 0.15 * SIZE], axis=0)
    near = np.unique(rows[rows < 0.15 * SIZE])
    means = np.array([colours[rows == row].mean(axis=0) for row in near])
    hues, hue = means - means.mean(axis=1, keepdims=True), colour - colour.mean()
    # Paint is what no blend of paper and table explains.
    blends = np.outer(np.clip(hues @ hue / (hue @ hue + 1e-4), 0, 1.5), hue)
    is_paint = rasters.tint(hues - blends) > 0.07
    # Bare paper can be spared, so that no sliver of the table is left where the sheet curls.
    first = near[is_paint].max(initial=-_CURL)
    return colour, first, bool(_are_alike(colours[rows >= first], colour).mean() > 0.8)


def _are_alike(one: Pixels, other: Pixels) -> Mask:
    """Tells whether two colours differ only by the light that falls on them."""
    step = np.log((one + 0.1) / (other + 0.1))
    return np.asarray((rasters.tint(step) < 0.25) & (np.abs(rasters.average(step)) < 0.6))


def _is_dull(colour: Pixels) -> bool:
    """A dull colour is black, grey or that of wood."""
    red, green, blue = colour
    is_wooden = red > green > blue and 0.45 * red < green < 0.95 * red and blue > 0.35 * green
    return bool(np.ptp(colour) < 0.12 or is_wooden)
