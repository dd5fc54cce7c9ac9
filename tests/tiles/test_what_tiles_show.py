from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from printouts import PER_MM, build_sheets, pixels
from sighting import (
    MARKERS,
    area_of,
    coloured,
    fronts,
    markers_in,
    patches,
    places,
    words_on,
    write_markers,
)

MAGENTA = MARKERS["magenta"]
TRAINS = "colours: [{name: a, ink: '#ff00ff'}, {name: b, ink: '#00ffff'}]\n"
LOADS = {
    "fence": ["cow", "giraffe"],
    "tank": ["fish", "octopus"],
    "awning": ["grandma", "baby"],
    "hopper": ["apple", "carrot"],
    "flat bed": ["piano", "key", "[cow, apple]"],
}


def test_a_wagon_suits_its_load(deck):
    kinds = [kind for kind, loads in LOADS.items() for _ in loads]
    loads = [f"{{picture: {load}, caption: ''}}" for loads in LOADS.values() for load in loads]
    path = deck(f"{TRAINS}wagons: [{', '.join(loads)}]")
    tiles = fronts(build_sheets(path, only=[f"a:1-{len(loads)}"], ink="low", backs="none"))
    # Where a wagon wears its train's colour is its shape, whatever it carries.
    shapes = [np.minimum(tile[..., 0], tile[..., 2]) - tile[..., 1] > 100 for tile in tiles]
    alike, unlike = [], []
    for (kind, shape), (other_kind, other) in combinations(zip(kinds, shapes, strict=True), 2):
        (alike if kind == other_kind else unlike).append((shape ^ other).sum())
    assert max(alike) < 20  # pixels, so no load covers its wagon's side
    assert min(unlike) > 200
    overhead = [shape[: len(shape) // 4].mean() for shape in shapes]
    for kind, roof, tile in zip(kinds, overhead, tiles, strict=True):
        water = (tile.min(axis=2) > 180) & (tile[..., 2] - tile[..., 0] > 25)
        assert (water.mean() > 0.08) == (kind == "tank")
        assert (roof > min(overhead) + 0.12) == (kind == "awning")


def test_each_tile_has_its_own_number_and_caption(deck):
    text = """
        colours: [red, blue]
        locomotives: [{colour: blue, caption: Ola}]
        wagons:
          - {number: 7, picture: cow}
          - {picture: pig, caption: Peppa}
          - {number: 8, colour: blue, picture: owl}
          - {picture: apple, count: 2}
          - {picture: cat, caption: ""}
          - {picture: dog, label: K}
        bonus: [bell, {picture: key, caption: Home}]
    """
    built = build_sheets(deck(text), only=["red", "blue", "bonus"], backs="none")
    said = {}
    for tile, words in zip(built.tiles, words_on(built), strict=True):
        said.setdefault(tile["colour"], []).append(" ".join(words))
    assert said == {
        "red": ["", "7 cow", "8 Peppa", "9 apples", "10", "K dog"],
        "blue": ["Ola", "7 cow", "8 owl", "9 apples", "10", "K dog"],
        None: ["bell", "Home"],
    }


def test_a_tile_wears_its_own_trains_colour_and_a_bonus_tile_none(deck):
    built = build_sheets(deck(f"{TRAINS}wagons: [cow, blank]"), paper="a5", backs="none")
    wanted = {"a": {"magenta"}, "b": {"cyan"}, None: set()}
    assert [markers_in(f) for f in fronts(built)] == [wanted[t["colour"]] for t in built.tiles]


def test_the_locomotive_and_the_wagons_wear_their_trains_symbol(deck):
    # The share of its bounding box that each symbol fills.
    fills = {"square": 1, "circle": np.pi / 4, "triangle": 0.5}
    whites = []
    for symbol in fills:
        path = deck(f"colours: [yellow, {{name: purple, symbol: {symbol}}}]\nwagons: [cow, blank]")
        built = build_sheets(path, only=["purple"], paper="a5", backs="none")
        whites.append([tile.min(axis=2) > 150 for tile in fronts(built)])
    for versions in zip(*whites, strict=True):
        changed = np.any(versions, axis=0) & ~np.all(versions, axis=0)
        for white, fill in zip(versions, fills.values(), strict=True):
            symbols = [patch for patch in patches(white) if (patch & changed).any()]
            assert len(symbols) >= 3  # on the side, and on two wheels
            for patch in symbols:
                assert area_of(patch).of(patch).mean() == pytest.approx(fill, abs=0.08)


@pytest.mark.parametrize("ground", [(0, 0, 0, 0), MAGENTA], ids=["cut-outs", "photos"])
def test_a_wagon_carries_as_many_as_its_count(deck, ground):
    picture = Image.new("RGBA", (600, 600), ground)
    ImageDraw.Draw(picture).ellipse((0, 0, 599, 599), MAGENTA)
    picture.save("a.png")
    counts = [1, 2, 3, 5, 7, 12]
    loads = ", ".join(f"{{picture: a.png, count: {count}}}" for count in counts)
    path = deck(f"wagons: [{loads}]\nbonus: [{{picture: a.png, count: 4}}, bell]")
    built = build_sheets(path, only=["green:1-6", "bonus:1"], backs="none")
    assert [len(patches(coloured(tile, MAGENTA))) for tile in fronts(built)] == [*counts, 4]


def test_several_pictures_ride_in_the_order_they_were_listed(deck):
    write_markers()
    path = deck("wagons: [[lime.png, magenta.png], cow]")
    (tile,) = fronts(build_sheets(path, only=["red:1"], paper="a5", backs="none"))
    first, second = (area_of(coloured(tile, MARKERS[name])) for name in ("lime", "magenta"))
    assert first.right <= second.left


def test_each_photo_is_on_the_tile_that_it_was_given_to(deck):
    write_markers()
    text = """
        colours: [red, yellow]
        locomotives: [{colour: yellow, picture: magenta.png}]
        wagons: [cyan.png, cow, {number: 2, colour: red, picture: lime.png}]
        bonus: [bell, navy.png]
    """
    built = build_sheets(deck(text), backs="none")
    seen = [
        (tile["colour"], tile["number"], marker)
        for tile, front in zip(built.tiles, fronts(built), strict=True)
        for marker in markers_in(front)
    ]
    assert seen == [
        ("yellow", None, "magenta"),
        ("red", 1, "cyan"),
        ("yellow", 1, "cyan"),
        ("red", 2, "lime"),
        (None, None, "navy"),
    ]


@pytest.mark.parametrize("ink", ["full", "low", "grey"])
@pytest.mark.parametrize("colour", ["yellow", "black"])
def test_numbers_and_captions_stand_out_from_what_is_behind_them(deck, colour, ink):
    text = f"""
        colours: [{colour}, red]
        locomotives: [{{caption: HOH}}]
        wagons: [{{picture: cow, label: X, caption: HEH}}, pig]
        bonus: [{{picture: bell, caption: HUH}}, key]
    """
    only = [f"{colour}:locomotive", f"{colour}:1", "bonus:1"]
    path = build_sheets(deck(text), only=only, ink=ink, paper="a5", backs="none").files["tiles"]
    for words in ("HOH", "X", "HEH", "HUH"):
        (area,) = places(path, 1, words)
        dark, light = np.percentile(area.of(pixels(path)[0], PER_MM).mean(axis=2), (15, 85))
        assert light - dark > 80, words
