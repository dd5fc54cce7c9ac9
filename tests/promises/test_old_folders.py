"""An output folder that a release wrote is taken over."""

import shutil
from pathlib import Path

import pytest

from printouts import texts


@pytest.fixture(autouse=True)
def old_folder(own_folder):
    """Two sets of 39 mm with a box for card of 1.2 mm, and some exports."""
    shutil.unpack_archive(Path(__file__).with_name("109518b") / "folder.zip")


def test_a_reprint_matches_its_sheets_even_after_a_new_build(run):
    asking = ("build", "deck.yaml", "--only", "red:1", "--set", 2, "--json")
    assert run(*asking)["tiles"][0]["front"]["size"] == 39
    run("build", "deck.yaml")
    assert run(*asking)["tiles"][0]["front"]["size"] == 39


def test_a_build_renews_what_lies_there(run):
    files = run("build", "deck.yaml", "--tile-size", 50, "--json")["files"]
    assert files["tiles"] == str(Path("output/deck/tiles.pdf"))
    assert not list(Path("output/deck").glob("set-*"))
    assert "1.2 mm thick" in texts(files["box"])[0]
    assert 'width="50" height="50" rx="3"' in Path("output/deck/cut/sheet-1.svg").read_text()


@pytest.mark.parametrize(
    ("kind", "name"),
    [("png", "back.png"), ("tts", "deck.json"), ("deck", "deck.zip"), ("cut", "sheet-1.svg")],
)
@pytest.mark.parametrize("is_changed", [False, True])
def test_its_exports_are_replaced_unless_they_were_changed(run, deck, kind, name, is_changed):
    path = Path("output/deck", kind, name)
    if is_changed:
        path.write_bytes(b" " + path.read_bytes())
    before = path.read_bytes()
    deck("title: New\nwagons: [cow, pig]")
    flags = ["--tile-size", 30] if kind in ("png", "cut") else []
    run("export", kind, "deck.yaml", *flags, status=int(is_changed))
    assert (path.read_bytes() == before) == is_changed


def test_another_deck_of_that_name_leaves_it_be(run, deck):
    other = deck(Path("deck.yaml").read_bytes(), "leo/deck.yaml")
    assert "deck-leo" in run("build", other, "--json")["files"]["tiles"]
