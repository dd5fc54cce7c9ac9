"""Drawings as they are printed. The files are generated imitations of phone photos and scans."""

import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

import lokogen
from printouts import build_sheets
from sighting import MARKERS, coloured, fronts, markers_in, patches
from sketches import photographed, sketch, through_a_phone

CASES = Path(__file__).parents[2] / "cases/drawings"
PORTRAIT = Path(__file__).parents[2] / "samples/astronaut.jpg"


def wagons(path, count=1):
    return fronts(build_sheets(path, only=[f"red:1-{count}"], backs="none"))[:count]


@pytest.mark.parametrize("flag", ["--photos", "--drawings"])
def test_every_drawing_is_whole_and_on_white_paper_or_none(run, flag):
    shutil.copytree(CASES, "in")
    run("new", "new.yaml", flag, "in")
    found = lokogen.load("new.yaml").wagons
    assert len(found) == 11
    assert {(wagon.fit, wagon.zoom, wagon.focus) for wagon in found} == {
        ("cutout", None, None),
        ("paper", None, None),
    }
    fits = {Path(wagon.pictures[0].text).stem: wagon.fit for wagon in found}
    assert {fits[name] for name in ("scene", "flowers-on-grass", "tree-and-sun")} == {"paper"}
    assert [wagon.page for wagon in found if wagon.page] == [1, 2, 3]
    assert lokogen.check("new.yaml") == ()


@pytest.mark.parametrize("more", ["", "fit: paper", "fit: cutout", "fit: paper, caption: Ola"])
def test_what_is_drawn_in_the_corners_is_neither_cropped_nor_covered(deck, more):
    drawn = sketch("person").image
    for x, y in ((25, 25), (815, 25), (25, 575), (815, 575)):
        ImageDraw.Draw(drawn).circle((x, y), 30, MARKERS["cyan"])
    through_a_phone(np.random.default_rng(0), np.float32(drawn) * (0.7, 0.65, 0.55)).save("a.jpg")
    (tile,) = wagons(deck(f"wagons: [{{picture: a.jpg, {more}}}, cow]"))
    areas = [dot.sum() for dot in patches(coloured(tile, MARKERS["cyan"], 70))]
    assert len(areas) == 4
    assert min(areas) > 0.8 * max(areas)


@pytest.mark.parametrize("fit", ["paper", "cutout"])
@pytest.mark.parametrize("ink", ["full", "low", "grey", "outline"])
def test_a_sheet_with_nothing_on_it_is_no_error(deck, fit, ink):
    photographed(sketch("nothing")).image.save("a.jpg")
    sketch("meadow").image.save("b.jpg")
    path = deck(f"wagons: [{{picture: a.jpg, fit: {fit}}}, {{picture: b.jpg, fit: {fit}}}]")
    assert lokogen.build(path, ink=ink).problems == ()


def test_a_photo_among_drawings_is_left_a_photo(run):
    Path("in").mkdir()
    shutil.copy(PORTRAIT, "in/a.jpg")
    noise = np.random.default_rng(0).integers(0, 255, (30, 40, 3), np.uint8)
    Image.fromarray(cv2.resize(noise, (800, 600))).save("in/b.jpg")
    run("new", "new.yaml", "--drawings", "in")
    portrait, other = lokogen.load("new.yaml").wagons
    assert (portrait.view.is_drawing, bool(portrait.focus), other.fit) == (False, True, "whole")


def scan_pages(*names, thumbnail=False):
    first, *rest = (Image.new("RGB", (600, 400), MARKERS[name]) for name in names)
    if thumbnail:
        rest.insert(0, Image.new("RGB", (60, 40)))
        rest[0].encoderinfo = {"tiffinfo": {254: 1}}
    first.save("a.tif", save_all=True, append_images=rest)


@pytest.mark.parametrize("thumbnail", [False, True])
def test_each_page_of_a_tiff_is_a_picture_of_its_own(deck, thumbnail):
    scan_pages("cyan", "lime", "magenta", thumbnail=thumbnail)
    entries = ", ".join(f"{{picture: a.tif, page: {page}}}" for page in (3, 1, 2))
    tiles = wagons(deck(f"wagons: [{entries}]"), 3)
    assert [markers_in(tile) for tile in tiles] == [{"magenta"}, {"cyan"}, {"lime"}]


@pytest.mark.parametrize(("more", "code"), [("", "has-pages"), ("page: 3", "page-missing")])
def test_a_page_that_is_unseen_or_missing_is_named(deck, more, code):
    scan_pages("cyan", "lime")
    (problem,) = lokogen.check(deck(f"wagons: [{{picture: a.tif, {more}}}, cow]"))
    assert problem.code == f"picture-{code}"
