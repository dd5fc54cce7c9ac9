"""`new --game pairs`"""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

import lokogen
from lokogen.languages.language import ENGLISH
from studio_tab import PORTRAIT, jpeg


def printed_words(name="my.yaml"):
    built = lokogen.build(name, backs="none")
    assert not built.problems
    return PdfReader(built.files["tiles"]).pages[0].extract_text().split()


@pytest.mark.parametrize(
    ("table", "flags", "once"),
    [
        ("cat\ndog", (), "cat dog"),
        ("cat\ndog", ("--shows", "picture,first-letter"), "c d"),
        ("English,Polish\ndog,pies\ncat,kot", (), "dog pies cat kot"),
        ("cat,hat\ndog,frog\nstar,car", (), "cat hat dog frog star car"),
        ("big,small\nhot,cold\nup,down", (), "big small hot cold up down"),
        ("A,a\nB,b\nG,g", (), "A a B b G g"),
        ("sum,dots\n1+1,2\n2+3,5", (), "1+1 2+3"),
    ],
)
def test_one_command_makes_pairs_of_a_table(run, deck, table, flags, once):
    run("new", "my.yaml", "--table", deck(table, "list.csv"), "--game", "pairs", *flags)
    words = printed_words()
    assert [words.count(word) for word in once.split()] == [1] * len(once.split())


def test_a_childs_photo_finds_their_name(run, deck):
    shutil.copy(PORTRAIT, "1.jpg")
    Path("2.jpg").write_bytes(jpeg("green"))
    run("new", "my.yaml", "--table", deck("1.jpg,Ann\n2.jpg,Leo", "list.csv"), "--game", "pairs")
    photos, names = lokogen.load("my.yaml").trains
    assert [wagon.entry.pictures[0].text for wagon in photos.wagons] == ["1.jpg", "2.jpg"]
    assert [wagon.entry.text for wagon in names.wagons] == ["Ann", "Leo"]
    assert printed_words().count("Ann") == 1


def test_photos_make_plain_memory(run, deck):
    deck(PORTRAIT.read_bytes(), "pics/Ann.jpg")
    deck(jpeg("green"), "pics/Leo.jpg")
    run("new", "my.yaml", "--photos", "pics", "--game", "pairs")
    assert printed_words().count("Ann") == 2


def test_two_columns_of_different_things_are_told_of_the_game(run, deck):
    hint = "--game pairs"
    assert hint in run("new", "a.yaml", "--table", deck("cat,hat\ndog,frog", "a.csv")).stdout
    assert hint not in run("new", "b.yaml", "--table", deck("cat\ndog", "b.csv")).stdout


@pytest.mark.parametrize(
    ("sums", "partners", "goal"),
    [
        ("1,5 + 2\n5 + 1\n3 + 4", ["1,5 + 2", "6", "7"], "sum"),
        ("1,5 + 2\n7 / 2", ["1,5 + 2", "7 / 2"], None),
    ],
)
def test_a_sum_with_no_sure_answer_is_named_and_costs_the_others_nothing(
    run, deck, sums, partners, goal
):
    said = run("new", "my.yaml", "--table", deck(sums, "sums.txt"), "--game", "pairs").stderr
    made = lokogen.load("my.yaml")
    assert [wagon.entry.text for wagon in made.trains[1].wagons] == partners
    assert "paired with itself:\n    1,5 + 2\n" in said
    assert made.goal == (goal and ENGLISH.say(f"goals.{goal}"))
