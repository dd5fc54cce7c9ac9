"""Which plain patches are parts of one sheet, though shadows and paint part them."""

import numpy as np

from . import rasters
from .rasters import Mask, Patches, Pixels
from .shadows import fades_into, same_stuff
from .sheet import hull_of, rim_of
from .survey import SURVEY_SIZE, Survey


def joined(patches: Patches, main: int, alike: Mask, bright: Mask, survey: Survey) -> Mask:
    """The main patch with those of a fitting colour that also lie where paper would."""
    paper = patches.labels == main
    inner = np.zeros_like(alike)
    shaded = False
    # The shaded part of the sheet must be in before the shaded table behind it is judged.
    contacts = patches.overlap(rasters.grown(paper, 6))
    waiting = sorted(np.flatnonzero(alike), key=lambda n: (-contacts[n], -patches.areas[n]))
    while waiting:
        left = []
        for number in waiting:
            patch = patches.labels == number
            if (patch & hull_of(paper)).sum() > 0.9 * patch.sum():
                inner[number] = True
            elif fades_into(paper, patch, survey) or (
                _continues(paper, patch, wary=shaded and not bright[number])
                and same_stuff(paper, patch, survey)
            ):
                paper |= patch
                shaded |= not bright[number]
            else:
                left.append(number)
        # A figure that reaches the edges parts the sheet, and each part may lead on to more.
        beyond = [n for n in left if _lies_beyond_paint(paper, patches.labels == n, survey)]
        paper |= np.isin(patches.labels, beyond)
        waiting = [number for number in left if beyond and number not in beyond]
    # A shadow comes in from outside, whereas grey paint is surrounded by paper.
    reaches_out = patches.overlap(rim_of(paper)) > 12
    return np.asarray(paper | patches.where(inner & (reaches_out | bright)))


def _lies_beyond_paint(paper: Mask, patch: Mask, survey: Survey) -> bool:
    """Whether a patch is the same paper on the far side of a figure, and not across the table."""
    if (rasters.grown(patch, 3) & paper).sum() > SURVEY_SIZE / 8:
        return False
    colours = np.percentile(survey.logs[patch], (50, 90), axis=0)  # it may be mostly in shadow
    if all(_share_alike(survey.logs[paper], colour, 0.11) < 0.05 for colour in colours):
        return False
    both = hull_of(paper | patch)
    between = rasters.worn(both & ~paper & ~patch, 2) & ~hull_of(paper)
    outside = rasters.grown(both, 12) & ~rasters.grown(both, 3)
    if not between.any() or outside.sum() < SURVEY_SIZE:
        return True
    # Between the sheet and a white mug or a second sheet lies what lies round them.
    return _share_alike(survey.logs[between], np.median(survey.logs[outside], axis=0), 0.4) < 0.3


def _share_alike(logs: Pixels, colour: Pixels, light: float) -> float:
    """How many pixels have this colour, give or take so much light."""
    steps = logs - colour
    same_tint = rasters.strongest(steps) - rasters.weakest(steps) < 0.4 * light
    return float((same_tint & (np.abs(rasters.average(steps)) < light)).mean())


def _continues(paper: Mask, patch: Mask, *, wary: bool) -> bool:
    """Whether a patch beside the paper is more of the sheet, and not the table."""
    if not (rasters.grown(patch, 24) & paper).any():
        return False
    # The table wraps round the sheet and meets it, whereas a painted outline keeps papers apart.
    meets = (rasters.grown(patch, 4) & paper).sum() > SURVEY_SIZE / 3
    wrapped = (hull_of(patch) & paper).sum()
    if meets and wrapped > (0.3 * patch.sum() if wary else 0.85 * paper.sum()):
        return False
    # A sheet is convex, so a further piece of it brings little else into the hull.
    added = hull_of(paper | patch) & ~hull_of(paper)
    covered = rasters.filled(rasters.grown(patch | paper, 4))
    if not meets:
        covered |= hull_of(patch)
    return bool((added & covered).sum() > 0.7 * added.sum())
