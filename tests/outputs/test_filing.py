"""No stale file of ours stays beside new ones."""

from pathlib import Path

import pytest

import lokogen
from printouts import texts

SMALL = "colours: [red, blue]\nwagons: [cow, pig]\n"
GAME = {"tiles.pdf", "rules.pdf", "rules-print.pdf"}
NOTE = b"9 0 obj (a note) endobj\n%%EOF\n"


def contents(folder):
    files = (path for path in Path(folder).rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_box_is_made_again_for_the_same_card(deck):
    path = deck(f"language: pl\ndedication: For Ola\n{SMALL}")
    lokogen.build(path, "out", box=True, card_thickness=1.2)
    built = lokogen.build(deck(f"language: pl\ndedication: For Leo\n{SMALL}"), "out")
    assert "For Leo" in " ".join(texts(built.files["box"]))
    lokogen.build("deck.yaml", "fresh", box=True, card_thickness=1.2)
    assert contents("out") == contents("fresh")


def test_a_box_that_the_user_changed_stays_theirs(deck):
    box = lokogen.build(deck(SMALL), box=True).files["box"]
    box.write_bytes(theirs := box.read_bytes() + NOTE)
    built = lokogen.build(deck(f"title: Renamed\n{SMALL}"))
    assert (box.read_bytes(), "box" in built.files) == (theirs, False)
    assert "Renamed" in texts(built.files["rules_card"])[0]


@pytest.mark.parametrize(
    ("before", "after", "folders"),
    [
        ("--sets 3", "--sets 2", ["set-1/", "set-2/"]),
        ("--sets 2", "--sets 1", ["set-1/"]),
        ("--sets 2", "--set 1", ["set-1/", "set-2/"]),
        ("--sets 2", "", [""]),
        ("", "--sets 1", ["set-1/"]),
    ],
)
def test_only_the_sets_that_were_asked_for_remain(run, deck, before, after, folders):
    run("build", deck(SMALL), *before.split())
    run("build", "deck.yaml", *after.split())
    expected = {folder + name for folder in folders for name in GAME}
    expected |= {"all-sets.pdf"} if "--sets" in after else set()
    assert set(contents("output/deck")) == expected
    assert all(any(path.iterdir()) for path in Path("output/deck").glob("set-*"))


def test_a_removed_set_keeps_the_users_files(run, deck):
    run("build", deck(SMALL), "--sets", 2, "-o", "out")
    rules = Path("out/set-2/rules.pdf")
    rules.write_bytes(rules.read_bytes() + NOTE)
    deck("Ola, Leo", "out/set-2/names.txt")
    said = run("build", "deck.yaml", "--sets", 1, "-o", "out").stdout
    assert set(contents("out/set-2")) == {"rules.pdf", "names.txt"}
    assert f"earlier run: {Path('out/set-2/tiles.pdf')}" in said


def test_a_build_that_fails_removes_nothing(run, deck):
    run("build", deck(SMALL), "--sets", 2, "-o", "out")
    deck("mine", "out/rules.pdf")
    before = contents("out")
    run("build", "deck.yaml", "-o", "out", status=1)
    assert contents("out") == before


def test_cut_lines_are_made_again_for_new_sheets(run, deck):
    run("build", deck(SMALL), "--tile-size", 80)
    run("export", "cut", "deck.yaml", "--corners", 3)
    assert len(contents("output/deck/cut")) == 2
    run("build", "deck.yaml", "--tile-size", 39)
    run("export", "cut", "deck.yaml", "--corners", 3, "--tile-size", 39, "-o", "fresh")
    assert contents("output/deck/cut") == contents("fresh")


def test_cut_lines_that_were_recoloured_stay(run, deck):
    run("build", deck(SMALL))
    run("export", "cut", "deck.yaml")
    lines = Path("output/deck/cut/sheet-1.svg")
    lines.write_bytes(theirs := lines.read_bytes().replace(b"#ff0000", b"#0000ff"))
    run("build", "deck.yaml", "--tile-size", 39)
    run("export", "cut", "deck.yaml", status=1)
    assert lines.read_bytes() == theirs


def test_another_games_sets_are_left_alone(run, deck):
    run("build", deck(SMALL, "other.yaml"), "--sets", 2, "--box", "-o", "out")
    theirs = contents("out")
    run("build", deck(SMALL), "-o", "out")
    assert contents("out").items() - theirs.items() == {(n, contents("out")[n]) for n in GAME}
    assert theirs.keys() - {"all-sets.pdf"} <= contents("out").keys()


def test_a_class_prints_one_booklet_and_each_sets_own_card(run, deck):
    said = run("build", deck(SMALL), "--sets", 3, "--box").stdout
    assert [said.count(name) for name in ("rules-print.pdf", "rules-card.pdf", "tiles.pdf")] == [
        1,
        3,
        0,
    ]
    assert "×" not in said


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "deck": "", "files": []}'])
def test_a_record_that_cannot_be_read_is_named_and_nothing_is_written(run, deck, text):
    deck(text, "out/.lokogen.json")
    assert ".lokogen.json" in run("build", deck(SMALL), "-o", "out", status=1).stderr
    assert not contents("out")
