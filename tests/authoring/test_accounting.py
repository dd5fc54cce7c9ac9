"""Nothing that was typed into a list is lost without a word."""

import os
import random
import re
from pathlib import Path

import pytest

import lokogen
from lokogen.authoring.from_table import table_draft
from lokogen.authoring.tables.accounting import unaccounted
from lokogen.authoring.tables.choices import Choices
from lokogen.languages.language import ENGLISH
from printouts import texts
from wording import captions

KINDS = [
    ["cat", "dog", "sun", "hat", "pig", "owl", "bus", "mice", "the cow", "T-shirt"],
    ["kot", "pies", "słońce", "duży", "mały", "żaba", "koń", "odwaga", "sowa", "łódź"],
    ["the", "was", "can", "saw", "does", "I", "said", "you", "went", "may"],
    ["Aoife", "Leo", "Rose", "Oisín", "Jean-Luc", "King", "Ola K.", "Mia", "Tadhg", "Diya"],
    ["2+3", "1,5 + 2", "7 - 1", "6:2", "3 x 4", "1/2", "0.5", "1914-1918", "10 - 5 = 5", "2,25"],
    ["40", "17", "200", "35", "13", "99", "64", "21", "50", "77"],
    ["£1,50", "3. Mai", "7:30", "yes/no", "-ing", "50%", "c<a>t", "why?", "(shh)", "2,5 kg"],
]


def random_list(chance):
    """Gives its text, and the cells that have to reach the tiles or be named."""
    rows, width = chance.randint(2, 8), chance.choice((1, 1, 2, 2, 3, 4))
    separator = chance.choice(("\t", ";", ", ", " - ", ": ")[: 5 if width < 3 else 3])
    columns = [chance.sample(chance.choice(KINDS), rows) for _ in range(width)]
    table = [row[: chance.choice((1, *[width] * 9))] for row in zip(*columns, strict=True)]
    start = chance.choice(("", "", "{}. ", "{}) ", "• "))

    def quoted(cell):
        return f'"{cell}"' if separator == ", " and "," in cell and width > 1 else cell

    lines = [start.format(n) + separator.join(map(quoted, row)) for n, row in enumerate(table, 1)]
    return "\n".join(lines), table


def test_every_cell_of_any_list_is_on_a_wagon_or_named():
    chance, whole = random.Random(33), 0
    rounds = int(os.environ.get("LOKOGEN_FUZZ_ROUNDS", "400"))
    for _ in range(rounds):
        text, table = random_list(chance)
        Path("list.txt").write_text(text, encoding="utf-8")
        choices = Choices(in_pairs=chance.random() < 0.3)
        draft = table_draft(Path("list.txt"), Path("d.yaml"), None, "en", choices)
        said = [note.said_in(ENGLISH) for note in draft.notes]
        said += [problem.message for problem in draft.warnings]
        about_rows = " ".join(
            each for each in said if re.search("title|header|headings|half", each)
        )
        left_out = any("columns are left out" in each for each in said)
        carried = [
            text
            for wagon in draft.wagons
            for text in (wagon.caption, wagon.second_caption, wagon.label, *wagon.more.values())
            if text
        ]
        for number, row in enumerate(table, 1):
            for cell in row:
                parts = cell.split(" = ") if choices.in_pairs else [cell]  # a sum and its answer
                is_carried = all(any(part in each for each in carried) for part in parts)
                is_named = left_out or str(number) in about_rows or any(cell in s for s in said)
                assert is_carried or is_named, (text, cell, carried)
        whole += all(any(cell in each for each in carried) for row in table for cell in row)
    assert whole > 0.8 * rounds


@pytest.mark.parametrize(
    ("typed", "accounted", "lost"),
    [
        (["dog-pies", "die Eule (owl)"], ["dog", "pies", "die Eule", "owl"], []),
        (["Hund", "der"], ["der Hund"], []),
        (["1,5 + 2"], ["1", "5 + 2"], ["1,5 + 2"]),
        (["5 - 2"], ["5", "2"], ["5 - 2"]),
        (["γάτα"], ["γάα"], ["γάτα"]),
        (["cat", "cat"], ["cat"], ["cat"]),
        (["why?", "-"], ["why"], ["why?", "-"]),
    ],
)
def test_the_check_notices_a_missing_letter_digit_or_sign(typed, accounted, lost):
    assert unaccounted(typed, accounted) == lost


def loads(run, deck, text, *flags, status=0):
    """Gives each wagon's text, or its picture in brackets; and the warnings' messages."""
    said = run("new", "my.yaml", "--table", deck(text, "list.txt"), *flags, "--json", status=status)
    found = [
        w.text or (f"{w.dots} dots" if w.dots else f"[{w.pictures[0].text}]" * w.count)
        for w in lokogen.load("my.yaml").wagons
    ]
    return "; ".join(found), [problem["message"] for problem in said["problems"]]


@pytest.mark.parametrize(("text", "wagons"), [
    ("1,5 + 2\n2,5 + 1\n0,5 + 4\n3,2 - 1", "1,5 + 2; 2,5 + 1; 0,5 + 4; 3,2 - 1"),
    ("1,5 kg\n2,5 kg\n3,5 kg", "1,5 kg; 2,5 kg; 3,5 kg"),
    ("sum,answer\n2+3,5\n4+4,8", "2+3; 4+4"),
    ("2+3,5\n4+4,8", "2+3; 4+4"),
    ("1. 2 + 3\n2. 4 + 4\n3. 7 - 1", "2 + 3; 4 + 4; 7 - 1"),
    ("1. Advent\n2. Advent", "1. Advent; 2. Advent"),
    ("the\nwas\nI\ncan\nsaw\neat\nname\nwell", "the; was; I; can; saw; eat; name; well"),
    ("cat\ndog\nsun\ncan\ndoes", "[cat]; [dog]; [sun]; can; does"),
    ("Hund\nmal\nWeg\nKatze", "[Hund]; mal; [Weg]; [Katze]"),
    ("text\ncat\ndog", "cat; dog"),
    ("cat\ncats\nfeet\nsheep", "[cat]; [cats][cats]; [feet][feet]; [sheep]"),
    ("Class 1B\n\nAoife\nRam\nKing\nTadhg\nCian", "Aoife; Ram; King; Tadhg; Cian"),
    ("Oliver\tAmelia\nLeo\tGrace", "Oliver; Amelia; Leo; Grace"),
    ("# Short\n\ncat\ndog\n\n# Long\n\ntiger", "[cat]; [dog]; [tiger]"),
    ("big,small\nup,down\nfront,back\nold,new", "big; up; front; old"),
])  # fmt: skip
def test_a_list_is_read_as_it_was_meant_with_no_warning(run, deck, text, wagons):
    assert loads(run, deck, text) == (wagons, [])


@pytest.mark.parametrize(("text", "wagons", "named"), [
    ("dog - pies\ncat - kot\nbig - duży", "[dog]; [cat]; big", ""),
    ("dog - pies\ncat\ncow - krowa", "[dog]; [cow]", "row 2"),
    ("present,past\ngo,went\nsee,saw", "go; see; went; saw", ""),
    ("word,opposite,notes\nbig,small,week 1\nup,down,week 1", "big; up; small; down", "notes"),
    ("ring,wing\nred,wed\nfan,van", "[ring]; [red]; [fan]; [wing]; wed; [van]", "wed"),
    ("sun,s\nsock,s\nant,a", "[sun]; [sock]; [ant]; s; s; a", ""),
    ("cat,kitty\ndog,frog", "[cat]; [dog]; kitty; [frog]", ""),
    ("1 - one\n2 - two", "1; 2; one; two", ""),
    ("1,4\n2,3\n3,2", "1; 2; 3; 4; 3; 2", ""),
    ("2+3,10-5\n1+4,7-2", "2+3; 1+4; 10-5; 7-2", ""),
    ("2+3\n1+1", "2+3; 1+1; 5; 2", ""),
    ("2 + 3 = 5\n1 + 1 = 2", "2 + 3; 1 + 1; 5 dots; 2 dots", ""),
])  # fmt: skip
def test_a_list_makes_the_pairs_that_were_meant(run, deck, text, wagons, named):
    found, warnings = loads(run, deck, text, "--game", "pairs")
    assert found == wagons
    assert [named in warning for warning in warnings] == [True] * bool(named)
    assert lokogen.build("my.yaml").problems == ()


def test_more_columns_than_a_wagon_holds_are_read_plainly(run, deck):
    wagons, (warning,) = loads(run, deck, "go,went,gone\nsee,saw,seen")
    assert wagons == "go; went; gone; see; saw; seen"
    assert "as it was typed" in warning


def test_under_headings_a_cell_that_finds_no_place_is_named(run, deck):
    _, (warning,) = loads(run, deck, "text,caption,dots\nuno,one,1\ndos,two,2")
    assert warning.endswith("uno, dos")


def test_a_list_gets_the_better_picture_of_a_word_and_keeps_the_word(run, deck):
    assert loads(run, deck, "crying\nsitting")[0].startswith("[crying child]")
    assert captions("my.yaml") == [("crying", ""), ("sitting", "")]


def test_the_text_column_has_no_pictures(run, deck):
    assert loads(run, deck, "cat\ndog", "--columns", "text=1") == ("cat; dog", [])


def test_answers_are_on_the_flashcards_and_not_on_the_tiles(run, deck):
    loads(run, deck, "sum,answer\n20+30,50\n40+41,81")
    assert "81" not in texts(lokogen.build("my.yaml").files["tiles"])[0]
    run("export", "flashcards", "my.yaml", "-o", "cards")
    assert "81" in texts("cards/flashcards.pdf")[1]


def test_words_that_need_a_font_stay_whole_and_one_error_asks_for_it(run, deck):
    _, (error,) = loads(run, deck, "cat - γάτα\ndog - σκύλος", status=1)
    assert "the font has no" in error
    assert captions("my.yaml") == [("cat", "γάτα"), ("dog", "σκύλος")]
    assert [problem.code for problem in lokogen.check("my.yaml")] == ["letters-missing"]


def test_a_word_follows_when_its_picture_is_changed(run, deck):
    loads(run, deck, "dog - pies\ncow - krowa")
    deck(Path("my.yaml").read_text("utf-8").replace("picture: dog", "picture: cat"), "my.yaml")
    assert captions("my.yaml")[0] == ("cat", "kot")


def test_each_columns_language_is_in_the_deck(run, deck):
    loads(run, deck, "kot,płot\nlas,pas\nrak,mak", "--game", "pairs", "--language", "en")
    assert [colour.language for colour in lokogen.load("my.yaml").colours] == ["pl", "pl"]


def test_a_game_of_first_letters_stays_one_with_new_words(run, deck):
    run("new", "my.yaml", "--from", "first-letters", "--table", deck("cat\ndog", "list.txt"))
    words = texts(lokogen.build("my.yaml").files["tiles"])[0].split()
    assert {"c", "d"} <= set(words)
    assert "cat" not in words
