"""Where the sheet lies in a picture, and which parts of it are bare."""

from dataclasses import dataclass

import cv2
import numpy as np

from . import rasters
from .backdrop import flat_backdrop
from .blank import blank_sheet
from .joining import joined
from .rasters import Mask, Patches, Pixels
from .shadows import grey_paint, stray_shadows
from .sheet import rim_of, sheet_round
from .survey import SURVEY_SIZE, Survey, could_be_shade, is_yellow


@dataclass(frozen=True)
class Paper:
    """A sheet, at the size of the picture that it was found in."""

    sheet: Mask
    blank: Pixels  # the colour of bare paper at each pixel, under the light that falls there
    seams: Mask  # the edges of hard shadows, and of a sheet on a table as plain as itself


def find_paper(rgb: Pixels) -> Paper:
    """The sheet and its lighting. A picture with no plain area is taken to be all sheet."""
    backdrop = flat_backdrop(rgb)
    if backdrop is not None and backdrop.min() > 235:
        # A scanner has evened the light already, so nothing here is a shadow or a table.
        everywhere = np.ones(rgb.shape[:2], bool)
        return Paper(everywhere, np.full_like(rgb, backdrop), ~everywhere)
    survey = Survey(rgb)
    open_paper, lit = _open_paper(survey)
    sheet = sheet_round(open_paper, could_be_shade(survey.logs - lit, 0.07), survey)
    if open_paper.any():
        open_paper &= ~grey_paint(open_paper, survey)
        open_paper |= stray_shadows(open_paper, survey)
    bare = _bare_paper(survey, open_paper, lit) & sheet
    seams = survey.steps & rasters.worn(bare, 1)
    return Paper(survey.enlarged(sheet, 250), blank_sheet(survey, bare), survey.enlarged(seams, 1))


def _open_paper(survey: Survey) -> tuple[Mask, Pixels]:
    """The wide stretches of paper, lit or shaded, and the colour of the lit ones."""
    logs, steps = survey.logs, survey.steps
    patches = Patches(~steps, connectivity=4)
    if patches.count < 2:
        return np.ones_like(steps), logs.mean(axis=(0, 1))
    colours = np.stack([patches.means(logs[..., channel]) for channel in range(3)], axis=-1)
    main = _likeliest_paper(patches, colours)
    paper = patches.labels == main
    lit = _lit_colour(logs[paper])
    smooth = patches.overlap(survey.as_smooth_as(paper)) > 0.35 * patches.areas
    alike = could_be_shade(colours - lit, 0.07) & smooth & (patches.areas > 0.004 * steps.size)
    bright = rasters.average(colours - colours[main]) > -0.06
    paper = joined(patches, main, alike, bright, survey)
    return paper & could_be_shade(logs - lit, 0.14), lit


def _likeliest_paper(patches: Patches, colours: Pixels) -> int:
    """The number of the patch that best combines being large, bright and central."""
    height, width = patches.labels.shape
    central = np.outer(np.hanning(height) + 0.1, np.hanning(width) + 0.1)
    brightness = np.exp(3 * (rasters.average(colours) - 5))
    return int(np.argmax(patches.means(central) * patches.areas * brightness))


def _lit_colour(samples: Pixels) -> Pixels:
    brightness = rasters.average(samples)
    return np.asarray(np.median(samples[brightness >= np.median(brightness)], axis=0), np.float32)


def _bare_paper(survey: Survey, open_paper: Mask, lit: Pixels) -> Mask:
    """The open paper less pale washes, plus the edges of shadows and whites inside the drawing."""
    logs, brightness = survey.logs, survey.brightness
    surely = open_paper & ~_washes(logs, open_paper, lit)
    if not surely.any():
        return np.ones_like(open_paper)
    expected = rasters.spread(logs, surely)
    difference = logs - expected
    same_tint = rasters.strongest(difference) - rasters.weakest(difference) < 0.04
    white = same_tint & (rasters.average(difference) > -0.03) & (rasters.average(difference) < 0.08)
    darkest_near = cv2.erode(np.where(surely, brightness, np.float32(9)), rasters.square(8))
    between = rasters.worn(rasters.grown(surely, 8), 7) & (brightness > darkest_near - 0.02)
    return np.asarray(surely | white | (between & could_be_shade(logs - lit, 0.05)))


def _washes(logs: Pixels, open_paper: Mask, lit: Pixels) -> Mask:
    """Pale colour that fades into the paper with no step: off-tint, and inland or a sun."""
    tinted = ~could_be_shade(logs - lit, 0.045) & open_paper
    patches = Patches(tinted)
    rim = rim_of(open_paper)
    inland = patches.overlap(rim) < 0.02 * patches.areas
    suns = patches.overlap(is_yellow(logs - lit, 0.06)) > 0.6 * patches.areas
    suns &= patches.lengths < 0.3 * SURVEY_SIZE
    return rasters.grown(patches.where(inland | suns), 2)
