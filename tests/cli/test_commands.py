import os
import subprocess
import sys

import pytest
from typer.core import TyperCommand
from typer.main import get_command

from lokogen import __version__
from lokogen.cli.app import app_for
from printouts import texts


def test_check_shows_the_deck_as_understood(run, deck):
    text = "wagons: [🐄, {picture: apples, count: 2}, {number: 2, colour: blue, picture: koń}]"
    lines = [" ".join(line.split()) for line in run("check", deck(text)).stdout.splitlines()]
    assert "wagon 1 cow cow all" in lines
    assert "wagon 2 2 x red-apple apples red, yellow, green" in lines
    assert "wagon 2 horse horse blue" in lines
    assert "Sheets: 14 tiles of 45 mm on 1 sheet of A4." in lines


def test_a_problem_shows_its_line_its_reason_and_its_remedy(run, deck):
    path = deck("wagons:\n  - cow\n  - cat\n  - {number: 4, picture: pig}\n", "farm.yaml")
    assert run("check", path, status=1).stderr == (
        "farm.yaml:4:14: error: wagon 3 is missing\n"
        "    4 |   - {number: 4, picture: pig}\n"
        "      |              ^\n"
        "  Wagons attach only to their neighbours, so nobody could get from 2 to 4.\n"
        "  Add a wagon with number 3, or change this 4 to 3.\n"
    )


def test_playtest_repeats_with_a_seed_and_advises(run, deck):
    longer = "".join(f"- {{colour: {c}, picture: blank}}\n" for c in ("red", "green") * 4)
    deck(f"colours: [red, blue, green]\nwagons:\n- cow\n- pig\n{longer}")
    command = "playtest", "deck.yaml", "--games", 1000, "--memory", "all", "--seed", 3
    result = run(*command, "--json")
    assert result == run(*command, "--json")
    assert sum(result["wins_by_seat"]) == result["games"] - result["unfinished"] == 1000
    assert result["turns"]["median"] <= result["turns"]["p90"]
    assert sum(result["wins_by_colour"].values()) == 1000
    said = run(*command).stdout
    for words in ("####", "The advantage is with blue", "spare trains left in the box"):
        assert words in said
    assert (
        run(*command, "--players", 4, "--json", status=1)["problems"][0]["code"]
        == "too-many-players"
    )
    run("playtest", "deck.yaml", "--memory", "lots", status=2)


def test_pictures_lists_names_and_writes_a_sheet(run):
    assert run("pictures", "jabłko", "--json")["pictures"][0] == {
        "name": "jabłko",
        "id": "red-apple",
        "emoji": "🍎",
    }
    run("pictures", "bear", "--sheet", "bears.pdf")
    assert "polar bear" in texts("bears.pdf")[0]
    assert "No picture" in run("pictures", "xqzzyw").stdout


def test_version_and_help(run):
    assert run("--version").stdout == f"lokogen {__version__}\n"
    assert "lokogen build locomotive" in run("build", "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        (["--help"], ["yaml", "rich"]),
        (["check", "lokomotywa", "--paper", "a5"], ["rich", "pydantic"]),
    ],
)
def test_a_light_command_imports_nothing_heavy(arguments, needless):
    command = [sys.executable, "-X", "importtime", "-m", "lokogen", *arguments]
    lines = subprocess.run(command, capture_output=True, check=True).stderr.decode().splitlines()
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}
    heavy = {"reportlab", "PIL", "pypdfium2", "coloraide", "starlette", "openpyxl", "svgelements"}
    assert "typer" in imported
    assert imported.isdisjoint({*heavy, *needless})


def test_the_art_is_not_loaded_before_photos_can_be_decoded():
    script = "import sys, lokogen.cli.build, lokogen.building.batch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "lokogen.loads.gathering" in loaded
    assert {"uharfbuzz", "reportlab", "lokogen.art.tiles"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    "line",
    [
        "build zoo",
        "build zoo farm -o . --only red:3 --only blue --paper a5 --sets 3 --box -l pl",
        "build zoo -o new/folder/ --card-thickness=",
        "new Łucja.yaml --photos ~ --force",
        "calibrate",
        "playtest zoo --games 7",
    ],
)
def test_values_are_what_typer_alone_makes_of_them(line):
    name, *arguments = line.split()
    ours, typers = (get_command(app_for()).commands[name] for _ in range(2))
    typers.__class__ = TyperCommand
    expected = typers.make_context(name, list(arguments)).params
    assert repr(ours.make_context(name, list(arguments)).params) == repr(expected)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("bu", "build"),
        ("build lokom", "lokomotywa"),
        ("check de", "deck.yaml"),
        ("build zoo --backs f", "fold"),
    ],
)
def test_the_shell_completes_commands_decks_and_values(deck, typed, offered):
    deck("")
    asking = {
        "_LOKOGEN_COMPLETE": "complete_bash",
        "COMP_WORDS": f"lokogen {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    done = subprocess.run(
        [sys.executable, "-m", "lokogen"], env=os.environ | asking, capture_output=True, text=True
    )
    assert done.stdout.split() == [offered]
