import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from lokogen.drawings.recognition import Sort, recognise
from sketches import (
    TOOLS,
    as_image,
    clip_art,
    clouds,
    on_a_wall,
    photographed,
    pressed_unevenly,
    sketch,
    table_top,
    through_a_phone,
    white_animal,
    white_scene,
)


def sort_of(image):
    return recognise(image).sort


def sort_of_small(image):
    return sort_of(ImageOps.contain(image, (480, 480)))


@pytest.mark.parametrize("tool", TOOLS)
def test_a_drawing_is_recognised_scanned_or_photographed(tool):
    drawn = sketch("person", tool)
    assert sort_of_small(drawn.image) is Sort.DRAWING
    assert sort_of_small(photographed(drawn, shadow="soft").image) is Sort.DRAWING


@pytest.mark.parametrize(
    ("subject", "tool", "framing", "shadow"),
    [
        ("cat", "crayon", "close", "hard"),  # yellow that is brighter than the shaded paper
        ("kite", "felt pen", "close", None),
        ("kite", "paint", "close", None),  # a line as wide as a brush
        ("elephant", "paint", "whole", None),  # no stroke shows, but the sheet does
        ("elephant", "pale crayon", "leaning", None),
    ],
)
def test_a_drawing_that_is_coloured_in_is_recognised(subject, tool, framing, shadow):
    drawn = photographed(sketch(subject, tool), "dark", framing, shadow=shadow)
    assert sort_of_small(drawn.image) is Sort.DRAWING


@pytest.mark.parametrize("tool", ["crayon", "felt pen", "pencil"])
def test_grass_and_sky_may_run_off_the_sheet(tool):
    drawn = sketch("meadow", tool, seed=3)
    assert sort_of_small(drawn.image) is Sort.DRAWING
    for framing in ("close", "whole"):
        assert sort_of_small(photographed(drawn, framing=framing).image) is Sort.DRAWING


@pytest.mark.parametrize("floor", ["wood", "dark", "pale"])
@pytest.mark.parametrize("thing", ["person", "ball", "tree", "bush"])
def test_a_floor_under_a_white_wall_is_no_strip_of_grass(floor, thing):
    image = white_scene("wall", thing)
    image.paste(as_image(table_top(np.random.default_rng(0), floor, (480, 45))), (0, 315))
    assert sort_of(image) is Sort.PHOTO


@pytest.mark.parametrize(("shape", "sort"), [("rectangle", Sort.DRAWING), ("ellipse", Sort.PHOTO)])
def test_a_plate_is_no_sheet(shape, sort):
    rng = np.random.default_rng(0)
    image = as_image(table_top(rng, "wood", (480, 360)))
    pen = ImageDraw.Draw(image)
    getattr(pen, shape)((50, 20, 430, 340), (225, 225, 220))
    pen.ellipse((170, 110, 310, 250), (190, 120, 60))
    pen.line((240, 180, 360, 200), (120, 120, 120), 3)
    assert sort_of(through_a_phone(rng, np.asarray(image))) is sort


@pytest.mark.parametrize("framing", ["whole", "turned", "leaning"])
@pytest.mark.parametrize("shadow", [None, "soft", "hard"])
def test_the_faint_edges_of_a_sheet_on_a_white_table_tell_paint_from_a_thing(framing, shadow):
    drawn = photographed(sketch("elephant", "paint"), "white", framing, shadow=shadow)
    assert sort_of_small(drawn.image) is Sort.DRAWING


@pytest.mark.parametrize(
    "lines",
    [
        [(70, 360, 70, 20), (70, 20, 410, 20), (410, 20, 410, 360), (0, 335, 480, 335)],
        [(x, 0, x, 360) for x in (40, 440)] + [(0, y, 480, y) for y in (30, 330)],
    ],
    ids=["a door", "tiles"],
)
def test_lines_on_a_wall_are_no_sheet(lines):
    image = white_scene("wall", "ball")
    for line in lines:
        ImageDraw.Draw(image).line(line, (205, 208, 214), 2)
    assert sort_of(image) is Sort.PHOTO


@pytest.mark.parametrize("tool", ["crayon", "felt pen", "paint"])
def test_the_sheet_may_be_a_small_part_of_the_photo(tool):
    rng = np.random.default_rng(0)
    desk = as_image(table_top(rng, "dark", (1600, 1200)))
    desk.paste(sketch("house", tool).image, (400, 300))
    assert sort_of_small(through_a_phone(rng, np.asarray(desk))) is Sort.DRAWING


def test_a_painted_house_between_grass_and_sky_is_recognised():
    drawn = photographed(sketch("meadow", "paint"), framing="close")
    assert sort_of_small(drawn.image) is Sort.DRAWING


def test_a_scan_with_pure_white_paper_is_still_a_drawing():
    assert sort_of_small(sketch(paper=(270, 270, 270)).image) is Sort.DRAWING


@pytest.mark.parametrize("ground", ["snow", "wall"])
@pytest.mark.parametrize("thing", [None, "person", "ball", "tree", "bush"])
def test_snow_and_white_walls_are_photos(ground, thing):
    assert sort_of(white_scene(ground, thing)) is Sort.PHOTO


@pytest.mark.parametrize("ground", ["snow", "wall"])
@pytest.mark.parametrize("seed", range(3))
def test_the_patches_of_a_white_animal_are_no_outline(ground, seed):
    assert sort_of(white_animal(ground, seed)) is Sort.PHOTO


@pytest.mark.parametrize("thing", ["clock", "frame", "bicycle"])
@pytest.mark.parametrize("seed", range(3))
def test_lines_that_nobody_drew_are_no_drawing(thing, seed):
    assert sort_of(on_a_wall(thing, seed)) is Sort.PHOTO


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("subject", ["person", "house"])
def test_a_hand_need_not_press_evenly(subject, tool):
    drawn = photographed(pressed_unevenly(sketch(subject, tool)), framing="close")
    assert sort_of_small(drawn.image) is Sort.DRAWING


@pytest.mark.parametrize("backdrop", ["white", "navy", "gold"])
def test_clip_art_is_recognised_on_any_colour(backdrop):
    assert sort_of_small(clip_art(backdrop).image) is Sort.CLIP_ART


@pytest.mark.parametrize("margin", [0, 4, 40])
def test_a_photo_stays_one_within_a_white_margin(margin):
    rng = np.random.default_rng(0)
    photo = as_image(np.dstack([120 + 40 * clouds(rng, 12, (400, 300)) for _ in range(3)]))
    assert sort_of(ImageOps.expand(photo, margin, "white")) is Sort.PHOTO


@pytest.mark.parametrize("size", [(1, 1), (480, 2), (480, 360)])
def test_a_blank_picture_is_left_as_a_photo(size):
    assert sort_of(Image.new("RGB", size, "white")) is Sort.PHOTO
