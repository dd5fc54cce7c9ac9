import colorsys

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from lokogen.drawings.cutout import cut_out
from sketches import (
    LAMP,
    RED,
    TOOLS,
    clip_art,
    held_down,
    on_a_pad,
    photographed,
    sketch,
    under_a_phone,
)


def assert_cut_well(drawn):
    """All of the drawing is opaque, and nothing is that lies well away from it."""
    result = cut_out(drawn.image)
    assert (result.mode, result.size) == ("RGBA", drawn.image.size)
    alpha = np.asarray(result)[..., 3]
    away = cv2.distanceTransform(np.uint8(~drawn.body), cv2.DIST_L2, 5)
    assert (alpha[drawn.body] == 255).mean() > 0.99
    assert (alpha[drawn.ink] == 255).mean() > 0.98
    assert (alpha[away > 0.05 * result.width] > 0).sum() < 0.01 * drawn.body.sum()
    return np.asarray(result)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_scan_keeps_the_hands_and_the_sun_and_loses_the_specks(tool):
    assert_cut_well(sketch("person", tool))


@pytest.mark.parametrize(
    ("subject", "tool", "table", "framing", "shadow"),
    [
        ("person", "crayon", "wood", "whole", "soft"),
        ("house", "pencil", "dark", "turned", "hard"),
        ("cat", "pale crayon", "wood", "leaning", "hard"),
        ("house", "felt pen", "checked", "turned", "soft"),
        ("cat", "paint", "pale", "whole", None),
        ("person", "pencil", "white", "whole", None),
        ("house", "crayon", "dark", "one side", "hard"),
        ("elephant", "paint", "wood", "close", "soft"),
        ("elephant", "paint", "wood", "whole", "hard"),
    ],
)
def test_a_phone_photo_loses_its_table_and_shadow(subject, tool, table, framing, shadow):
    assert_cut_well(photographed(sketch(subject, tool), table, framing, shadow=shadow))


@pytest.mark.parametrize(
    "paper", [{"ruling": "lined"}, {"ruling": "squared"}, {"paper": (250, 190, 205)}]
)
def test_ruled_and_coloured_paper_goes_too(paper):
    assert_cut_well(photographed(sketch(**paper), framing="leaning"))


@pytest.mark.parametrize("framing", ["whole", "leaning"])
def test_a_pale_table_that_a_shadow_joins_to_the_sheet_leaves_no_slivers(framing):
    assert_cut_well(photographed(sketch(tool="felt pen"), "pale", framing, shadow="soft", seed=4))


def assert_photo_cut_well(subject, tool, table, framing, shadow, seed):
    drawn = sketch(subject, tool, seed=seed)
    photo = photographed(drawn, table, framing, shadow=shadow, seed=seed)
    pixels = assert_cut_well(photo)
    shown = (pixels[..., :3].min(axis=-1) < 245) & (pixels[..., 3] > 0)
    count, marks = cv2.connectedComponents(np.uint8(photo.ink))
    for mark in (marks == number for number in range(1, count)):
        assert mark.sum() < 25 or shown[mark].mean() > 0.2, np.argwhere(mark)[0]


@pytest.mark.parametrize(
    ("subject", "tool", "framing", "shadow", "seed"),
    [
        ("house", "paint", "turned", "hard", 5016),
        ("cat", "felt pen", "leaning", "hard", 5144),
        ("person", "pale crayon", "one side", None, 5018),
        ("elephant", "felt pen", "one side", "soft", 5349),
    ],
)
def test_a_pale_table_is_not_paper_in_a_shadow(subject, tool, framing, shadow, seed):
    assert_photo_cut_well(subject, tool, "pale", framing, shadow, seed)


@pytest.mark.parametrize(
    ("subject", "tool", "middle", "softness"),
    [
        ("person", "paint", (450, 360), 4),
        ("person", "felt pen", (450, 360), 18),
        ("house", "paint", (540, 350), 9),
        ("cat", "crayon", (560, 400), 9),
    ],
)
def test_the_shadow_of_the_phone_goes_where_the_drawing_cuts_it_off_from_the_arm(
    subject, tool, middle, softness
):
    drawn = under_a_phone(photographed(sketch(subject, tool)), middle, softness)
    pixels = assert_cut_well(drawn)
    bare = cv2.dilate(np.uint8(drawn.ink), np.ones((15, 15))) == 0
    assert (pixels[bare & (pixels[..., 3] > 0), :3].min(axis=-1) < 215).mean() < 0.02


@pytest.mark.parametrize(
    ("table", "framing", "seed"),
    [("wood", "close", 31009), ("checked", "leaning", 31055), ("wood", "leaning", 31091)],
)
def test_grey_paint_as_dark_as_the_shadow_that_crosses_it_stays(table, framing, seed):
    assert_photo_cut_well("elephant", "paint", table, framing, "hard", seed)


@pytest.mark.parametrize("seed", range(6))
def test_a_hard_shadow_leaves_no_more_than_a_faint_glow_in_solid_colour(seed):
    shaded, lit = (
        photographed(sketch("kite", "paint"), shadow=shadow, seed=seed) for shadow in ("hard", None)
    )
    inside = cv2.erode(np.uint8(lit.body), np.ones((41, 41))) > 0
    greens = [np.float32(cut_out(each.image).getchannel("G"))[inside] for each in (shaded, lit)]
    assert np.abs(greens[0] - greens[1]).mean() < 20


@pytest.mark.parametrize("seed", [32193, 32247])
def test_the_palest_grey_crayon_is_not_taken_for_shade(seed):
    drawn = sketch("elephant", "pale crayon", seed=seed)
    photo = photographed(drawn, "pale", "leaning", (1, 1, 1), "hard", seed)
    assert (assert_cut_well(photo)[photo.ink, 0] < 240).mean() > 0.7


@pytest.mark.parametrize(
    ("tool", "table", "framing", "lamp", "seed"),
    [("crayon", "pale", "leaning", LAMP, 40004), ("paint", "dark", "whole", (1, 1, 1), 40016)],
)
def test_a_house_from_grass_to_sky_keeps_its_shaded_half(tool, table, framing, lamp, seed):
    house, meadow = (
        photographed(sketch(subject, tool, seed), table, framing, lamp, "hard", seed)
        for subject in ("house", "meadow")
    )
    assert (np.asarray(cut_out(meadow.image))[house.body, 3] == 255).mean() > 0.99


@pytest.mark.parametrize("ruling", ["lined", "squared"])
def test_ruling_leaves_no_white_stripes_in_paint(ruling):
    drawn = photographed(sketch("cat", "paint", ruling=ruling), framing="leaning")
    painted = cv2.erode(np.uint8(drawn.ink), np.ones((9, 9))) > 0
    assert (assert_cut_well(drawn)[painted, 2] > 220).mean() < 0.01


@pytest.mark.parametrize(
    ("tool", "ruling", "table", "framing", "lamp", "shadow", "seed"),
    [
        ("pale crayon", "lined", "wood", "whole", LAMP, None, 1060),
        ("pale crayon", "squared", "dark", "turned", (1, 1, 1), None, 1111),
        ("pencil", "squared", "checked", "turned", LAMP, "hard", 1147),
    ],
)
def test_a_faint_wall_that_runs_along_a_rule_stays(
    tool, ruling, table, framing, lamp, shadow, seed
):
    drawn = sketch("house", tool, seed, ruling=ruling)
    assert_cut_well(photographed(drawn, table, framing, lamp, shadow, seed))


@pytest.mark.parametrize("ruling", ["lined", "squared"])
@pytest.mark.parametrize("framing", ["whole", "leaning"])
def test_the_palest_colouring_on_ruled_paper_stays_in_one_piece(ruling, framing):
    drawn = sketch("elephant", "pale crayon", 1023, ruling=ruling)
    photo = photographed(drawn, "dark", framing, (1, 1, 1), seed=1023)
    kept = np.asarray(cut_out(photo.image))[..., 3] == 255
    assert kept[photo.body].mean() > 0.95
    assert cv2.connectedComponents(np.uint8(kept))[0] == 2


@pytest.mark.parametrize("tool", ["crayon", "felt pen", "pencil", "paint"])
def test_the_soft_rules_and_the_margin_of_a_pad_go(tool):
    assert_cut_well(photographed(on_a_pad(sketch("house", tool))))


@pytest.mark.parametrize("framing", ["close", "whole", "turned", "one side"])
@pytest.mark.parametrize("shadow", [None, "soft", "hard"])
def test_a_figure_that_parts_the_sheet_keeps_both_its_halves(framing, shadow):
    drawn = photographed(sketch("tree", "paint"), "dark", framing, shadow=shadow)
    assert (np.asarray(cut_out(drawn.image))[drawn.body, 3] == 255).mean() > 0.98


@pytest.mark.parametrize("table", ["wood", "dark", "checked"])
def test_a_white_mug_beside_the_sheet_is_no_part_of_it(table):
    drawn = photographed(sketch("cat"), table, "leaning")
    paper = drawn.image.getpixel((150, 560))
    ImageDraw.Draw(drawn.image).ellipse((10, 10, 120, 120), paper)
    assert_cut_well(drawn)


@pytest.mark.parametrize("tool", TOOLS)
def test_an_outline_that_is_wide_open_stays_white_inside(tool):
    assert_cut_well(sketch("balloon", tool))


def test_the_white_does_not_bulge_out_of_a_wide_gap():
    picture = Image.new("RGB", (840, 600), "white")
    corners = [(355, 550), (150, 550), (150, 50), (650, 50), (650, 550), (445, 550)]
    ImageDraw.Draw(picture).line(corners, RED, 5)
    result = cut_out(Image.fromarray(np.minimum(picture, sketch("nothing").image)))
    assert result.getpixel((400, 300))[3] == 255
    assert result.getpixel((400, 568))[3] == 0


def test_the_short_rules_at_the_far_end_of_a_sheet_go():
    assert_cut_well(photographed(sketch(ruling="lined"), "white", "leaning", (1, 1, 1)))


@pytest.mark.parametrize("skin", [(225, 170, 140), (120, 75, 50)])
@pytest.mark.parametrize(
    ("table", "framing"), [("wood", "whole"), ("white", "whole"), ("dark", "close")]
)
def test_a_thumb_that_holds_the_sheet_goes(skin, table, framing):
    assert_cut_well(held_down(photographed(sketch("house"), table, framing), skin))


def test_pale_colour_beside_a_shadow_stays():
    assert_photo_cut_well("cat", "pale crayon", "wood", "leaning", "hard", 5335)


def test_bits_of_the_edge_of_a_sheet_on_a_white_table_go():
    assert_photo_cut_well("house", "crayon", "white", "turned", None, 5532)


@pytest.mark.parametrize(
    "photo",
    [
        ("person", "pencil", "wood", "one side", None, 7361),
        ("cat", "pencil", "dark", "close", None, 7643),
    ],
)
def test_a_head_that_is_not_closed_has_no_hole_round_its_eyes(photo):
    assert_photo_cut_well(*photo)


@pytest.mark.parametrize(
    "photo",
    [
        ("person", "pencil", "wood", "whole", "hard", 7183),
        ("person", "pale crayon", "dark", "close", "soft", 7314),
        ("cat", "pale crayon", "white", "close", None, 7467),
    ],
)
def test_a_faint_eye_is_neither_a_speck_nor_the_edge_of_a_shadow(photo):
    assert_photo_cut_well(*photo)


def test_a_pale_sun_in_the_corner_is_no_sliver():
    assert_cut_well(photographed(sketch(tool="pale crayon", seed=239), "dark", "leaning", seed=239))


@pytest.mark.parametrize(
    ("tool", "table", "framing", "shadow", "seed"),
    [
        ("crayon", "wood", "whole", None, 21020),
        ("paint", "dark", "leaning", "soft", 21027),
        ("felt pen", "checked", "close", None, 21026),
        ("crayon", "white", "close", None, 40040),
        ("paint", "checked", "turned", "hard", 40096),
    ],
)
def test_a_sun_that_fills_a_corner_stays(tool, table, framing, shadow, seed):
    drawn = sketch("sunny_cat", tool, seed=seed)
    assert_cut_well(photographed(drawn, table, framing, shadow=shadow, seed=seed))


def test_a_strip_of_tablecloth_is_no_corner():
    assert_photo_cut_well("person", "felt pen", "checked", "leaning", "soft", 9530)


def test_a_thumb_on_a_corner_is_no_sun():
    drawn = photographed(sketch("cat"), "dark")
    ImageDraw.Draw(drawn.image).line([(790, 575), (950, 735)], (190, 120, 75), 85)
    assert_cut_well(drawn)


@pytest.mark.parametrize("table", [(30, 26, 20), (130, 80, 35), (185, 145, 85)])
def test_the_table_in_a_corner_of_the_picture_is_no_sun(table):
    drawn = photographed(sketch("cat"), framing="close")
    ImageDraw.Draw(drawn.image).polygon([(900, 0), (760, 0), (900, 130)], table)
    assert_cut_well(drawn)


def test_the_edge_of_the_sheet_closes_an_outline():
    assert_cut_well(sketch("tower"))


def test_lamplight_and_shadow_leave_the_colours():
    drawn = photographed(sketch("house", "paint"), shadow="soft")
    pixels = assert_cut_well(drawn)[..., :3]
    inside = drawn.body & (cv2.dilate(np.uint8(drawn.ink), np.ones((15, 15))) == 0)
    assert np.percentile(pixels[inside], 5) > 245
    assert np.abs(np.median(pixels[190:255, 290:430], axis=(0, 1)) - RED).max() < 30


def test_pencil_still_reads_when_printed_small():
    drawn = sketch("person", "pencil")
    before, after = (
        np.percentile(image.convert("L").reduce(2), 1)
        for image in (drawn.image, cut_out(drawn.image))
    )
    assert after < before - 60


def test_pale_crayon_gets_stronger_in_the_same_hue():
    drawn = sketch("house", "pale crayon", paper=(250, 250, 250))
    roof = np.s_[200:250, 320:400, :3]
    before, after = (
        colorsys.rgb_to_hsv(*np.asarray(image)[roof].mean(axis=(0, 1)))
        for image in (drawn.image, cut_out(drawn.image))
    )
    assert abs((after[0] - before[0] + 0.5) % 1 - 0.5) < 0.02
    assert after[1] > 1.3 * before[1]


def test_the_rim_is_narrow_and_white():
    drawn = sketch("elephant", "paint")
    pixels = assert_cut_well(drawn)
    away = cv2.distanceTransform(np.uint8(~drawn.body), cv2.DIST_L2, 5)
    assert np.percentile(pixels[(away > 4) & (away < 7)], 5) == 255
    assert (pixels[..., 3][(away > 16) & (away < 20)] == 0).mean() > 0.9


@pytest.mark.parametrize("backdrop", ["white", "navy", "gold"])
def test_clip_art_keeps_its_colours_and_its_white(backdrop):
    pixels = assert_cut_well(clip_art(backdrop))
    assert pixels[400, 300].tolist() == [90, 170, 230, 255]
    assert pixels[200, 300].tolist() == [255, 255, 255, 255]


def test_an_empty_sheet_gives_nothing():
    empty = sketch("nothing")
    for image in (empty.image, photographed(empty, shadow="hard").image):
        assert cut_out(image).getbbox() is None


@pytest.mark.parametrize("size", [(1, 1), (1400, 3), (20, 700), (300, 200)])
@pytest.mark.parametrize("colour", ["white", "black"])
def test_one_flat_colour_gives_nothing(size, colour):
    result = cut_out(Image.new("RGB", size, colour))
    assert (result.size, result.getbbox()) == (size, None)


def test_the_same_picture_gives_the_same_bytes():
    image = photographed(sketch(), shadow="hard").image
    assert cut_out(image).tobytes() == cut_out(image).tobytes()
