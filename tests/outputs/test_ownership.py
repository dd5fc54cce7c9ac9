"""Two decks with one name each keep their files."""

import shutil
from pathlib import Path

import pytest

import lokogen
from lokogen.outputs import building
from printouts import texts

OLA, LEO = (f"colours: [red, blue]\nwagons: [{words}]\n" for words in ("cow, pig", "owl, fox"))


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("[!.]*") if path.is_file()}


def folder_of(*arguments, **more):
    return lokogen.build(*arguments, **more).files["tiles"].parent.as_posix()


def test_the_second_deck_gets_a_folder_of_its_own_and_says_so(run, deck):
    run("build", deck(OLA, "ola/deck.yaml"), "--tile-size", 39)
    olas = contents("output/deck")
    said = run("build", deck(LEO, "leo/deck.yaml")).stdout
    assert f"files are in {Path('output/deck-leo')}" in said
    run("export", "cut", "leo/deck.yaml")
    assert contents("output/deck") == olas
    assert "owl" in texts("output/deck-leo/tiles.pdf")[0]
    assert Path("output/deck-leo/cut/sheet-1.svg").is_file()
    for name, folder, size in (("ola", "deck-reprint", 39), ("leo", "deck-leo-reprint", 45)):
        again = lokogen.build(f"{name}/deck.yaml", only="red:1")
        assert (again.files["tiles"].parent.name, again.tiles[0]["front"]["size"]) == (folder, size)


def test_each_deck_keeps_its_folder_however_it_is_changed_or_reached(deck, monkeypatch):
    for name in ("ola", "leo"):
        deck(OLA, f"class/{name}/deck.yaml")
    monkeypatch.chdir("class")
    assert [folder_of(f"{n}/deck.yaml") for n in ("ola", "leo")] == [
        "output/deck",
        "output/deck-leo",
    ]
    assert sorted(contents("output/deck").values()) == sorted(contents("output/deck-leo").values())
    monkeypatch.chdir("..")
    monkeypatch.chdir(Path("class").rename("moved"))
    assert folder_of(deck(f"title: New\n{LEO}", "ola/deck.yaml").absolute()) == "output/deck"
    shutil.rmtree("output/deck")
    assert folder_of("leo/deck.yaml") == "output/deck-leo"
    assert folder_of(deck(LEO)) == "output/deck"


def test_a_deck_of_ones_own_leaves_the_shipped_ones_folder_be(deck):
    assert folder_of("farm") == "output/farm"
    assert folder_of(deck(OLA, "farm.yaml")) == "output/farm-2"


@pytest.mark.parametrize(("title", "folder"), [("deck", "output/deck"), ("Leo", "output/deck-leo")])
def test_a_folder_with_no_record_is_used_only_by_a_game_of_its_title(deck, title, folder):
    lokogen.build(deck(OLA, "ola/deck.yaml"))
    Path("output/deck/.lokogen.json").unlink()
    assert folder_of(deck(f"title: {title}\n{OLA}", "leo/deck.yaml")) == folder


@pytest.fixture
def overtaken(deck, monkeypatch):
    """Has Ola's deck built and saved between the making and the saving of the next build."""

    def arrange(folder):
        real = building.save_batch

        def later(*arguments):
            monkeypatch.setattr(building, "save_batch", real)
            lokogen.build(deck(OLA, "ola/deck.yaml"), folder)
            return real(*arguments)

        monkeypatch.setattr(building, "save_batch", later)

    return arrange


def test_two_builds_at_once_leave_two_games(deck, overtaken):
    overtaken(None)
    assert folder_of(deck(LEO, "leo/deck.yaml")) == "output/deck-leo"
    assert "cow" in texts("output/deck/tiles.pdf")[0]


def test_a_named_folder_that_is_taken_during_a_build_is_left_be(deck, overtaken):
    overtaken("out")
    with pytest.raises(lokogen.DeckError, match="is being built into"):
        lokogen.build(deck(LEO, "leo/deck.yaml"), "out")
    assert "cow" in texts("out/tiles.pdf")[0]
