import random
from itertools import pairwise

import numpy as np
import pytest

from lokogen.graphics.typeface import Typeface
from printouts import PER_MM, build_sheets, pixels
from sighting import places


@pytest.fixture
def captioned(deck):
    """Gives the PDF of a bonus tile, whose caption is dark on white."""

    def build(caption):
        path = deck(f"wagons: [cow, pig]\nbonus: [{{picture: bell, caption: {caption}}}, key]")
        built = build_sheets(path, only=["bonus:1"], paper="a5", backs="none")
        return built.files["tiles"], built.tiles[0]["front"]

    return build


def test_letters_stand_upright_and_face_the_right_way(captioned):
    path, _ = captioned("L")
    (letter,) = places(path, 1, "L")
    dark = letter.of(pixels(path)[0], PER_MM).max(axis=2) < 128
    quarters = [
        [quarter.mean() > 0.2 for quarter in np.array_split(half, 2, axis=1)]
        for half in np.array_split(dark, 2)
    ]
    assert quarters == [[True, False], [True, True]]


def test_a_long_caption_wraps_into_centred_lines_one_under_another(captioned):
    lines = "Grandmother’s", "wheelbarrows"
    path, tile = captioned(" ".join(lines))
    areas = [area for line in lines for area in places(path, 1, line)]
    assert len(areas) == len(lines)
    for upper, lower in pairwise(areas):
        assert upper.bottom < lower.top < upper.bottom + upper.height
    for area in areas:
        assert area.x == pytest.approx(tile["x"] + tile["size"] / 2, abs=0.5)
        assert area.bottom < tile["y"] + tile["size"]


@pytest.mark.parametrize("seed", range(12))
def test_no_other_wrapping_allows_clearly_larger_letters(seed):
    chance, typeface = random.Random(seed), Typeface()
    words = chance.choices(["a", "red", "wagon", "locomotive", "Żółw"], k=chance.randint(1, 40))
    text, width, height = " ".join(words), chance.uniform(40, 200), chance.uniform(10, 80)
    fitted = typeface.fit(text, width, height, largest=12)

    def size(lines):
        widest = max(typeface.width(line, 1, bold=True) for line in lines)
        return min(12, width / widest, height / (len(lines) * fitted.leading))

    best = max(size(typeface.wrap(text, ems, bold=True)) for ems in np.geomspace(1, 150, 200))
    assert " ".join(fitted.lines) == text
    assert 0.97 * best <= fitted.size <= size(fitted.lines) + 1e-9
