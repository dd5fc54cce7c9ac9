"""The lines that were on a sheet before the child came: ruling, folds and its edge."""

import cv2
import numpy as np

from . import rasters
from .rasters import Mask, Pixels
from .tracing import Line, trace


def without_straight_lines(depth: Pixels, noise: float, sheet: Mask) -> Pixels:
    """Takes out ruling, folds and the sheet's edge, which are straighter than any hand draws."""
    thin = cv2.morphologyEx(depth, cv2.MORPH_TOPHAT, rasters.square(3))
    faint = (thin > 0.7 * noise) & (depth < 0.5)
    candidates = _candidates(faint, 0.4)[:140]
    lines = [line for line in candidates if _is_printed(line, depth, noise, sheet)]
    if len(lines) > 8:
        return _without_ruling(depth, lines, _candidates(faint, 0.2)[:280], noise, sheet)
    printed = np.zeros_like(depth)
    lone = [line for line in lines if _is_edge_or_fold(line, depth, sheet)]
    for level, line in sorted((_level(line, depth, sheet), line) for line in lone):
        cv2.line(printed, line[:2], line[2:], (1.35 * level + noise,), 4)
    return np.asarray(depth * (depth > printed))


def _without_ruling(
    depth: Pixels, rules: list[Line], candidates: list[Line], noise: float, sheet: Mask
) -> Pixels:
    """Takes out these rules, and those between them that the drawing partly hides."""
    usual = float(np.median([_level(line, depth, sheet) for line in rules]))
    painted = cv2.morphologyEx(depth, cv2.MORPH_OPEN, rasters.square(2)) > noise
    open_paper = sheet & ~painted
    hidden = [
        line
        for line in candidates
        if _runs_with(line, rules) and _stands_out(line, depth, noise, open_paper)
    ]
    traces = {line: trace(line, depth, sheet, 1.6 * usual) for line in rules + hidden}
    usual_weight = float(np.median([np.median(traces[line].weights) for line in rules]))
    lying, standing = np.zeros_like(depth), np.zeros_like(depth)
    for line, traced in traces.items():
        alike = lying if abs(line[2] - line[0]) > abs(line[3] - line[1]) else standing
        np.maximum(alike, traced.drawn(depth.shape, usual_weight), out=alike)
    ruling = lying + standing  # where two rules cross, they are darker than either
    unruled = depth - ruling
    painted = cv2.morphologyEx(unruled, cv2.MORPH_OPEN, rasters.square(2)) > noise
    printed = 1.4 * ruling + noise * (ruling > 0.2 * noise)
    remainder = np.clip(unruled, 0, 0.5 * noise)  # too faint to make a mark
    return np.where((depth > printed) | painted, depth, remainder)


def _level(line: Line, depth: Pixels, sheet: Mask) -> float:
    return float(np.percentile(_along(line, depth, sheet), 60))


def _runs_with(line: Line, rules: list[Line]) -> bool:
    """Whether it is nearly parallel to several rules. Perspective fans them out a little."""
    ends = np.array([line, *rules])
    turns = np.arctan2(ends[:, 3] - ends[:, 1], ends[:, 2] - ends[:, 0])
    return bool((np.abs(np.sin(turns[1:] - turns[0])) < 0.05).sum() >= 2)


def _stands_out(line: Line, depth: Pixels, noise: float, paper: Mask) -> bool:
    """Whether a line shows along much of the paper, and not beside it."""
    on, *beside = (_along(line, depth, paper, aside) > 0.6 * noise for aside in (0, -4, 4))
    if min(len(each) for each in (on, *beside)) < 30:
        return False
    return bool(on.mean() > 0.3 + min(side.mean() for side in beside))


def _candidates(faint: Mask, length: float) -> list[Line]:
    """Straight lines through many faint pixels, each reaching right across the picture."""
    votes = max(30, round(length * min(faint.shape)))
    found = cv2.HoughLines(faint.view(np.uint8), 1, np.pi / 540, votes)
    lines: list[Line] = []
    seen: set[tuple[int, int]] = set()
    height, width = faint.shape
    for offset, angle in [] if found is None else found[:4000, 0].tolist():
        cos, sin = np.cos(angle), np.sin(angle)
        away = offset - cos * width / 2 - sin * height / 2
        place, turn = round(away / 2), round(angle * 30)
        if (place, turn) in seen:
            continue
        seen |= {(place + a, turn + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
        x, y, reach = width / 2 + cos * away, height / 2 + sin * away, (width + height) / 2
        ends = x - sin * reach, y + cos * reach, x + sin * reach, y - cos * reach
        lines.append((round(ends[0]), round(ends[1]), round(ends[2]), round(ends[3])))
    return lines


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
