import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import lokogen
from printouts import cut_out, difference, pixels


def image(path):
    with Image.open(path) as file:
        return np.asarray(file)


def test_pngs_sort_by_train_and_show_what_is_printed(run):
    run("export", "png", "farm", "--dpi", 254)
    files = sorted(Path("output/farm/png").iterdir())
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
        cuts = [{key: float(value) for key, value in cut.items()} for cut in root[0]]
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
