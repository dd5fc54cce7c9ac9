"""No command destroys what it did not write."""

import io
import json
import os
from pathlib import Path

import pytest
from PIL import Image

import lokogen

SMALL = "colours: [red, blue]\nwagons: [cow, pig]\n"
PNG = ("export", "png", "deck.yaml", "--dpi", "20", "-o")


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("[!.]*") if path.is_file()}


def codes(answer):
    return [problem["code"] for problem in answer["problems"]]


def test_an_export_never_replaces_a_picture_of_the_deck(run, deck):
    deck(SMALL)
    run("export", "png", "deck.yaml", "-o", ".")
    deck("colours: [red, blue]\nwagons: [cow, BACK.png]")
    before = contents()
    assert codes(run(*PNG, ".", "--json", status=1)) == ["output-is-input"]
    assert contents() == before


@pytest.mark.parametrize(
    "arguments",
    [
        "t.csv --table t.csv",
        "link.csv --table t.csv",
        "deck.yaml --from deck",
        "p/a.png --photos p",
    ],
)
def test_new_never_replaces_what_it_reads(run, deck, arguments):
    deck(SMALL)
    os.link(deck("cow\npig\n", "t.csv"), "link.csv")
    Path("p").mkdir()
    Image.new("RGB", (600, 600), "red").save("p/a.png")
    before = contents()
    answer = run("new", *arguments.split(), "--force", "--json", status=1)
    assert (codes(answer), contents()) == (["output-is-input"], before)


COMMANDS = {
    "build deck.yaml -o out": "rules.pdf",
    "calibrate -o out": "calibrate.pdf",
    "pictures cow --sheet out/a.pdf": "a.pdf",
    "export png deck.yaml --dpi 20 -o out": "back.png",
    "export tts deck.yaml -o out": "deck.json",
    "export cut deck.yaml -o out": "sheet-1.svg",
    "export pdf deck.yaml -o out": "back.pdf",
    "export play deck.yaml -o out": "play.html",
}


@pytest.mark.parametrize(("command", "name"), COMMANDS.items())
def test_our_files_are_replaced_and_a_users_are_not(run, deck, command, name):
    deck(SMALL)
    run(*command.split())
    assert codes(run(*command.split(), "--json")) == []
    path = Path("out", name)
    if path.suffix in (".png", ".pdf"):
        Image.new("RGB", (35, 35)).save(path)
    else:
        path.write_text("{}")
    before = contents()
    assert codes(run(*command.split(), "--json", status=1)) == ["output-not-ours"]
    assert contents() == before


def test_a_pdf_with_a_readers_notes_is_the_users(deck):
    rules = lokogen.build(deck(SMALL)).files["rules"]
    rules.write_bytes(rules.read_bytes() + b"9 0 obj (a note) endobj\n%%EOF\n")
    with pytest.raises(lokogen.DeckError, match="did not write it"):
        lokogen.build("deck.yaml")


@pytest.mark.parametrize("command", ["build deck.yaml", "export cut deck.yaml"])
def test_a_reprint_leaves_the_whole_game_be(run, deck, command):
    deck(SMALL)
    run(*command.split(), "-o", "game")
    game = contents("game")
    for folder, used in (("game", "game/reprint"), ("spare", "spare")) * 2:
        files = run(*command.split(), "-o", folder, "--only", "red:2", "--json")["files"]
        assert {Path(path).parent for path in files.values()} == {Path(used)}
    assert game.items() < contents("game").items()


@pytest.mark.parametrize("command", ["png --dpi 20", "cut", "tts"])
def test_a_smaller_export_leaves_nothing_of_a_larger_one(run, deck, command):
    kind, *flags = command.split()
    deck("wagons: [cow, pig, hen, dog, cat, fox, owl, bee, ant, bat, rat, duck, goat]")
    run("export", kind, "deck.yaml", *flags, "-o", "out")
    mine = [deck("mine", f"out/{n}") for n in ("sheet-9.svg", "sheet-9.png", "099-red-wagon.png")]
    deck(SMALL)
    answer = run("export", kind, "deck.yaml", *flags, "-o", "out", "--json")
    assert set(contents("out")) == {*map(Path, answer["files"].values()), *mine}


@pytest.mark.parametrize("title", ["%%EOF", "a) /Keywords (reprint"])
def test_no_title_makes_our_pdfs_strangers(deck, title):
    lokogen.build(deck(f"title: '{title}'\n{SMALL}"), "out")
    assert lokogen.build("deck.yaml", "out", only="red:1").files["tiles"].parent.name == "reprint"
    assert lokogen.build("deck.yaml", "out").files["tiles"] == Path("out/tiles.pdf")


@pytest.mark.parametrize("order", [("tts", "png"), ("png", "tts")])
def test_two_exports_in_one_folder_each_keep_their_back(run, deck, order):
    deck(SMALL)
    first, second = (
        ("export", kind, "deck.yaml", "-o", "out", *(["--dpi", 20] if kind == "png" else []))
        for kind in order
    )
    run(*first)
    before = contents("out")
    run(*second)
    both = contents("out")
    assert before.items() < both.items()
    run(*first)
    assert contents("out") == both
    (sheet,) = json.loads(both[Path("out/deck.json")])["ObjectStates"][0]["CustomDeck"].values()
    widths = {
        path.name: Image.open(io.BytesIO(both[path])).width for path in Path("out").glob("b*")
    }
    assert widths.pop(sheet["BackURL"].rpartition("/")[2]) == 512
    assert list(widths.values()) == [35]


@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_new_never_replaces_a_file_that_is_no_deck(run, deck, flags):
    deck("cow\npig\n", "words.txt")
    assert "--table" in run("new", "words.txt", *flags, status=1).stderr
    assert Path("words.txt").read_text() == "cow\npig\n"


@pytest.mark.parametrize(("kind", "name"), [("play", "play.html"), ("tts", "deck.json")])
def test_an_export_that_was_edited_is_the_users(run, deck, kind, name):
    run("export", kind, deck(f"title: Zoo\n{SMALL}"), "-o", ".")
    Path(name).write_bytes(Path(name).read_bytes().replace(b"Zoo", b"Ours", 1))
    assert codes(run("export", kind, "deck.yaml", "-o", ".", "--json", status=1)) == [
        "output-not-ours"
    ]
