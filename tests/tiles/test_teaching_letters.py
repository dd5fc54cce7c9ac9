"""Lettering that teaches: one baseline, the largest word, and `highlight`."""

import numpy as np
import pytest

from printouts import build_sheets, difference, opened, texts
from sighting import fronts


def built(deck, wagons, more="", **options):
    text = f"colours: [red, blue]\nwagons: {wagons}\n{more}"
    return build_sheets(deck(text), backs="none", **options)


def letters_of(result, word):
    """The height of its first letter's font, and that letter's baseline from the top, in points."""
    with opened(result.files["tiles"]) as pdf:
        page = pdf[0].get_textpage()
        index, _ = page.search(word, match_case=True, match_whole_word=True).get_next()
        _, bottom, _, top = page.get_charbox(index, loose=True)
        return top - bottom, pdf[0].get_height() - bottom


def test_syllables_share_a_size_and_a_baseline(deck):
    syllables = ["lo", "ko", "mo", "ty", "wa"]
    result = built(deck, [{"text": each} for each in syllables], "rules: {same_picture: false}")
    pitch = 45 * 72 / 25.4
    found = [letters_of(result, each) for each in syllables]
    assert np.ptp([size for size, _ in found]) < 0.1
    assert np.ptp([baseline % pitch for _, baseline in found]) < 0.1


def test_a_weekday_is_much_larger_than_its_caption():
    result = build_sheets("week", backs="none")
    assert letters_of(result, "Wednesday")[0] > 1.5 * letters_of(result, "we")[0]


@pytest.mark.parametrize(
    "wagon", ["{picture: cat, second_caption: kot}", "{picture: cat, caption: two long lines here}"]
)
def test_no_wheel_reaches_up_to_a_second_line(deck, wagon):
    tile = np.asarray(fronts(built(deck, f"[{wagon}]"))[2]).astype(int)
    side = len(tile)
    beside_words = tile[
        round(0.79 * side) : round(0.835 * side), round(0.1 * side) : round(0.3 * side)
    ]
    assert (beside_words[..., 0] > 180).all()  # the train's red, and no iron


@pytest.mark.parametrize("ink", ["full", "grey", "outline"])
def test_highlighted_letters_stand_out_in_every_ink_and_stay_text(deck, ink):
    wagons = "[{text: Shell}, fish, sun, {picture: ship, highlight: ''}, {text: cat, highlight: a}]"
    plain = fronts(built(deck, wagons.replace(", highlight: a", ""), ink=ink))
    result = built(deck, wagons, "highlight: sh, ch", ink=ink)
    changed = [difference(a, b) > 0.02 for a, b in zip(plain, fronts(result), strict=True)]
    assert changed[4:12:2] == [True, False, False, True]
    assert changed[2]
    assert {"Shell", "fish"} <= set(texts(result.files["tiles"])[0].split())


@pytest.mark.parametrize(
    ("code", "letters", "has", "lacks"),
    [("en", "SH", "sheep", "sun"), ("pl", "z", "zebra", "żaba"), ("fr", "e", "école", "chat")],
)
def test_pictures_are_found_by_their_first_letters(run, code, letters, has, lacks):
    found = run("pictures", "--starts-with", letters, "-l", code, "--json")["pictures"]
    names = [each["name"] for each in found]
    assert (has in names, lacks in names) == (True, False)


@pytest.mark.parametrize(
    ("flags", "has", "lacks"),
    [
        ("--sound sh --at end", "fish", "sheep"),
        ("--sound s --at start", "sun", "sheep"),
        ("--sound sh", "mushroom", "sun"),
        ("fruit --sound ch", "peach", "chair"),
        ("--sound sz --at middle -l pl", "gruszka", "mysz"),
    ],
)
def test_pictures_are_found_by_a_sound(run, flags, has, lacks):
    names = [each["name"] for each in run("pictures", *flags.split(), "--json")["pictures"]]
    assert (has in names, lacks in names) == (True, False)


@pytest.mark.parametrize(
    ("flags", "remedy"), [("--at end", "needs --sound"), ("--sound sh --at top", "middle")]
)
def test_a_place_needs_a_sound_and_is_one_of_three(run, flags, remedy):
    assert remedy in run("pictures", *flags.split(), status=2).output
