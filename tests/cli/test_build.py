import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from printouts import sizes, texts

LOKOGEN = [sys.executable, "-m", "lokogen"]
GOOD = "wagons: [cow, pig]\n"


def test_a_build_says_what_it_wrote_and_how_to_print(run):
    said = run("build", "lokomotywa").stdout
    for words in ("46 tiles", "tiles.pdf", "rules-print.pdf", "2 sheets of A4 card", "long edge"):
        assert words in said
    assert (
        "--tile-size 42 would save 1 sheet"
        in run("build", "lokomotywa", "--paper", "letter").stdout
    )


def test_the_json_names_files_and_places_tiles(run):
    built = run("build", "locomotive", "-o", "here", "--json")
    assert {key: Path(path) for key, path in built["files"].items()} == {
        "tiles": Path("here/tiles.pdf"),
        "rules": Path("here/rules.pdf"),
        "rules_print": Path("here/rules-print.pdf"),
    }
    assert built["tiles"][12] == {
        "kind": "wagon",
        "colour": "red",
        "number": 3,
        "front": {"page": 1, "x": 15, "y": 148.5, "size": 45},
        "back": {"page": 2, "x": 150, "y": 148.5, "size": 45},
    }
    assert run("build", "farm", "--backs", "none", "--json")["tiles"][0]["back"] is None


def test_the_same_deck_gives_the_same_bytes_in_any_process(deck):
    Image.radial_gradient("L").resize((600, 600)).save("a.jpg")
    deck("wagons: [a.jpg, rainbow, {picture: [cow, pig], count: 2}]")
    for seed in "12":
        command = [*LOKOGEN, "build", "deck.yaml", "--box", "-o", seed]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    assert len(list(Path("1").glob("*.pdf"))) == 5
    for path in Path("1").glob("*.pdf"):
        assert path.read_bytes() == Path("2", path.name).read_bytes()


def test_strict_fails_on_a_warning_and_writes_nothing(run, deck):
    run("build", deck("wagons: [cow]"), "--strict", status=1)
    run("check", "deck.yaml", "--strict", status=1)
    assert not Path("output").exists()
    run("build", "deck.yaml")


def test_one_bad_deck_does_not_stop_the_others(run, deck):
    decks = (
        deck(GOOD, "a.yaml"),
        deck("wagons: [nonsense]", "b.yaml"),
        deck(GOOD, "x/a.yaml"),
        "farm",
    )
    built = run("build", *decks, "-o", "all", "--json", status=1)
    assert ["files" in each for each in built["decks"]] == [True, False, False, True]
    assert built["decks"][2]["problems"][0]["code"] == "output-clash"
    assert sorted(path.name for path in Path("all").iterdir()) == ["a", "farm"]


def test_a_flag_beats_the_deck_and_the_deck_beats_the_saved_printer(run, deck):
    def paper(*arguments):
        said = run("build", *arguments, "-o", "out").stdout
        return sizes("out/tiles.pdf")[0][0], "saved printer settings: paper letter" in said

    run("printer", "--paper", "letter")
    run("printer", "--back-offset=1.5,-2")
    assert run("printer", "--json")["printer"] == {"paper": "letter", "back_offset": "1.5, -2"}
    assert paper(deck(GOOD)) == (215.9, True)
    assert paper(deck(GOOD + "print: {paper: a5}")) == (148, False)
    assert paper("deck.yaml", "--paper", "a3") == (297, False)
    run("printer", "--forget")
    assert paper(deck(GOOD)) == (210, False)


def test_printer_settings_of_format_1_open_and_damaged_ones_are_told(run, deck):
    deck(
        '{"format": 1, "paper": "200x250", "margin": "4", "back_offset": "1, -2"}',
        ".config/printer.json",
    )
    tile = run("build", "farm", "--json")["tiles"][0]
    assert (tile["back"]["x"], tile["back"]["y"]) == (
        200 - tile["front"]["x"] - 60 + 1,
        tile["front"]["y"] - 2,
    )
    deck("{", ".config/printer.json")
    assert "printer --forget" in run("build", "farm", status=1).stderr


@pytest.mark.parametrize("flags", [["--tile-size", "big"], ["--backs", "both"], ["--nonsense"]])
def test_wrong_usage_is_status_2_and_still_json(flags):
    done = subprocess.run([*LOKOGEN, "build", "farm", *flags, "--json"], capture_output=True)
    assert done.returncode == 2
    assert json.loads(done.stdout)["problems"][0]["code"] == "usage"
    assert flags[0].encode() in done.stderr


def test_a_terminal_without_polish_letters_and_a_folder_with_them(deck):
    path = deck("title: Żółć\n" + GOOD, "moje żółte gry/żółw.yaml")
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    for command in ("build", "check"):
        done = subprocess.run([*LOKOGEN, command, path], env=plain, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
    assert "Żółć" in texts("output/żółw/rules.pdf")[0]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.usefixtures("ctrl_c_works")
def test_watch_follows_the_deck_and_its_pictures_and_survives_mistakes(deck):
    deck(GOOD)
    Image.new("RGB", (600, 600), "red").save("draft.png")
    process = subprocess.Popen(
        [*LOKOGEN, "build", "deck.yaml", "--watch"],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
    )  # fmt: skip

    def until(words):
        assert any(words in line for line in process.stdout)
        assert any("Watching" in line for line in process.stdout)

    try:
        until("Built")
        # Each file arrives whole, so that the program cannot see half of it.
        deck("wagons: [cow, pig", "draft").replace("deck.yaml")
        until("error")
        deck("wagons: [cow, {picture: a.png, caption: Ola}]", "draft").replace("deck.yaml")
        until("no such file")
        Path("draft.png").replace("a.png")
        until("Built")
        assert "Ola" in texts("output/deck/tiles.pdf")[0]
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read().split()[-1], process.wait()) == ("Stopped.", 0)
    finally:
        process.kill()
        process.communicate()
