"""A build knows what it read, and leans on nothing else."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

import lokogen
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks, shipped_folder
from lokogen.outputs.building import build_one
from lokogen.outputs.order import Order
from printouts import sizes

PRINTER = Path(".config/printer.json")


@pytest.fixture
def watched():
    """Builds as `--watch` does, and gives the codes of the problems."""
    inputs = Inputs()

    def build():
        inputs.start_again()
        report = build_one(Order(Path("deck.yaml"), ["tiles"], PRINTER, Path("out")), inputs)
        assert not inputs.have_changed()
        return [problem.code for problem in report.problems]

    build.inputs = inputs
    return build


def font_with(letter, glyph="A"):
    font = TTFont(shipped_folder("fonts") / "Andika-Bold.ttf")
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(letter)] = glyph
    font.save("own.ttf")


def test_a_photo_that_appears_under_a_bare_name_is_noticed(deck, watched):
    deck("wagons: [cow, zosia]")
    assert watched() == ["picture-unknown"]
    deck("", "notes.txt")
    assert not watched.inputs.have_changed()
    Image.new("RGB", (600, 600)).save("Zosia.JPG")
    assert watched.inputs.have_changed()
    assert watched() == []


def test_a_replaced_font_is_read_again(deck, watched):
    deck("font: own.ttf\nwagons: [cow, {picture: pig, caption: 猪}]")
    font_with("牛")
    assert watched() == ["letters-missing"]
    font_with("猪")
    assert watched.inputs.have_changed()
    assert watched() == []
    before = Path("out/tiles.pdf").read_bytes()
    font_with("猪", "B")
    assert watched() == []
    assert Path("out/tiles.pdf").read_bytes() != before


def test_a_changed_printer_is_noticed(deck, watched):
    deck("wagons: [cow, pig]")
    watched()
    deck('{"format": 1, "paper": "a5"}', PRINTER)
    assert watched.inputs.have_changed()
    watched()
    assert sizes("out/tiles.pdf")[0] == (148, 210)


def test_what_is_not_for_paper_needs_no_printer(run, deck):
    deck("{", PRINTER)
    run("playtest", "farm", "--games", 5)
    run("new", "a.yaml")
    run("new", "b.yaml", "--from", "zoo")
    files = run("export", "png", "a.yaml", "--tile-size", 200, "--dpi", 12, "--json")["files"]
    assert Image.open(files["back.png"]).width == round(200 / 25.4 * 12)
    run("build", "farm", status=1)


def test_a_loaded_deck_keeps_the_readers_warnings(deck):
    path = deck("wagons:\n- cow\n- picture: pig\n  caption: No #1")
    assert [problem.code for problem in lokogen.check(lokogen.load(path))] == ["hash-in-text"]
    assert lokogen.build(lokogen.load(path)).problems == lokogen.check(path)


def test_threads_build_the_same_bytes_as_one_does():
    def built(job):
        name, folder = job
        return lokogen.build(name, f"{folder}/{name}").files["rules"].read_bytes()

    names = ["farm", "zoo", "week", "lokomotywa"]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(built, [(name, "a") for name in names]))
    assert together == [built((name, "b")) for name in names]


def python(script, **environment):
    return subprocess.run(
        [sys.executable, "-c", script], env=os.environ | environment, check=True,
        capture_output=True, text=True,
    ).stdout  # fmt: skip


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot fork")
def test_forks_do_not_share_the_open_library():
    script = f"""
import multiprocessing, lokogen
lokogen.check("farm")
with multiprocessing.get_context("fork").Pool(4) as pool:
    print(set(pool.map(lokogen.check, {list(shipped_decks())}, 1)))
"""
    assert python(script) == "{()}\n"


def test_two_installations_give_the_same_bytes():
    copy = shutil.copytree(Path(lokogen.__file__).parent, "elsewhere/lokogen")
    for name in ("decks", "fonts"):
        shutil.copytree(shipped_folder(name), Path(copy, "data", name), dirs_exist_ok=True)
    script = "import lokogen; lokogen.build('farm', 'there'); print(lokogen.__file__)"
    assert "elsewhere" in python(script, PYTHONPATH="elsewhere")
    for path in lokogen.build("farm", "here").files.values():
        assert path.read_bytes() == Path("there", path.name).read_bytes()


def test_the_hosts_warning_filters_and_reportlab_are_left_alone(deck):
    Image.new("RGB", (600, 600)).save("a.jpg")
    deck("wagons: [cow, a.jpg]")
    script = """
import warnings
import numpy  # which has filters of its own
from reportlab import rl_config
before = list(warnings.filters), rl_config.useA85
import lokogen
lokogen.build("deck.yaml")
print(before == (warnings.filters, rl_config.useA85))
"""
    assert python(script) == "True\n"
