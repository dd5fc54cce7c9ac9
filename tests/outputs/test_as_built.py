"""A reprint and cut lines match the game that was printed."""

import re
from pathlib import Path

import pytest
from PIL import Image

import lokogen
from printouts import cut_out, difference, pixels, sizes, texts

SMALL = "title: Ours\ncolours: [red, blue]\nwagons: [cow, pig]\n"
AS_BUILT = {"tile_size": 39, "ink": "low", "bleed": 1.5, "paper": "letter", "backs": "fold"}


def outlines(path):
    """The x, y and side of each."""
    found = re.findall(r'x="(\S+)" y="(\S+)" width="(\S+)"', Path(path).read_text())
    return [tuple(map(float, each)) for each in found]


def fronts(tiles):
    return [(tile["front"]["x"], tile["front"]["y"], tile["front"]["size"]) for tile in tiles]


@pytest.mark.parametrize(("game", "reprint"), [(None, None), ("a", "a"), (None, "b"), ("a", "a/b")])
def test_a_reprint_matches_the_game_as_it_was_built(deck, game, reprint):
    whole = lokogen.build(deck(SMALL), game, **AS_BUILT)
    deck(SMALL + "print: {tile_size: 50}")
    again = lokogen.build("deck.yaml", reprint, only="red:locomotive")
    assert sizes(again.files["tiles"]) == [(215.9, 279.4)]
    for side in ("front", "back"):
        old, new = (cut_out(pixels(b.files["tiles"]), b.tiles[0][side]) for b in (whole, again))
        assert (new.shape[0], difference(old, new) < 1) == (390, True)


def test_a_flag_overrules_only_its_own_setting(run, deck):
    lokogen.build(deck(SMALL), **AS_BUILT)
    said = run("build", "deck.yaml", "--only", "red:1", "--paper", "a3").stdout
    assert "tiles 39 mm, bleed 1.5 mm, low ink" in said
    assert sizes("output/deck-reprint/tiles.pdf") == [(297, 420)]
    assert "39 mm · bleed 1.5 mm · low ink" in texts("output/deck-reprint/tiles.pdf")[0]


def test_a_reprint_matches_its_own_set(run, deck):
    run("build", deck(SMALL), "--set", 1, "--tile-size", 39)
    run("build", "deck.yaml", "--set", 2, "--tile-size", 50)
    for flags, size in (((), 39), (("--set", 2), 50)):
        (tile,) = run("build", "deck.yaml", "--only", "red:1", *flags, "--json")["tiles"]
        assert tile["front"]["size"] == size


@pytest.mark.parametrize(
    "look",
    ["theme: space", "back: {colour: red, picture: cat, text: Ola}", "back: {picture: a.png}"],
)
def test_a_reprint_has_the_printed_look_though_the_deck_has_changed(deck, look):
    Image.radial_gradient("L").resize((600, 600)).convert("RGB").save("a.png")
    whole = lokogen.build(deck(f"{SMALL}{look}"))
    Path("a.png").unlink()
    again = lokogen.build(deck(f"{SMALL}theme: castle"), only="red:locomotive")
    for side in ("front", "back"):
        old, new = (cut_out(pixels(b.files["tiles"]), b.tiles[0][side]) for b in (whole, again))
        assert difference(old, new) < 1
    assert b"a.png" not in Path("output/deck/.lokogen.json").read_bytes()


def test_among_several_printings_the_user_chooses_by_what_they_see(run, deck):
    run("build", deck(SMALL + "theme: space"), "--sets", 2, "--tile-size", 39)
    run("build", deck(SMALL), "--tile-size", 55)
    asking = ("build", "deck.yaml", "--only", "red:1")
    said = run(*asking, status=1).stderr
    assert "--printing 1   tiles 39 mm, full colour, theme “space”" in said
    assert "--printing 2   tiles 55 mm, full colour, theme “plain” (back: blue)" in said
    assert "no printing 3" in run(*asking, "--printing", 3, status=1).stderr
    for flags, size in (
        ("--printing 1", 39),
        ("--printing 2", 55),
        ("--printing 0", 45),
        ("--set 2", 39),
        ("--tile-size 39", 39),
        ("--printing 2 --tile-size 41", 41),
    ):
        (tile,) = run(*asking, *flags.split(), "--json")["tiles"]
        assert tile["front"]["size"] == size, flags


def test_sheets_that_were_moved_still_tell_their_settings(run, deck):
    sheets = lokogen.build(deck(SMALL), "first", tile_size=39).files["tiles"]
    deck(sheets.read_bytes(), "moved/tiles.pdf")
    said = run("build", "deck.yaml", "--only", "red:1", "-o", "moved").stdout
    assert "compare it before you print" in said
    assert "39 mm" in texts("moved/reprint/tiles.pdf")[0]


def test_sheets_with_a_readers_notes_still_tell_their_settings(deck):
    sheets = lokogen.build(deck(SMALL), tile_size=39).files["tiles"]
    sheets.write_bytes(sheets.read_bytes() + b"9 0 obj (a note) endobj\n%%EOF\n")
    assert lokogen.build("deck.yaml", only="red:1").tiles[0]["front"]["size"] == 39


def test_a_reprint_says_when_there_is_no_game_to_match(run, deck):
    assert "the tiles are 45 mm" in run("build", deck(SMALL), "--only", "red:1").stdout


def test_cut_lines_lie_on_the_tiles_as_they_were_last_built(run, deck):
    lokogen.build(deck(SMALL))
    built = lokogen.build("deck.yaml", **AS_BUILT)
    run("export", "cut", "deck.yaml")
    assert outlines("output/deck/cut/sheet-1.svg")[:8] == fronts(built.tiles)


def test_a_reprints_cut_lines_follow_its_own_flags(run, deck):
    lokogen.build(deck(SMALL), **AS_BUILT)
    again = lokogen.build("deck.yaml", only="red", paper="a5", backs="none")
    run("export", "cut", "deck.yaml", "--only", "red")
    assert outlines("output/deck-reprint/cut/sheet-1.svg") == fronts(again.tiles)


@pytest.mark.parametrize(
    ("more", "ink", "colour"),
    [("", "low", "blue"), ("back: {colour: green}", "low", "green"), ("", "grey", "grey")],
)
def test_a_reprint_names_the_colour_that_the_backs_have_in_that_ink(run, deck, more, ink, colour):
    run("build", deck(SMALL + more), "--ink", ink)
    assert f"(back: {colour})" in run("build", "deck.yaml", "--only", "red:1").stdout
