"""Every kind of back, and the inks without colour."""

import subprocess
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import lokogen
from lokogen.deck.themes import shipped_themes
from printouts import build_sheets, cut_out, difference, lightest, pixels, sizes, texts
from sighting import fronts

SMALL = "colours: [red, blue]\nwagons: [cow, pig]\n"
BACKS = [f"theme: {theme}" for theme in shipped_themes()] + [
    "back: {colour: green}",
    "back: {colour: '#803060', picture: dinosaur, text: Leo}",
    "back: {text: Aleksandra}",
    "back: {picture: a.jpg}",
]


def grey(image):
    return 0.299 * image[..., 0] + 0.587 * image[..., 1] + 0.114 * image[..., 2]


@pytest.mark.parametrize("back", BACKS)
def test_a_back_is_the_same_under_drift_and_a_quarter_turn_and_is_dark(deck, back):
    Image.radial_gradient("L").resize((600, 600)).point(lambda level: level // 2).save("a.jpg")
    built = lokogen.build(deck(SMALL + back))
    assert built.problems == ()
    pages = pixels(built.files["tiles"])
    for drift in ((4, -4), (-4, 4)):
        first, *others = (cut_out(pages, tile["back"], *drift) for tile in built.tiles)
        assert max(difference(first, other) for other in others) < 3
    true = cut_out(pages, built.tiles[0]["back"])
    assert difference(true, np.rot90(true)) < 7 < difference(true, first)
    assert grey(true).mean() < 160
    assert grey(true).std() > 15


def test_a_pale_back_a_long_word_and_an_unknown_motif_are_told(deck):
    text = f"{SMALL}back: {{colour: '#ffeedd', picture: xqzzy, text: {'W' * 20}}}"
    codes = [problem.code for problem in lokogen.check(deck(text))]
    assert codes == ["back-too-pale", "picture-unknown", "text-does-not-fit"]


def test_twelve_sets_differ_even_in_grey_and_one_can_be_reprinted(run, deck):
    sets = run("build", deck(SMALL), "--sets", 12, "--ink", "grey", "--json")["sets"]
    assert Path(sets[2]["files"]["tiles"]).parent == Path("output/deck/set-3")

    def back(built):
        return cut_out(pixels(built["files"]["tiles"], 2), built["tiles"][0]["back"], per_mm=2)

    backs = [back(each) for each in sets]
    assert min(difference(*pair) for pair in combinations(backs, 2)) > 25
    again = run("build", "deck.yaml", "--set", 3, "--only", "red:1", "--ink", "grey", "--json")
    assert difference(back(again), backs[2]) < 1
    run("build", "deck.yaml", "--sets", 13, status=2)


def test_each_sets_box_and_card_carry_its_back(run, deck):
    _, second = run("build", deck(SMALL), "--sets", 2, "--box", "--json")["sets"]
    for key in ("box", "rules_card"):
        for page in pixels(second["files"][key], 4):
            assert (lightest(np.abs(page.astype(int) - (0xB3, 0x26, 0x1E))) < 4).sum() > 3000


@pytest.mark.parametrize(
    ("offset", "codes"), [("0,2", []), ("0,4", ["back-near-edge"]), ("0,15", ["back-out-of-reach"])]
)
def test_a_back_has_to_stay_where_the_printer_reaches(offset, codes):
    problems = lokogen.check("locomotive", back_offset=offset)
    assert [problem.code for problem in problems] == codes
    for problem in problems:
        size = problem.hint.split()[5].rstrip(",")
        assert lokogen.check("locomotive", back_offset=offset, tile_size=size) == ()


def test_postscript_treats_all_folded_sheets_alike(program, deck):
    text = f"colours: [red, blue]\nwagons: [{'blank, ' * 9}rainbow, bubbles]"
    tiles = build_sheets(deck(text), backs="fold").files["tiles"]
    pages = subprocess.run(
        [program("pdftops"), "-level3", "-r", "20", tiles, "-"], capture_output=True
    ).stdout
    assert [b"/ImageType" in page for page in pages.split(b"%%Page: ")[1:]] == [True] * 3


@pytest.mark.parametrize("name", ["locomotive", "zoo", "farm"])
def test_grey_takes_less_toner_than_colour_and_outline_a_third_of_that(name):
    def toner(ink):
        return np.mean(
            [1 - grey(tile).mean() / 255 for tile in fronts(build_sheets(name, ink=ink))]
        )

    assert 3 * toner("outline") < toner("bw") < 0.92 * toner("full")


@pytest.mark.parametrize("ink", ["grey", "outline"])
def test_no_load_covers_the_corner_symbol(deck, ink):
    built = build_sheets(
        deck("colours: [red, blue]\nwagons: [blank, fish, grandma, castle]"), ink=ink
    )
    first, *others = (tile[42:88, 362:408] for tile in fronts(built)[2:-2:2])
    assert first.min() < 130
    assert max(difference(first, other) for other in others) < 2
    assert difference(first, fronts(built)[3][42:88, 362:408]) > 10


def test_the_rules_stay_readable_on_tiny_paper_and_the_card_has_enough_to_start(run, deck):
    said = run("build", deck(SMALL), "--paper", "61x61", "--tile-size", 35, "--box").stdout
    assert "sheets of A4 paper" in said
    assert sizes("output/deck/rules-print.pdf")[0] == (297, 210)
    (card,) = texts("output/deck/rules-card.pdf")
    for words in ("youngest player begins", "Take both and flip again", "bonus tiles"):
        assert words in card


def test_the_advice_suits_the_backs_and_a_tip_builds(run, deck):
    assert "thin A4 paper" in run("build", "locomotive", "--backs", "fold").stdout
    assert "over for pages 3-4" in run("build", "locomotive", "--backs", "separate").stdout
    five = "wagons: [cow, horse, pig, sheep, {picture: duck, caption: %s}]"
    assert "Tip" in run("build", deck(five % "duck")).stdout
    assert "Tip" not in run("build", deck(five % "Geburtstagskuchen")).stdout
