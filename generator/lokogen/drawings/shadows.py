"""Tells a shadow from grey paint, where their colours are alike."""

import numpy as np

from . import rasters
from .rasters import Mask, Patches, Pixels
from .sheet import hull_of, rim_of
from .survey import SURVEY_SIZE, Survey, could_be_shade


def fades_into(paper: Mask, patch: Mask, survey: Survey) -> bool:
    """Whether only the soft edge of a shadow parts the two. The edge of a sheet is crisp."""
    meeting = rasters.grown(paper, 5) & rasters.grown(patch, 5)
    soft = meeting & ~rasters.grown(survey.crisp, 3)
    if soft.sum() < max(SURVEY_SIZE / 4, 0.6 * meeting.sum()):
        return False
    step = _step(paper, patch, soft, survey)
    return bool(abs(step.mean()) > 0.2 and could_be_shade(-np.sign(step.mean()) * step, 0.04))


def same_stuff(paper: Mask, patch: Mask, survey: Survey) -> bool:
    """Whether light explains the step where the two meet.

    A pale table in a shadow has the colour of paper in a deeper one, but not that of the paper
    right beside it.
    """
    meeting = rasters.grown(paper, 4) & rasters.grown(patch, 4)
    if meeting.sum() < SURVEY_SIZE / 8:
        return True
    step = _step(paper, patch, meeting, survey)
    return bool(could_be_shade(step, 0.04) or could_be_shade(-step, 0.04))


def _step(paper: Mask, patch: Mask, meeting: Mask, survey: Survey) -> Pixels:
    """How the colour changes from the paper to the patch, where they meet."""
    here, there = (rasters.spread(survey.logs, side)[meeting] for side in (paper, patch))
    return np.asarray(np.median(there - here, axis=0))


def stray_shadows(paper: Mask, survey: Survey) -> Mask:
    """The parts of a shadow that the drawing cuts off from the rest, as it does with a phone's."""
    logs, brightness, smooth = survey.logs, survey.brightness, survey.as_smooth_as(paper)
    lit = paper & (brightness > np.percentile(brightness[paper], 85) - 0.17)
    loss = logs - rasters.spread(logs, lit)
    darker = -rasters.average(loss)
    walls, hull = rasters.grown(survey.crisp, 1), hull_of(paper)
    incoming = rim_of(paper) & hull & smooth & (darker > 0.15)
    incoming &= rasters.worn(could_be_shade(loss, 0.05) & ~walls, 1)
    if incoming.sum() < 15:
        return np.zeros_like(paper)
    colour = np.median(loss[incoming] / darker[incoming, None], axis=0)
    alike = rasters.strongest(np.abs(loss - darker[..., None] * colour)) < 0.035
    alike &= darker < np.percentile(darker[incoming], 75) + 0.15
    # The edge of a shadow that is known already would lead into any grey paint that it crosses.
    known = rasters.grown(paper & (darker > 0.2), 5)
    pieces = Patches(alike & ~walls & ~paper & ~known & hull, connectivity=4)
    soft = pieces.overlap(rasters.grown(lit, 1) & survey.steps)
    hard = pieces.overlap(rasters.grown(walls & rasters.grown(lit, 3), 1))
    return pieces.where((soft > 3 + 1.5 * hard) & (pieces.overlap(smooth) > 0.35 * pieces.areas))


def grey_paint(paper: Mask, survey: Survey) -> Mask:
    """Dark lobes that hang on the paper by a neck: paint as dark as the shadow that it touches."""
    brightness = survey.brightness
    dark = brightness < np.percentile(brightness[paper], 95) - 0.25
    rim = rim_of(paper)
    walls = Patches(~paper)
    # Blotches in the paint are no part of its outline.
    solid = ~walls.where(walls.lengths > SURVEY_SIZE / 8)
    inset, from_rim = rasters.distance_to(~solid), rasters.distance_to(rim)
    paint = np.zeros_like(paper)
    for neck in (3, 5, 8, 12, 17):
        cores = Patches(inset > neck)
        lobes = (
            (cores.overlap(inset > 1.5 * neck + 3) > 0)
            & (cores.overlap(from_rim <= neck + 2) == 0)
            & (cores.overlap(dark) > 0.95 * cores.areas)
        )
        for number in np.flatnonzero(lobes):
            core = cores.labels == number
            lobe = _nearer(core, (inset > neck) & ~core | rim, solid)
            # Shaded paper between two legs is such a lobe too, but little lit paper lies round it.
            around = rasters.grown(lobe, 6) & ~rasters.grown(lobe, 4)
            lighter = brightness[around] > np.median(brightness[core]) + 0.2
            if lighter.sum() > 0.42 * around.sum():
                paint |= lobe
    return paint


def _nearer(ours: Mask, theirs: Mask, within: Mask) -> Mask:
    """All that a flood from `ours` reaches before one from `theirs` does."""
    while (front := rasters.grown(ours, 1) & within & ~ours & ~theirs).any():
        ours = ours | front
        theirs = theirs | (rasters.grown(theirs, 1) & within & ~ours)
    return ours
