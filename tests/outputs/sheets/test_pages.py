import numpy as np
import pytest

import lokogen
from lokogen.outputs.sheets import pages as sheet_pages
from printouts import PER_MM, build_sheets, cut_out, difference, inked, pixels, sizes, texts
from sighting import places, words_on

DRIFTS = (0, 0), (4, 0), (-4, 0), (0, 4), (0, -4), (4, -4)
ALIKE = 3  # of 255, on average; edges are smoothed a little differently from place to place


def most_unlike_backs(built):
    pages = pixels(built.files["tiles"])
    worst = 0
    for drift in DRIFTS:
        first, *others = (cut_out(pages, tile["back"], *drift) for tile in built.tiles)
        worst = max(worst, *(difference(first, other) for other in others))
    return worst


def test_the_classic_deck_is_two_sheets_of_a4():
    built = build_sheets("lokomotywa")
    assert sizes(built.files["tiles"]) == [(210, 297)] * 4
    first, back, second, _ = texts(built.files["tiles"])
    assert "Arkusz 1 z 2" in first
    assert "100%" in second
    assert "słoń, niedźwiedź" in second
    assert second.count("zapasowy") == 2
    assert back == ""
    assert len(built.tiles) == 46
    for page in (1, 3):
        assert len({t["colour"] for t in built.tiles if t["front"]["page"] == page} - {None}) == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cut_ticks_and_the_ruler_measure_true(paper):
    built = build_sheets("locomotive", paper=paper)
    page, corner = pixels(built.files["tiles"])[0], built.tiles[0]["front"]
    ticks = np.nonzero(page[round((corner["y"] - 1.6) * PER_MM)].max(axis=1) < 150)[0]
    starts = ticks[np.diff(ticks, prepend=-9) > 3] / PER_MM
    assert starts == pytest.approx([corner["x"] + 45 * n for n in range(5)], abs=0.2)
    dark = page[-300:].max(axis=2) < 200
    ruler = dark[np.nonzero(dark.sum(axis=1) > 900)[0][-1]]
    edges = np.nonzero(np.diff(ruler.astype(int)))[0]
    assert (edges[1] - edges[0]) / PER_MM == pytest.approx(100, abs=0.3)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"paper": "letter", "tile_size": 38, "backs": "duplex-short"},
        {"paper": "a5", "tile_size": 60, "bleed": 2, "backs": "separate"},
        {"paper": "a3", "tile_size": 52, "back_offset": (3, -2), "ink": "low"},
        {"backs": "fold", "ink": "grey"},
    ],
    ids=str,
)
def test_backs_match_when_the_printer_drifts_4_mm(settings):
    assert most_unlike_backs(build_sheets("seaside", **settings)) < ALIKE


def test_backs_with_a_border_would_not_match(monkeypatch):
    def with_borders(pen, layout, placements, *more):
        area = plain(pen, layout, placements, *more)
        for placement in placements:
            pen.stroke(placement.back.box.grown(-1).shape(), "#ffffff", 2)
        return area

    plain = sheet_pages._draw_backs
    monkeypatch.setattr(sheet_pages, "_draw_backs", with_borders)
    assert most_unlike_backs(build_sheets("seaside")) > ALIKE


def test_a_back_is_dark_and_the_same_after_a_quarter_turn():
    built = build_sheets("bedtime")
    back = cut_out(pixels(built.files["tiles"]), built.tiles[0]["back"])
    assert difference(back, np.rot90(back)) < ALIKE
    assert back.mean() < 125


@pytest.mark.parametrize(
    ("backs", "pages", "words"),
    [
        ("duplex", 4, "long edge"),
        ("duplex-short", 4, "short edge"),
        ("separate", 4, "Separate backs"),
        ("fold", 4, "Fold on the dashed line"),
        ("none", 2, "No backs"),
    ],
)
def test_each_sheet_says_what_to_do_and_keeps_to_the_margins(backs, pages, words):
    built = build_sheets("locomotive", backs=backs)
    said = texts(built.files["tiles"])
    assert len(said) == pages
    for tile in built.tiles:
        assert words in said[tile["front"]["page"] - 1]
    least = 5 if backs == "fold" else 6  # the pattern may reach 1 mm into the margin there
    for page in pixels(built.files["tiles"], 4):
        left, top, right, bottom = (edge / 4 for edge in inked(page))
        assert min(left, top, 210 - right, 297 - bottom) >= least - 0.25


def test_a_deck_that_fills_its_sheet_has_no_spares_and_no_blank_page():
    front, _ = texts(build_sheets("farm").files["tiles"])
    assert "spare" not in front


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_half_a_row_has_its_backs_behind_it(backs):
    built = build_sheets("locomotive", only=["bonus"], backs=backs)
    front, back = pixels(built.files["tiles"], 4)
    through = np.flip(back, axis=1 if backs == "duplex" else 0)
    for tile in built.tiles:
        assert cut_out([through], tile["front"], per_mm=4).mean() < 125
    assert "spare" not in texts(built.files["tiles"])[0]
    assert front.shape == back.shape


def test_a_reprint_has_the_same_back_and_leaves_the_game_alone():
    game = lokogen.build("locomotive")
    before = game.files["tiles"].read_bytes()
    again = lokogen.build("locomotive", only=["green:7"])
    assert game.files["tiles"].read_bytes() == before
    old, new = (cut_out(pixels(b.files["tiles"]), b.tiles[-1]["back"]) for b in (game, again))
    assert difference(old, new) < ALIKE


@pytest.mark.parametrize(
    ("only", "chosen"),
    [
        (["red:3"], [("red", 3)]),
        (["Niebieski"], [("blue", None), *(("blue", n) for n in range(1, 5))]),
        (["bonus", "red:locomotive"], [("red", None), (None, None), (None, None)]),
        (["blue:2-3, bonus:2"], [("blue", 2), ("blue", 3), (None, None)]),
        (["4"], [("red", 4), ("blue", 4)]),
        (["red:2,4,blue:1,3"], [("blue", 1), ("red", 2), ("blue", 3), ("red", 4)]),
        (["red:2", "4"], [("red", 2), ("red", 4), ("blue", 4)]),
        (["red:2,locomotive"], [("red", None), ("red", 2)]),
        (["bonus:1,2"], [(None, None), (None, None)]),
    ],
)
def test_only_chooses_tiles(run, only, chosen):
    tiles = run("build", "farm", *(f"--only={choice}" for choice in only), "--json")["tiles"]
    assert [(tile["colour"], tile["number"]) for tile in tiles] == chosen


def labelled(*labels):
    pairs = zip(labels, ("cow", "pig", "dog", "cat"), strict=False)
    wagons = ", ".join(f"{{picture: {picture}, label: '{label}'}}" for label, picture in pairs)
    return f"colours: [red, blue]\nwagons: [{wagons}]"


@pytest.mark.parametrize(
    ("labels", "only", "shown"),
    [
        ("2 4 6 8", "red:4", ["4 pig"]),
        ("2 4 6 8", "red:2,4", ["2 cow", "4 pig"]),
        ("2 4 6 8", "red:3-6", ["4 pig", "6 dog"]),
        ("2 4 6 8", "red:dog", ["6 dog"]),
        ("3 2 1", "1", ["1 dog", "1 dog"]),
        ("Z Ż z", "red:Ż", ["Ż pig"]),
        ("Z Ż z", "red:z", ["z dog"]),
        ("A B C", "red:b,3", ["B pig", "C dog"]),
        ("0,5 5 0", "red:0,5", ["0,5 cow"]),
    ],
)
def test_only_goes_by_what_a_tile_shows(deck, labels, only, shown):
    built = build_sheets(deck(labelled(*labels.split())), only=only, backs="none")
    assert words_on(built) == [sorted(words.split()) for words in shown]


def test_only_names_its_tiles_and_takes_no_number_that_none_shows(run, deck):
    deck(labelled(2, 4, 6, 8))
    said = run("build", "deck.yaml", "--only", "red:2,4").stdout
    assert "  red: wagon 2 (cow), wagon 4 (pig)\n" in said
    assert "`red:8`" in run("build", "deck.yaml", "--only", "red:3", status=1).stderr


@pytest.mark.parametrize(
    ("code", "flags", "words"),
    [
        ("en", "--set 1", "tiles 45 mm · full colour · set 1"),
        ("en", "--set 2 --backs fold --ink low", "45 mm · low ink · set 2"),
        ("pl", "--set 3 --tile-size 39.5 --ink outline", "39,5 mm · kontury · komplet 3"),
        ("de", "--set 12 --paper a5 --bleed 2 --ink grey", "Beschnitt 2 mm · Graustufen · Satz 12"),
    ],
)
def test_each_sheets_foot_says_its_size_ink_and_set(run, deck, code, flags, words):
    deck(f"language: {code}\ntitle: {'Long ' * 12}\nwagons: [cow, pig, dog, cat, hen]")
    built = run("build", "deck.yaml", *flags.split(), "--json")
    lowest = max(tile["front"]["y"] + tile["front"]["size"] for tile in built["tiles"])
    for page in {tile["front"]["page"] for tile in built["tiles"]}:
        (foot,) = places(built["files"]["tiles"], page, words)
        assert foot.top > lowest


@pytest.mark.parametrize("only", ["pink", "red:9", "bonus:3", ""])
def test_only_refuses_a_tile_that_the_deck_lacks(run, only):
    assert "red, blue" in run("build", "farm", "--only", only, status=1).stderr


def test_a_tile_too_large_gives_the_largest_that_fits(run):
    assert run("build", "farm", "--tile-size", 120, "--json")["sheets"] == 6
    assert (
        "largest that fits is 188 mm" in run("build", "farm", "--tile-size", 250, status=1).stderr
    )
