"""Labels and captions, as they are printed."""

import numpy as np
import pytest

import lokogen
from printouts import build_sheets, opened
from sighting import area_of, coloured, fronts, patches, places, words_on

DARK = (39, 42, 66)
LETTERS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZĄĆĘŁŃÓŚŹŻÄÖÜẞÀÂÆÇÉÈÊËÎÏÔŒÙÛŸÁÍÑÚАБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"
)


@pytest.fixture
def build(deck):
    def made(*wagons, more=""):
        text = f"colours: [yellow, blue]\nwagons: [{', '.join(wagons)}]\n{more}"
        return build_sheets(deck(text), backs="none")

    return made


def captions(built):
    """The words of each wagon of the first train, without its number."""
    pairs = zip(built.tiles, words_on(built), strict=True)
    return [
        " ".join(word for word in words if not word.isdigit())
        for tile, words in pairs
        if tile["number"] and tile["colour"] == built.tiles[0]["colour"]
    ]


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_every_tail_and_accent_lies_on_the_white(build, case):
    built = build(*(f"{{label: '{letter}'}}" for letter in case(LETTERS)))
    for letter, tile in zip(case(LETTERS), fronts(built)[2:-2:2], strict=True):
        roundel = tile[235:355, 25:145]
        rows, columns = np.nonzero(coloured(roundel[:105], DARK, 25))
        middle = area_of(max(patches(coloured(roundel, (255,) * 3, 4)), key=lambda p: p[60].sum()))
        reach = np.hypot(columns - middle.x, rows - middle.y)
        assert len(reach) > 200, letter
        assert reach[reach < 53].max() < middle.width / 2 - 1, letter


def test_a_train_has_one_style_of_label(build):
    built = build("{label: styczeń}", "{label: maj}")
    long, short = (places(built.files["tiles"], 1, word)[0] for word in ("styczeń", "maj"))
    assert short.x - built.tiles[4]["front"]["x"] == pytest.approx(22.5, abs=1)
    assert long.x - built.tiles[2]["front"]["x"] == pytest.approx(22.5, abs=1)


def test_captions_share_a_size_unless_one_has_to_be_much_smaller(build):
    long = "{picture: pig, caption: Geburtstagstorte}"
    built = build("{picture: cow, caption: zoo}", "hippopotamus", long)
    with opened(built.files["tiles"]) as pdf:
        text = pdf[0].get_textpage()

        def width_of_o(word):
            start = text.search(word).get_next()[0]
            left, _, right, _ = text.get_charbox(start + word.index("o"))
            return right - left

        zoo, hippo, cake = map(width_of_o, ("zoo", "hippopotamus", "Geburtstagstorte"))
    assert zoo == pytest.approx(hippo, rel=0.02)
    assert cake < 0.97 * zoo


@pytest.mark.parametrize(
    ("language", "tile", "caption"),
    [
        ("pl", "woda", "woda"),
        ("pl", "zrebak", "źrebak"),
        ("pl", "{picture: źrebak, count: 2}", "źrebaki"),
        ("pl", "horse", "koń"),
        ("en", "puppy", "puppy"),
        ("en", "{picture: puppy, count: 3}", "puppies"),
        ("en", "COW", "COW"),
        ("en", "🐄", "cow"),
        ("en", "red-apple", "apple"),
        ("de", "kuh", "Kuh"),
    ],
)
def test_the_word_that_was_typed_is_printed(build, language, tile, caption):
    assert captions(build(tile, "blank", more=f"language: {language}"))[0] == caption


def test_a_second_language_and_a_line_break(build):
    built = build(
        "dog",
        '{picture: cat, caption: "a\\nb", second_caption: Mruczek}',
        "{picture: pig, caption: ''}",
        "{picture: cow, second_caption: ''}",
        more="second_language: pl",
    )
    assert captions(built) == ["dog pies", "Mruczek a b", "", "cow"]
    first, second = (places(built.files["tiles"], 1, word)[0] for word in ("dog", "pies"))
    assert first.bottom < second.top


def test_a_soft_hyphen_shows_only_at_a_break(build):
    short, long = "Schmet\\xadter\\xadling", "Geburts\\xadtags\\xadkuchen\\xadkerzen"
    built = build(*(f'{{picture: cow, caption: "{word}"}}' for word in (short, long)))
    whole, broken = captions(built)
    assert whole == "Schmetterling"
    assert "Geburtstagskuchenkerzen" not in broken
    assert "\xad" not in broken


def test_a_colour_can_have_wagons_of_its_own(deck):
    text = "colours: [red, {name: blue, wagons: [car, bus]}, green]\nwagons: [cow, pig]"
    built = lokogen.build(deck(text))
    assert built.problems == ()
    assert words_on(built)[3:9] == [
        ["1", "cow"], ["1", "car"], ["1", "cow"], ["2", "pig"], ["2", "bus"], ["2", "pig"],
    ]  # fmt: skip
