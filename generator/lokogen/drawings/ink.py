"""Which pixels of a sheet were drawn on."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import rasters
from .paper import Paper, find_paper
from .rasters import Mask, Patches, Pixels


@dataclass(frozen=True)
class Ink:
    """The marks on a sheet, at the size of the picture that they were found in."""

    marks: Mask
    depth: Pixels  # the share of light that each pixel takes from its most affected channel
    noise: float  # the depth that bare paper stays below
    white: Pixels  # the colour that bare paper has, or would have, at each pixel
    sheet: Mask


def find_ink(rgb: Pixels) -> Ink:
    """All that was drawn on purpose: no specks, no ruling and no edges of the sheet."""
    paper = find_paper(rgb)
    white, depth, noise = _measure(rgb, paper)
    depth = _without_straight_lines(depth, noise, paper.sheet)
    marks = _without_table(_strokes(depth, noise, paper), rgb, paper.sheet)
    marks = _without_specks(_without_edges(marks, depth), depth)
    return Ink(marks, depth, noise, white, paper.sheet)


def _measure(rgb: Pixels, paper: Paper) -> tuple[Pixels, Pixels, float]:
    """The paper's white, each pixel's depth below it, and the level of noise."""
    left = cv2.divide(rasters.blurred(rgb, 0.7), np.maximum(paper.blank, 1), scale=240)
    sample = left[::3, ::3][paper.sheet[::3, ::3]] if paper.sheet[::3, ::3].any() else left[0]
    # The blank sheet follows the peaks of the grain, so typical paper is a little below it.
    typical = float(np.clip(np.percentile(sample, 65), 215, 240))
    depth = np.maximum(1 - rasters.weakest(left).astype(np.float32) / typical, 0) * paper.sheet
    scatter = float(np.percentile(sample, 92) - np.percentile(sample, 65)) / 240
    noise = float(np.clip(0.025 + 3 * scatter, 0.035, 0.12))
    # Noise is relatively stronger where there is little light.
    light = cv2.cvtColor(paper.blank, cv2.COLOR_RGB2GRAY).astype(np.float32) + 1
    dimness = np.maximum(np.percentile(light[::8, ::8], 80).item() / light - 1, 0)
    depth = np.maximum(depth - 0.6 * noise * dimness, 0)
    return cv2.convertScaleAbs(paper.blank, alpha=typical / 240), depth, noise


def _without_straight_lines(depth: Pixels, noise: float, sheet: Mask) -> Pixels:
    """Takes out ruling, folds and the sheet's edge, which are straighter than any hand draws."""
    thin = cv2.morphologyEx(depth, cv2.MORPH_TOPHAT, rasters.square(3))
    faint = (thin > 0.7 * noise) & (depth < 0.5)
    lines = [line for line in _candidates(faint) if _is_printed(line, depth, noise, sheet)]
    ruled = len(lines) > 8
    if not ruled:
        lines = [line for line in lines if _is_edge_or_fold(line, depth, sheet)]
    if not lines:
        return depth
    printed = np.zeros_like(depth)
    levels = [float(np.percentile(_along(line, depth, sheet), 60)) for line in lines]
    for level, line in sorted(zip(levels, lines, strict=True)):
        cv2.line(printed, line[:2], line[2:], (1.35 * level + noise,), 4)
    # Where two rules cross, they are darker than either.
    if ruled:
        printed += (printed > 0) * np.float32(0.3 * np.median(levels))
    return np.asarray(depth * (depth > printed))


Line = tuple[int, int, int, int]


def _candidates(faint: Mask) -> list[Line]:
    """Straight lines through many faint pixels, each reaching right across the picture."""
    votes = max(30, round(0.4 * min(faint.shape)))
    found = cv2.HoughLines(faint.view(np.uint8), 1, np.pi / 540, votes)
    lines: list[Line] = []
    seen: set[tuple[int, int]] = set()
    height, width = faint.shape
    for offset, angle in [] if found is None else found[:1500, 0].tolist():
        cos, sin = np.cos(angle), np.sin(angle)
        away = offset - cos * width / 2 - sin * height / 2
        place, turn = round(away / 2), round(angle * 30)
        if (place, turn) in seen:
            continue
        seen |= {(place + a, turn + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
        x, y, reach = width / 2 + cos * away, height / 2 + sin * away, (width + height) / 2
        ends = x - sin * reach, y + cos * reach, x + sin * reach, y - cos * reach
        lines.append((round(ends[0]), round(ends[1]), round(ends[2]), round(ends[3])))
    return lines[:140]


def _along(line: Line, plane: Pixels, sheet: Mask, aside: int = 0) -> Pixels:
    """The highest value within a pixel of each point of the line that lies on the sheet."""
    across, down = line[2] - line[0], line[3] - line[1]
    dx, dy = (0, 1) if abs(across) > abs(down) else (1, 0)
    share = np.arange(400) / 400
    x = np.rint(line[0] + across * share + dx * aside).astype(int)
    y = np.rint(line[1] + down * share + dy * aside).astype(int)
    inside = (x > 0) & (y > 0) & (x < plane.shape[1] - 1) & (y < plane.shape[0] - 1)
    x, y = x[inside], y[inside]
    values = np.maximum(np.maximum(plane[y - dy, x - dx], plane[y + dy, x + dx]), plane[y, x])
    return np.asarray(values[sheet[y, x]])


def _is_printed(line: Line, depth: Pixels, noise: float, sheet: Mask) -> bool:
    """Whether the line is thin and runs across most of the sheet."""
    on = _along(line, depth, sheet) > 0.6 * noise
    if len(on) < 40 or on.mean() < 0.68:
        return False
    beside = [_along(line, depth, sheet, aside) > noise for aside in (-5, 5)]
    return any(len(side) and side.mean() < on.mean() - 0.2 for side in beside)


def _is_edge_or_fold(line: Line, depth: Pixels, sheet: Mask) -> bool:
    """A lone straight line may be the ground or a mast, unless it is faint or far out."""
    middle = np.array([line[0] + line[2], line[1] + line[3]]) / 2 / depth.shape[::-1]
    far_out = np.abs(middle - 0.5).max() > 0.27
    return bool(np.median(_along(line, depth, sheet)) < (0.25 if far_out else 0.1))


def _strokes(depth: Pixels, noise: float, paper: Paper) -> Mask:
    """Faint pixels count when they join clear ones, which keeps the light end of a stroke."""
    patches = Patches(depth > noise)
    clear = patches.overlap(depth > 1.7 * noise) >= 2
    margin = 0.018 * max(depth.shape)
    fringe = rasters.grown(~paper.sheet | rasters.border(depth, 1), margin)
    stray = patches.overlap(fringe) > 0.75 * patches.areas
    pale = patches.overlap(depth > 0.4) < 0.2 * patches.areas
    on_seam = patches.overlap(rasters.grown(paper.seams, 2)) > 0.8 * patches.areas
    # The edge of a shadow leaves slivers, whereas an eye that it crosses is round.
    plump = (patches.areas > 0.3 * patches.lengths**2) & (patches.areas > 40)
    stray |= pale & on_seam & ~plump
    return _without_grain(patches.where(clear & ~stray), depth, fringe)


def _without_grain(marks: Mask, depth: Pixels, fringe: Mask) -> Mask:
    """Drops what is far out and much fainter than the drawing: the grain of a pale table."""
    outskirts = rasters.grown(fringe, 0.1 * max(marks.shape))
    central = depth[marks & ~outskirts]
    if not central.size:
        return marks
    patches = Patches(marks)
    level = min(0.2, 0.7 * float(np.percentile(central, 75)))
    faint = patches.overlap(depth > level) < 0.05 * patches.areas
    return patches.where(~faint | (patches.overlap(outskirts) < 0.6 * patches.areas))


def _without_table(marks: Mask, rgb: Pixels, sheet: Mask) -> Mask:
    """Drops slivers of the table that were taken for sheet. Their colour goes on past its edge."""
    inset, groups = rasters.distance_to(~sheet), Patches(rasters.grown(marks, 2) & sheet)
    contacts = groups.overlap(inset < 1.5)
    slivers = contacts > 0.04 * max(marks.shape)
    for number in np.flatnonzero(slivers):
        group = groups.labels == number
        edge = rasters.grown(group & (inset < 1.5), 6)
        inside, outside = rgb[edge & marks], rgb[edge & ~sheet]
        is_thin = inset[group].max() < min(contacts[number] / 3, 0.2 * max(marks.shape))
        step = np.log((inside.mean(axis=0) + 6) / (outside.mean(axis=0) + 6))
        slivers[number] = is_thin and np.abs(step).max() < 0.2
    return np.asarray(marks & ~groups.where(slivers))


def _without_edges(marks: Mask, depth: Pixels) -> Mask:
    """Drops faint, lone, dead straight lines: bits of the sheet's edge on a table as white."""
    groups = Patches(rasters.grown(marks, 0.008 * max(marks.shape)))
    faint = groups.overlap(marks & (depth > 0.25)) < 0.1 * groups.overlap(marks)
    edges = faint & (groups.lengths > 0.1 * max(marks.shape))
    for number in np.flatnonzero(edges):
        points = np.argwhere(marks & (groups.labels == number)).astype(np.float32)
        dx, dy, x, y = cv2.fitLine(points, cv2.DIST_L1, 0, 0.01, 0.01).ravel()
        edges[number] = np.percentile(np.abs((points - (x, y)) @ (dy, -dx)), 90) < 1.2
    return np.asarray(marks & ~groups.where(edges))


def _without_specks(marks: Mask, depth: Pixels) -> Mask:
    """Drops small groups of marks, unless they are bold or wide and lie close to a large one."""
    size = max(marks.shape)
    reach = 0.008 * size
    groups = Patches(rasters.grown(marks, reach))
    amounts = groups.overlap(marks)
    lengths = groups.lengths - 2 * reach
    large = (lengths > 0.04 * size) & (amounts > max(0.00018 * size**2, 0.004 * amounts.max()))
    large |= groups.overlap(marks & (depth > 0.25)) > 0.0005 * size**2
    if not large.any():
        return np.zeros_like(marks)
    near = groups.overlap(rasters.grown(groups.where(large), 0.035 * size)) > 0
    # An eye or a hand in pencil has no more ink than a speck, but is wider.
    meant = (amounts > 0.00012 * size**2) | ((lengths > 0.012 * size) & (amounts > 2 * lengths))
    return np.asarray(marks & groups.where(large | (near & meant)))
