import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import lokogen
from printouts import cut_out, difference, pixels, texts

GEOMETRY = ("x", "y", "width", "height", "x1", "y1", "x2", "y2")


def image(path):
    with Image.open(path) as file:
        return np.asarray(file)


def test_pngs_sort_by_train_and_show_what_is_printed(run):
    run("export", "png", "farm", "--dpi", 254)
    files = sorted(Path("output/farm/png").glob("*.png"))
    assert [path.name for path in files[4:6]] == ["005-red-wagon-4.png", "006-blue-locomotive.png"]
    assert [path.name for path in files[-2:]] == ["012-bonus.png", "back.png"]
    built = lokogen.build("farm")
    pages = pixels(built.files["tiles"])
    assert difference(image(files[1]), cut_out(pages, built.tiles[2]["front"])) < 1
    assert difference(image(files[-1]), cut_out(pages, built.tiles[2]["back"])) < 2


def test_bleed_and_dpi_set_the_pngs_size(run):
    run("export", "png", "farm", "--dpi", 127, "--bleed", 3, "-o", "here")
    with Image.open("here/back.png") as back:
        assert back.size == (330, 330)
        assert back.info["dpi"] == pytest.approx((127, 127), abs=0.1)
    assert (
        "limit" in run("export", "png", "farm", "--dpi", 2400, "--tile-size", 150, status=1).stderr
    )


def test_the_tabletop_deck_finds_each_tile_on_sheets_within_the_limits(run):
    run("export", "tts", "alphabet", "-o", "here")
    (pile,) = json.loads(Path("here/deck.json").read_bytes())["ObjectStates"]
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    faces = set()
    for number, sheet in pile["CustomDeck"].items():
        assert sheet["FaceURL"].startswith("file:///")
        assert sheet["FaceURL"].endswith(f"here/sheet-{number}.png")
        grid, across = image(f"here/sheet-{number}.png"), sheet["NumWidth"]
        assert 2 <= across <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert max(grid.shape) <= 4096
        side = grid.shape[1] // across
        assert grid.shape[0] == side * sheet["NumHeight"]
        for id in (id for id in pile["DeckIDs"] if id // 100 == int(number)):
            row, column = divmod(id % 100, across)
            face = grid[row * side :, column * side :][:side, :side]
            assert 120 < face.mean() < 250  # neither a back nor empty
            faces.add(face.tobytes())
    assert len(faces) == len(pile["DeckIDs"]) == 56


@pytest.mark.parametrize(
    "flags", [[], ["--bleed", "2", "--paper", "letter"], ["--backs", "fold", "--only", "red"]]
)
def test_cut_lines_run_round_every_printed_tile(run, flags):
    built = run("build", "zoo" if "--only" not in flags else "locomotive", *flags, "--json")
    files = run("export", "cut", built["deck"], *flags, "--json")["files"]
    assert len(files) == built["sheets"]
    pages = sorted({tile["front"]["page"] for tile in built["tiles"]})
    for page, path in zip(pages, files.values(), strict=True):
        root = ElementTree.parse(path).getroot()
        assert root.get("viewBox").split()[2:] == [
            root.get(side).removesuffix("mm") for side in ("width", "height")
        ]
        assert all(cut.get("stroke") and cut.get("fill") == "none" for cut in root)
        cuts = [{k: float(v) for k, v in cut.items() if k in GEOMETRY} for cut in root]
        assert len({tuple(cut.values()) for cut in cuts}) == len(cuts)
        for spot in (tile["front"] for tile in built["tiles"] if tile["front"]["page"] == page):
            x, y, size = spot["x"], spot["y"], spot["size"]
            if "--bleed" in flags:
                assert {"x": x, "y": y, "width": size, "height": size} in cuts
                continue
            for a, b in ((0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5)):
                assert any(
                    c["x1"] <= x + a * size <= c["x2"] and c["y1"] <= y + b * size <= c["y2"]
                    for c in cuts
                )


def test_a_print_shop_gets_a_tile_to_a_page_with_its_boxes(run):
    files = run("export", "pdf", "farm", "--json")["files"]
    for name, count in (("fronts.pdf", 12), ("back.pdf", 1)):
        pages = PdfReader(files[name]).pages
        assert len(pages) == count
        in_mm = [
            [round(n / 72 * 25.4, 1) for n in box] for box in (pages[0].trimbox, pages[0].bleedbox)
        ]
        assert in_mm == [[3, 3, 63, 63], [0, 0, 66, 66]]
    assert texts(files["fronts.pdf"])[1].split() == ["1", "moo!"]
    assert pixels(files["back.pdf"])[0][[0, -1]].mean() < 200
    assert "RGB" in run("export", "pdf", "farm", "--bleed", 2).stdout


def test_round_corners_are_transparent_and_are_cut_as_closed_outlines(run):
    files = run("export", "png", "farm", "--corners", 6, "--dpi", 100, "--json")["files"]
    alpha = Image.open(files["back.png"]).getchannel("A")
    assert [alpha.getpixel(at) for at in ((3, 3), (12, 12), (100, 0))] == [0, 255, 255]
    said = run("export", "cut", "farm", "--corners", 6).stdout
    shapes = list(ElementTree.parse("output/farm/cut/sheet-1.svg").getroot())
    assert {(s.get("rx"), s.get("stroke"), s.get("fill")) for s in shapes} == {
        ("6", "#ff0000", "none")
    }
    assert "180 × 240 mm, 15 mm from the left and 28.5 mm from the top" in said


def test_an_online_address_changes_when_its_picture_does(run, deck):
    def addresses(wagons):
        files = run(
            "export",
            "tts",
            deck(f"wagons: [{wagons}]"),
            "--url",
            "https://example.test/a",
            "--json",
        )["files"]
        sheet = json.loads(Path(files["deck.json"]).read_bytes())["ObjectStates"][0]["CustomDeck"][
            "1"
        ]
        return sheet["FaceURL"], sheet["BackURL"]

    (face, back), (other_face, same_back) = addresses("cow, pig"), addresses("cow, cat")
    assert (face != other_face, back == same_back) == (True, True)
    assert face.startswith("https://example.test/a/sheet-1.png?")
