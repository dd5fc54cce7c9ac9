"""What the commands say, in the user's language."""

import json
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import lokogen
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spoken import mac_languages, spoken_language

LOKOGEN = [sys.executable, "-m", "lokogen"]
ENGLISH_WORDS = re.compile(r"\b(the|is|and|with|of|for|wrote|built|tiles?|sheets?)\b", re.I)
MISTAKES = sorted((Path(__file__).parents[1] / "cases/wrong").glob("*.yaml"))


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.UTF-8", "LC_MESSAGES": "de_AT@euro"}, "de"),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "pl_PL.UTF-8", "LOKOGEN_LANGUAGE": "uk"}, "uk"),
        ({"LANG": "pl_PL.UTF-8", "LOKOGEN_LANGUAGE": "Français"}, "fr"),
        ({"LANG": "pl_PL.UTF-8", "LOKOGEN_LANGUAGE": "klingon"}, "en"),
    ],
)
def test_the_variable_beats_the_system(environment, code):
    assert spoken_language(environment).code == code


def test_a_macs_preferences_are_read(deck):
    path = deck(plistlib.dumps({"AppleLanguages": ["pl-PL", "en"]}, fmt=plistlib.FMT_BINARY))
    assert mac_languages(path) == ["pl-PL", "en"]
    assert mac_languages(deck("rubbish")) == []


def test_json_and_the_api_are_english_unless_the_variable_is_set(run, deck, monkeypatch):
    path = deck("wagons: {1: cow, 3: pig}")
    monkeypatch.setenv("LC_ALL", "pl_PL.UTF-8")
    polish = Language("pl").say("problems.wagon-gap.message", first=2)
    assert run("check", path, status=1).stderr.startswith(f"deck.yaml:1:18: error: {polish}\n")
    assert run("check", path, "--json", status=1)["problems"][0]["message"] == "wagon 2 is missing"
    monkeypatch.setenv("LOKOGEN_LANGUAGE", "pl")
    assert run("check", path, "--json", status=1)["problems"][0]["message"] == polish
    assert lokogen.check(path)[0].message == "wagon 2 is missing"


@pytest.mark.parametrize("code", language_codes()[1:])
def test_a_whole_session_has_no_english(run, deck, monkeypatch, code):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", code)
    deck("1,xqzzy,many\n3,xqzzw,\n", "t.csv")
    deck("", "p/a.txt")
    Image.new("RGB", (40, 40)).save("p/a.png")
    results = [
        run("new", "a.yaml", "--language", code),
        run("new", "a.yaml", status=1),
        run("new", "b.yaml", "--table", "t.csv"),
        run("new", "c.yaml", "--photos", "p"),
        run("printer", "--margin", 5),
        run("check", "a.yaml"),
        run("build", "a.yaml", "c.yaml", "--box"),
        run("build", "a.yaml", "--tile-size", 300, status=1),
        run("playtest", "a.yaml", "--games", 20),
        run("export", "cut", "a.yaml"),
        run("calibrate"),
        *(run("check", deck(path.read_bytes()), status=1) for path in MISTAKES),
    ]
    said = "".join(result.output for result in results)
    # What the user typed, or must type, stays as it is.
    prose = re.sub(r"(?m)`.*?`|--[\w-]+|^ +\d+ \|.*|\S*[/.]\w\S*|\".*?\"|'[^' ]*\\.*'", "", said)
    assert ENGLISH_WORDS.findall(prose) == []


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["build"], "DECK"),
        (["build", "zoo", "--papr", "a4"], "`--paper`"),
        (["build", "zoo", "--paper"], "--paper"),
        (["build", "zoo", "--tile-size", "5"], "5 mm"),
        (["playtest", "zoo", "--games", "0"], "--games"),
        (["build", "zoo", "--sets", "99"], "--sets przyjmuje liczbę całkowitą od 1 do 12"),
        (["nonsense"], "--help"),
    ],
)
def test_wrong_usage_is_told_in_polish(arguments, shown):
    polish = os.environ | {"LOKOGEN_LANGUAGE": "pl", "PYTHONUTF8": "1"}
    done = subprocess.run([*LOKOGEN, *arguments, "--json"], env=polish, capture_output=True)
    said = done.stderr.decode()
    assert (done.returncode, json.loads(done.stdout)["problems"][0]["code"]) == (2, "usage")
    assert shown in said
    assert not re.search(r"Usage|Error|Invalid|Missing|No such", said)


def test_numbers_get_the_languages_marks(deck):
    (problem,) = lokogen.check(deck("wagons: [cow, pig]\nprint: {bleed: 12.5}"))
    assert "12.5 mm" in problem.message
    assert "12,5 mm" in problem.translated(Language("de")).message
