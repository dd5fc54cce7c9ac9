import pytest

import lokogen
from printouts import texts
from sighting import words_on

ANIMALS = ["cow", "pig", "cat", "dog", "owl"]
TEXT = f"colours: [red, blue]\nwagons: [{', '.join(ANIMALS)}]\nbonus: [bell, key]"


@pytest.mark.parametrize("backs", ["duplex", "separate", "fold"])
def test_every_tile_is_printed_where_the_build_says_on_every_sheet(deck, backs):
    built = lokogen.build(deck(TEXT), paper="a5", backs=backs)
    assert built.sheets > 1
    *in_trains, first_bonus, second_bonus = words_on(built)
    assert (first_bonus, second_bonus) == (["bell"], ["key"])
    numbers = [tile["number"] for tile in built.tiles[:-2]]
    assert in_trains == [[str(n), ANIMALS[n - 1]] if n else [] for n in numbers]


def test_sheets_are_numbered_from_one_and_separate_backs_name_their_sheet(deck):
    built = lokogen.build(deck(TEXT), paper="a5", backs="separate")
    said = texts(built.files["tiles"])
    pairs = sorted({(tile["front"]["page"], tile["back"]["page"]) for tile in built.tiles})
    assert len(pairs) == built.sheets > 1
    for number, (front, back) in enumerate(pairs, 1):
        assert f"Sheet {number} of {built.sheets}" in said[front - 1]
        assert said[back - 1] == f"Backs for sheet {number}"
