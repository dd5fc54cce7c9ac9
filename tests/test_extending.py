"""The recipes in docs/contributing.md, followed in a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import lokogen
from lokogen.files.shipped import shipped_folder
from printouts import texts


@pytest.fixture
def package():
    copy = Path(shutil.copytree(Path(lokogen.__file__).parent, "copy/lokogen"))
    for name in ("decks", "fonts"):
        shutil.copytree(shipped_folder(name), copy / "data" / name, dirs_exist_ok=True)
    return copy


def python(*arguments, **environment):
    environment = os.environ | {"PYTHONPATH": "copy", "PYTHONUTF8": "1"} | environment
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_language_is_one_folder(package):
    italian = Path(shutil.copytree(package / "languages/en", package / "languages/it"))
    edit(italian / "game.yaml", "name: English\nalso: [english]", "name: italiano")
    edit(italian / "game.yaml", "night: {name: night", "night: {name: notte")
    edit(italian / "game.yaml", "title: Your turn", "title: Il tuo turno")
    edit(italian / "pictures.txt", "cow: cow", "cow: mucca")
    edit(italian / "starter.yaml", "wagons: [cow", "wagons: [mucca")
    edit(italian / "commands.yaml", "No problems.", "Nessun problema.")
    python("-m", "lokogen", "new", "a.yaml", "--language", "italiano")
    edit(Path("a.yaml"), "language: it", "language: it\ntheme: notte")
    said = python("-m", "lokogen", "check", "a.yaml", LC_ALL="it_IT.UTF-8")
    assert "theme notte" in said
    assert said.endswith("Nessun problema.\n")
    python("-m", "lokogen", "build", "a.yaml")
    assert "mucca" in texts("output/a/tiles.pdf")[0]
    assert "Il tuo turno" in "".join(texts("output/a/rules.pdf"))
    script = "from lokogen.studio.choices import *; print(choices(ENGLISH)['languages'])"
    assert "italiano" in python("-c", script)


def test_a_theme_is_a_folder_and_its_names(package, deck):
    edit(package / "languages/pl/game.yaml", "themes:\n", "themes:\n  fog: {name: mgła}\n")
    deck("scenery: fog.svg", package / "data/decks/themes/fog/theme.yaml")
    deck(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<rect width="9" height="9" fill="#d2e4f6"/></svg>',
        package / "data/decks/themes/fog/fog.svg",
    )
    python("-m", "lokogen", "export", "png", deck("theme: mgla\nwagons: [cow, pig]"), "-o", "out")
    tile = Image.open("out/001-red-locomotive.png")
    assert tile.getpixel((tile.width // 10, tile.height // 3)) == (0xD2, 0xE4, 0xF6)


def test_a_tile_key_is_one_row_and_one_field(package, deck):
    row = '    Key("sparkle", types.Whole(0, 3), "How much it shines.", default=Entry.sparkle),\n'
    edit(package / "deck/format/keys.py", "_ON_EVERY_TILE = (\n", f"_ON_EVERY_TILE = (\n{row}")
    edit(
        package / "deck/model.py",
        "    count: int = 1\n",
        "    count: int = 1\n    sparkle: int = 0\n",
    )
    deck("wagons: [{picture: cow, sparkle: 2}, pig]")
    script = """
import json, pathlib, lokogen
from lokogen.deck.format.schema import schema_text
from lokogen.studio.workbench import Workbench
bench = Workbench("deck.yaml", pathlib.Path(), pathlib.Path("none"))
for tile, values in (("1-1", {"caption": "Daisy"}), ("1-2", {"sparkle": 3})):
    change = {"op": "tile", "tile": tile, "values": values, "this_train": True}
    bench.change(change, bench.state()["revision"], None)
shown = bench.state()["deck"]["tiles"]
print(json.dumps([[shown[id]["sparkle"] for id in ("0-1", "1-1", "0-2", "1-2")],
                  "How much it shines." in schema_text()]))
"""
    assert json.loads(python("-c", script)) == [[2, 2, 0, 3], True]
