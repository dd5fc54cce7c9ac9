"""Where the sheet lies in a picture, and how it would look with nothing drawn on it.

Light multiplies colours, so the comparisons here are of logarithms: a shadow lowers all three
channels by about the same step, and paint lowers them by different steps.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from . import rasters
from .backdrop import flat_backdrop
from .rasters import Mask, Patches, Pixels
from .sheet import hull_of, rim_of, sheet_round

SURVEY_SIZE = 240
DEEPEST_SHADOW = 1.25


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
    unlined = _without_lines(rgb)
    small = rasters.shrunk(unlined, SURVEY_SIZE)
    logs = np.log(small.astype(np.float32) + 6)
    steps = _steps(logs)
    open_paper, lit = _open_paper(logs, steps, _roughness(rgb, small))
    sheet = sheet_round(open_paper, _could_be_shade(logs - lit, 0.07), logs)
    bare = _bare_paper(logs, open_paper, lit) & sheet
    seams = steps & rasters.worn(bare, 1)
    return Paper(_enlarged(sheet, rgb, 250), _blank(unlined, small, bare), _enlarged(seams, rgb, 1))


def _enlarged(mask: Mask, like: Pixels, level: int) -> Mask:
    return rasters.stretched(mask.view(np.uint8) * np.uint8(255), like) >= level


def _without_lines(rgb: Pixels) -> Pixels:
    """Closing wipes out strokes, yet leaves the edge of a shadow exactly where it is."""
    radius = max(2, round(max(rgb.shape) / 100))
    return cv2.morphologyEx(cv2.blur(rgb, (3, 3)), cv2.MORPH_CLOSE, rasters.square(radius))


def _roughness(rgb: Pixels, unlined: Pixels) -> Pixels:
    """How much darker than its surroundings each pixel is."""
    actual = rasters.stretched(cv2.blur(rgb, (3, 3)), unlined).astype(np.float32)
    return rasters.average((unlined - actual) / np.sqrt(unlined.astype(np.float32) + 20))


def _steps(logs: Pixels) -> Mask:
    """Where brightness or colour changes too quickly for it to be lighting on one surface."""
    brightness = rasters.average(logs)
    tint = logs - rasters.thrice(brightness)
    brighter = cv2.morphologyEx(brightness, cv2.MORPH_GRADIENT, rasters.square(1))
    other = rasters.strongest(cv2.morphologyEx(tint, cv2.MORPH_GRADIENT, rasters.square(1)))
    steps = (brighter > 0.055) | (other > 0.035)
    # Where a shadow crosses an outline, a pinhole would join the paint to the shaded paper.
    return rasters.worn(rasters.grown(steps, 1), 1)


def _could_be_shade(difference: Pixels, slack: float) -> Mask:
    """Whether less light explains this difference from lit paper.

    A shadow may be bluer or warmer than the lamp, the more so the deeper it is.
    """
    darker = -rasters.average(difference)
    tint = rasters.strongest(difference) - rasters.weakest(difference)
    return np.asarray((tint < slack + 0.36 * np.maximum(darker, 0)) & (darker < DEEPEST_SHADOW))


def _open_paper(logs: Pixels, steps: Mask, roughness: Pixels) -> tuple[Mask, Pixels]:
    """The wide stretches of paper, lit or shaded, and the colour of the lit ones."""
    patches = Patches(~steps, connectivity=4)
    if patches.count < 2:
        return np.ones_like(steps), logs.mean(axis=(0, 1))
    colours = np.stack([patches.means(logs[..., channel]) for channel in range(3)], axis=-1)
    main = _likeliest_paper(patches, colours)
    paper = patches.labels == main
    lit = _lit_colour(logs[paper])
    grain = np.median(roughness[paper])
    smooth = patches.overlap(roughness < 1.35 * grain + 0.04) > 0.35 * patches.areas
    alike = _could_be_shade(colours - lit, 0.07) & smooth & (patches.areas > 0.004 * steps.size)
    bright = rasters.average(colours - colours[main]) > -0.06
    paper = _joined(patches, main, alike, bright, logs)
    return paper & _could_be_shade(logs - lit, 0.14), lit


def _joined(patches: Patches, main: int, alike: Mask, bright: Mask, logs: Pixels) -> Mask:
    """The main patch with those of a fitting colour that also lie where paper would."""
    paper = patches.labels == main
    inner = np.zeros_like(alike)
    shaded = False
    # The shaded part of the sheet must be in before the shaded table behind it is judged.
    contacts = patches.overlap(rasters.grown(paper, 6))
    for number in sorted(np.flatnonzero(alike), key=lambda n: (-contacts[n], -patches.areas[n])):
        patch = patches.labels == number
        if (patch & hull_of(paper)).sum() > 0.9 * patch.sum():
            inner[number] = True
        elif _continues(paper, patch, wary=shaded and not bright[number]) and _same_stuff(
            paper, patch, logs
        ):
            paper |= patch
            shaded |= not bright[number]
    # A shadow comes in from outside, whereas grey paint is surrounded by paper.
    reaches_out = patches.overlap(rim_of(paper)) > 12
    return np.asarray(paper | patches.where(inner & (reaches_out | bright)))


def _likeliest_paper(patches: Patches, colours: Pixels) -> int:
    """The number of the patch that best combines being large, bright and central."""
    height, width = patches.labels.shape
    central = np.outer(np.hanning(height) + 0.1, np.hanning(width) + 0.1)
    brightness = np.exp(3 * (rasters.average(colours) - 5))
    return int(np.argmax(patches.means(central) * patches.areas * brightness))


def _lit_colour(samples: Pixels) -> Pixels:
    brightness = rasters.average(samples)
    return np.asarray(np.median(samples[brightness >= np.median(brightness)], axis=0), np.float32)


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


def _same_stuff(paper: Mask, patch: Mask, logs: Pixels) -> bool:
    """Whether light explains the step where the two meet.

    A pale table in a shadow has the colour of paper in a deeper one, but not that of the paper
    right beside it.
    """
    meeting = rasters.grown(paper, 4) & rasters.grown(patch, 4)
    if meeting.sum() < SURVEY_SIZE / 8:
        return True
    step = np.median((rasters.spread(logs, patch) - rasters.spread(logs, paper))[meeting], axis=0)
    return bool(_could_be_shade(step, 0.04) or _could_be_shade(-step, 0.04))


def _bare_paper(logs: Pixels, open_paper: Mask, lit: Pixels) -> Mask:
    """The open paper less pale washes, plus the edges of shadows and whites inside the drawing."""
    brightness = rasters.average(logs)
    surely = open_paper & ~_washes(logs, open_paper, lit)
    if not surely.any():
        return np.ones_like(open_paper)
    expected = rasters.spread(logs, surely)
    difference = logs - expected
    same_tint = rasters.strongest(difference) - rasters.weakest(difference) < 0.04
    white = same_tint & (rasters.average(difference) > -0.03) & (rasters.average(difference) < 0.08)
    darkest_near = cv2.erode(np.where(surely, brightness, np.float32(9)), rasters.square(8))
    between = rasters.worn(rasters.grown(surely, 8), 7) & (brightness > darkest_near - 0.02)
    return np.asarray(surely | white | (between & _could_be_shade(logs - lit, 0.05)))


def _washes(logs: Pixels, open_paper: Mask, lit: Pixels) -> Mask:
    """Pale colour that fades into the paper with no step: off-tint, and away from the border."""
    tinted = ~_could_be_shade(logs - lit, 0.045) & open_paper
    patches = Patches(tinted)
    rim = rim_of(open_paper)
    return rasters.grown(patches.where(patches.overlap(rim) < 0.02 * patches.areas), 2)


def _blank(unlined: Pixels, small: Pixels, bare: Mask) -> Pixels:
    """The picture itself where it is bare, so that shadows stay sharp, and a guess elsewhere."""
    guess = rasters.spread(small.astype(np.float32), bare)
    # Beside a shadow the guess comes out too dark: paper is never darker than what is drawn on it.
    guess *= rasters.thrice(np.maximum(rasters.strongest(small / np.maximum(guess, 1)), 1))
    blank = rasters.stretched(cv2.convertScaleAbs(guess), unlined)
    return cv2.copyTo(unlined, _enlarged(bare, unlined, 200).view(np.uint8), blank)
