import numpy as np
import pytest

from printouts import PER_MM, build_sheets, pixels, texts
from sighting import words_on

ANIMALS = ["cow", "pig", "cat", "dog", "owl"]
TEXT = f"colours: [red, blue]\nwagons: [{', '.join(ANIMALS)}]\nbonus: [bell, key]"


@pytest.mark.parametrize("backs", ["duplex", "separate", "fold"])
def test_every_tile_is_printed_where_the_build_says_on_every_sheet(deck, backs):
    built = build_sheets(deck(TEXT), paper="a5", backs=backs)
    assert built.sheets > 1
    *in_trains, first_bonus, second_bonus = words_on(built)
    assert (first_bonus, second_bonus) == (["bell"], ["key"])
    numbers = [tile["number"] for tile in built.tiles[:-2]]
    assert in_trains == [[str(n), ANIMALS[n - 1]] if n else [] for n in numbers]


def test_sheets_are_numbered_from_one_and_separate_backs_name_their_sheet(deck):
    built = build_sheets(deck(TEXT), paper="a5", backs="separate")
    said = texts(built.files["tiles"])
    pairs = sorted({(tile["front"]["page"], tile["back"]["page"]) for tile in built.tiles})
    assert len(pairs) == built.sheets > 1
    for number, (front, back) in enumerate(pairs, 1):
        assert f"Sheet {number} of {built.sheets}" in said[front - 1]
        assert said[back - 1] == f"Backs for sheet {number}"


@pytest.mark.parametrize(("paper", "size"), [("a4", 45), ("a4", 60), ("a5", 45)])
def test_a_dashed_line_runs_halfway_between_fronts_and_backs_that_fold(deck, paper, size):
    built = build_sheets(deck(TEXT), paper=paper, tile_size=size, backs="fold")
    page, front, back = pixels(built.files["tiles"])[0], *map(built.tiles[0].get, ("front", "back"))
    axis = "x" if front["y"] == pytest.approx(back["y"]) else "y"
    fold = round((front[axis] + back[axis] + size) / 2 * PER_MM)
    strip = (page.swapaxes(0, 1) if axis == "x" else page)[fold - 2 : fold]
    dark = strip.max(axis=2).min(axis=0) < 160
    dashes = np.count_nonzero(np.diff(dark.astype(int)) == 1)
    assert dashes > len(dark) / PER_MM / 10
    assert 0.3 < dark.mean() < 0.7
