import shutil
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
import reportlab

import lokogen
from lokogen.deck.palette import NAMED_COLOURS
from lokogen.deck.themes import shipped_themes
from lokogen.pictures.library.pack import library_picture
from lokogen.tiles.load_layout import stow
from lokogen.tiles.measures import LOAD
from printouts import PER_MM, build_sheets, cut_out, darkest, difference, lightest, pixels, texts
from sighting import fronts


def test_every_front_of_the_classic_deck_is_distinct():
    tiles = fronts(build_sheets("lokomotywa"), 2)
    assert len(tiles) == 46
    assert min(difference(one, other) for one, other in combinations(tiles, 2)) > 3


@pytest.mark.parametrize("size", [30, 45, 70])
def test_rails_and_couplings_meet_at_the_cuts(size):
    built = build_sheets(
        "locomotive", tile_size=size, only=["red:locomotive,red:1-5"], backs="none"
    )
    for ahead, behind in pairwise(fronts(built)):
        leaving, arriving = (edge.max(axis=1) < 110 for edge in (ahead[:, -2], behind[:, 1]))
        assert (leaving != arriving).sum() <= 2
        assert np.count_nonzero(np.diff(leaving.astype(int)) == 1) == 2  # a coupling and a rail


@pytest.mark.parametrize("size", [30, 45])
@pytest.mark.parametrize("theme", shipped_themes())
def test_the_outer_2_mm_are_the_same_on_every_front(deck, theme, size):
    text = "wagons: [cow, fish, grandma, apple, piano, blank]\ncolours: [red, blue]\n"
    path = deck(f"{text}theme: {theme}\nlocomotives: [{{caption: Ola}}]")
    first, *others = fronts(build_sheets(path, tile_size=size, backs="none"))
    rim = np.ones(first.shape[:2], bool)
    rim[19:-19, 19:-19] = False
    rim[round(7 * size) : round(8.1 * size)] = False  # couplings
    for tile in others:
        assert np.abs(tile - first)[rim].max() < 40


def test_bleed_carries_the_rail_past_the_cut():
    built = build_sheets("farm", bleed=3, tile_size=45)
    spot = built.tiles[2]["front"]
    wide = cut_out(pixels(built.files["tiles"]), spot | {"size": 51}, -3, -3)
    assert wide[round((3 + 45 * 0.91) * PER_MM), 1:-1].max() < 110


@pytest.mark.parametrize("count", range(1, 13))
@pytest.mark.parametrize("id", ["cow", "giraffe", "red-apple", "crocodile"])
def test_loads_stay_in_the_hold_and_are_large(id, count):
    boxes = [box for _, box in stow([library_picture(id)] * count, LOAD).spots]
    assert len(boxes) == count
    hold = LOAD.grown(0.01)
    for box in boxes:
        assert hold.x <= box.x <= box.right <= hold.right
        assert hold.y <= box.y <= box.bottom <= hold.bottom
    assert max(box.bottom for box in boxes) == pytest.approx(LOAD.bottom)
    assert sum(box.width * box.height for box in boxes) > 0.3 * LOAD.width * LOAD.height


def test_low_ink_takes_at_most_half_the_ink():
    def ink(use):
        pages = pixels(build_sheets("lokomotywa", ink=use).files["tiles"], 6)
        return sum((255 - page.astype(int)).sum() for page in pages)

    assert ink("low") <= 0.5 * ink("full")


def test_grey_has_no_colour_and_trains_still_differ(deck):
    path = deck(f"colours: [{', '.join(NAMED_COLOURS)}]\nwagons: [cow, pig]")
    built = lokogen.build(path, ink="grey")
    for file in built.files.values():
        assert all((lightest(page) - darkest(page)).max() <= 1 for page in pixels(file, 2))
    cows = fronts(built, 6)[12:24]
    unlike = (lightest(np.abs(one - other)) > 50 for one, other in combinations(cows, 2))
    assert min(spots.sum() for spots in unlike) > 40 * 6**2  # 40 square millimetres
    assert "the heart train" in texts(built.files["rules"])[1]


def test_a_theme_changes_the_scenery_and_the_cover_but_not_the_wagon(deck):
    tiles, covers = [], []
    for theme in shipped_themes():
        built = lokogen.build(deck(f"theme: {theme}\nwagons: [cow, pig]"), only=["red:1"])
        tiles += fronts(built, 4)
        covers.append(pixels(built.files["rules"], 1)[0])
    for (one, cover), (other, other_cover) in combinations(zip(tiles, covers, strict=True), 2):
        assert difference(one, other) > 1
        assert difference(cover, other_cover) > 1
        assert difference(one[110:134, 22:158], other[110:134, 22:158]) < 0.5


def test_the_decks_font_supplies_letters_that_ours_lacks(deck):
    shutil.copy(Path(reportlab.__file__).with_name("fonts") / "Vera.ttf", "own.ttf")
    text = "wagons: [cow, {picture: pig, caption: 1∕2}]\n"  # Vera has this slash
    assert [problem.code for problem in lokogen.check(deck(text))] == ["letters-missing"]
    built = lokogen.build(deck(text + "font: own.ttf"))
    assert "1∕2" in texts(built.files["tiles"])[0]
