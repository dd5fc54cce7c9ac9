"""Decks and printer settings that were saved with a release open whole, and print alike."""

import json
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import lokogen
from printouts import cut_out, difference, pixels
from promises.releases import (
    CYAN,
    MAGENTA,
    PER_MM,
    cut_down,
    each,
    each_release,
    frozen,
    install_printer,
    meaning,
    places,
    prepare,
    printed_backs,
    unpack,
    write,
)

TOLERANCE = 4  # the mean difference of a channel, out of 255
THEMED = Path(__file__).with_name("109518b")  # the release with a back for each theme
THEMES = sorted(path.stem for path in THEMED.glob("backs/*.png"))


def understood_now(run, name, was):
    now = meaning(run("check", name, "--json")["understood"])
    now["same_picture"] = run("playtest", name, "--games", 1, "--json")["same_picture"]
    return cut_down(now, was)


@each("understood")
def test_a_deck_means_what_it_meant(run, release, key, was):
    unpack(release, [key])
    assert understood_now(run, key, was) == was


@each_release
@pytest.mark.parametrize(
    ("old", "new"),
    [("Babcia}", "Dziadek}"), ("count: 2}", "count: 3}"), ("ola.jpg", "a.gif"), ("- blank", "#")],
)
def test_a_slightly_different_deck_means_something_else(run, release, old, new):
    name = "typed/every-key.yaml"
    unpack(release, [name])
    write(name, (release / name).read_text(encoding="utf-8").replace(old, new))
    was = frozen(release, "understood")[name]
    assert understood_now(run, name, was) != was


@each_release
def test_every_frozen_deck_is_covered(release):
    decks = {path.relative_to(release).as_posix() for path in release.glob("*/*.yaml")}
    assert decks == set(frozen(release, "understood"))
    names = {path.stem for path in release.glob("shipped/*.yaml")}
    assert decks | names <= set(frozen(release, "places"))


@each("places")
def test_tiles_keep_their_size_and_places(run, release, key, was):
    if was.get("printer"):
        install_printer(release)
    now = places(run("build", *prepare(release, key), "--json"))
    assert now == {name: value for name, value in was.items() if name != "printer"}


@each_release
@pytest.mark.parametrize("flag", ["--back-offset=0.1,0", "--back-offset=0,0.1"])
def test_backs_that_moved_a_hair_are_in_other_places(run, release, flag):
    now = places(run("build", *prepare(release, f"small.yaml {flag}"), "--json"))
    assert now["rows"] != frozen(release, "places")["small.yaml"]["rows"]


@each_release
def test_saved_printer_settings_open_whole(run, release):
    install_printer(release)
    saved = json.loads((release / "printer.json").read_bytes())
    del saved["format"]
    assert saved.items() <= run("printer", "--json")["printer"].items()
    run("printer", "--margin", 9)
    assert (saved | {"margin": "9"}).items() <= run("printer", "--json")["printer"].items()


@each_release
def test_focus_and_fit_choose_the_same_part_of_a_photo(release):
    unpack(release, ["typed/framing.yaml"])
    built = lokogen.build("typed/framing.yaml")
    pages = pixels(built.files["tiles"], PER_MM)
    wagons = [tile for tile in built.tiles if tile["colour"] == "red" and tile["number"]]
    fronts = [cut_out(pages, wagon["front"], per_mm=PER_MM) for wagon in wagons]
    seen = [
        {ink for ink in (MAGENTA, CYAN) if (np.abs(front - ink).max(axis=2) < 30).mean() > 0.01}
        for front in fronts
    ]
    assert seen == [{MAGENTA}, {CYAN}, {MAGENTA, CYAN}]


@pytest.fixture
def understand(run, deck):
    def check(**keys):
        keys = {"colours": ["red", "blue"], "wagons": ["blank"], **keys}
        return run("check", deck(json.dumps(keys, ensure_ascii=False)), "--json")["understood"]

    return check


def in_rounds(words):
    """Mappings from a meaning to one of its words, which between them hold every word."""
    for turn in range(max(map(len, words.values()))):
        yield {meant: typed[turn % len(typed)] for meant, typed in words.items()}


@each_release
def test_words_for_colours_keep_their_meaning(understand, release):
    for words in in_rounds(frozen(release, "words")["colours"]):
        trains = understand(colours=[*words.values()])["trains"]
        assert [train["colour"] for train in trains] == [*words], words


@each_release
def test_words_for_symbols_keep_their_meaning(understand, release):
    for words in in_rounds(frozen(release, "words")["symbols"]):
        for some in ([*words][:7], [*words][7:]):  # there are more symbols than trains in a deck
            colours = [
                {"name": f"train {n}", "ink": f"#{n}0{n}0{n}0", "symbol": words[meant]}
                for n, meant in enumerate(some)
            ]
            trains = understand(colours=colours)["trains"]
            assert [train["symbol"] for train in trains] == some, words


@each_release
@pytest.mark.parametrize("key", ["theme", "language"])
def test_words_for_themes_and_languages_keep_their_meaning(understand, release, key):
    for meant, words in frozen(release, "words")[f"{key}s"].items():
        for word in words:
            assert understand(**{key: word})[key] == meant, word


@each_release
def test_other_values_keep_their_meaning(run, understand, release):
    words = frozen(release, "words")
    for meant, typed in words["players"].items():
        for word in typed:
            now = understand(colours=None, rules={"players": word})["players"]
            assert "-".join(map(str, now)) == meant, word
    for meant, typed in words["tile_sizes"].items():
        for word in typed:
            assert understand(print={"tile_size": word})["tile_size"] == meant, word
    for meant, typed in words["inks"].items():
        for word in typed:
            own = understand(colours=[{"name": "own", "ink": word}, "yellow"])["trains"][0]
            assert own["ink"] == meant, word
    for meant, typed in words["switches"].items():
        for word in typed:
            understand(wagons=["cow"], rules={"same_picture": word})
            played = run("playtest", "deck.yaml", "--games", 1, "--json")
            assert played["same_picture"] is meant, word


def reference(release, name):
    with Image.open(Path(release, "backs", f"{name}.png")) as image:
        return np.asarray(image.convert("RGB"))


@each("backs")
def test_a_new_back_matches_the_old_ones(release, key, was):
    old = reference(release, key)
    assert max(difference(back, old) for back in printed_backs(was)) < TOLERANCE


@each_release
def test_every_old_theme_keeps_that_back(release):
    old = reference(release, "full")
    for theme in frozen(release, "words")["themes"]:
        assert max(difference(back, old) for back in printed_backs({}, theme)) < TOLERANCE, theme


@each_release
@pytest.mark.parametrize(
    ("name", "settings", "right"),
    [
        ("full", {"ink": "grey"}, 0),
        ("full", {"bleed": 0.5}, 0),  # the pattern is 2% larger
        ("full", {}, 0.25),
        ("low", {"ink": "low"}, 0.25),
    ],
)
def test_a_slightly_different_back_does_not_match(release, name, settings, right):
    old = reference(release, name)
    assert min(difference(back, old) for back in printed_backs(settings, right=right)) > TOLERANCE


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_keeps_its_back_and_one_that_moved_a_hair_does_not_match(theme):
    old = reference(THEMED, theme)
    assert max(difference(back, old) for back in printed_backs({}, theme)) < TOLERANCE
    assert min(difference(back, old) for back in printed_backs({}, theme, 0.25)) > TOLERANCE


def test_no_theme_passes_for_another_but_the_five_that_share_a_back():
    backs = {theme: reference(THEMED, theme) for theme in THEMES}
    alike = {
        one
        for one, other in permutations(THEMES, 2)
        if difference(backs[one], backs[other]) < TOLERANCE
    }
    assert (len(THEMES), alike) == (14, {"plain", "meadow", "winter", "night", "seaside"})
