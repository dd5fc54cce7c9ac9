"""The whole drawing on white paper, which every other way falls back to."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from lokogen.deck.model import Fit
from lokogen.pictures.cutout.brightening import restored
from lokogen.pictures.cutout.lighting import find_lighting
from lokogen.pictures.cutout.sheet import find_sheet
from lokogen.pictures.cutout.whitening import whitened
from printouts import darkest
from sketches import photographed, sketch, under_a_phone


def assert_whole_and_white(drawn, kept=0.95):
    rgb = np.asarray(drawn.image)
    levels = darkest(restored(rgb, find_sheet(rgb, find_lighting(rgb))))
    assert cv2.dilate(np.uint8(levels < 240), np.ones((5, 5)))[drawn.ink].mean() > kept
    bare = cv2.dilate(np.uint8(drawn.ink), np.ones((15, 15))) == 0
    assert (levels[bare] < 215).mean() < 0.03


@pytest.mark.parametrize("subject", ["meadow", "sunny_cat", "tree", "elephant"])
@pytest.mark.parametrize("tool", ["crayon", "pale crayon", "pencil", "paint"])
@pytest.mark.parametrize("shadow", ["soft", "hard"])
def test_grass_sky_sun_and_grey_paint_stay_and_the_shadow_goes(subject, tool, shadow):
    drawn = photographed(sketch(subject, tool), framing="close", shadow=shadow)
    is_pale_grey = (subject, tool) == ("elephant", "pale crayon")  # which comes out paler still
    assert_whole_and_white(drawn, 0.85 if is_pale_grey else 0.95)


@pytest.mark.parametrize("table", ["wood", "dark", "pale", "white"])
@pytest.mark.parametrize("framing", ["whole", "turned", "leaning", "one side"])
def test_the_table_goes(table, framing):
    assert_whole_and_white(photographed(sketch("house"), table, framing))


@pytest.mark.parametrize("tool", ["crayon", "paint"])
@pytest.mark.parametrize("table", ["wood", "dark"])
def test_a_strip_of_grass_or_sky_is_not_taken_for_the_table(tool, table):
    drawn = photographed(sketch("meadow", tool), table, "whole")
    rgb = np.asarray(drawn.image)
    area = np.uint8(find_sheet(rgb, find_lighting(rgb)).area)
    assert cv2.resize(area, drawn.image.size)[drawn.ink].mean() > 0.93


def test_the_shadow_of_the_phone_goes():
    photo = photographed(sketch("person", "felt pen"))
    assert_whole_and_white(under_a_phone(photo, (450, 360), 18))


def test_the_blank_margin_is_trimmed_and_no_more():
    drawn = photographed(sketch("elephant", "felt pen"), framing="close")
    sides = np.array(cv2.boundingRect(np.uint8(drawn.ink))[2:])
    assert whitened(drawn.image, Fit.PAPER).image.size / sides == pytest.approx(1.07, abs=0.06)


def test_ruling_and_a_margin_line_do_not_keep_a_drawing_small():
    ruled = Image.open(Path(__file__).parents[2] / "cases/drawings/ruled.jpg")
    assert whitened(ruled, Fit.PAPER).image.size / np.array((290, 450)) == pytest.approx(
        1.1, abs=0.1
    )
