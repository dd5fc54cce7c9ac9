"""`lokogen export bingo`"""

from collections import Counter
from math import comb
from pathlib import Path

import pytest
from pypdf import PdfReader

from lokogen.files.shipped import shipped_decks
from lokogen.outputs.classroom.bingo_deal import dealt
from printouts import inked, pixels, texts
from studio_tab import jpeg

WORDS = "cat dog pig hen fox bee ant owl goat lion sun car bus bed cow egg key hat fish frog duck"
WORDS = [*WORDS.split(), "moon", "star", "tree"]
PDF = Path("out/bingo.pdf")


@pytest.fixture
def bingo(run, deck):
    def export(wagons, *flags, status=0):
        path = deck(f"colours: [red]\nwagons: {wagons}")  # which nobody could play
        return run("export", "bingo", path, "-o", "out", "--json", *flags, status=status)

    return export


@pytest.mark.parametrize(
    ("items", "cells"), [(4, 4), (5, 4), (7, 4), (9, 4), (11, 9), (18, 16), (60, 25)]
)
@pytest.mark.parametrize("cards", [1, 5, 30, 126, 200])
def test_cards_differ_and_use_the_items_evenly_even_when_all_are_needed(items, cells, cards):
    hands = dealt(items, cells, cards)
    copies = Counter(map(frozenset, hands))
    assert (len(hands), len(copies)) == (cards, min(cards, comb(items, cells)))
    assert max(copies.values()) - min(copies.values()) <= 1
    assert {len(set(hand)) for hand in hands} == {cells}
    used = Counter(item for hand in hands for item in hand)
    assert max(used.values()) - min(used[item] for item in range(items)) <= 1


def test_the_pdf_has_the_cards_that_the_json_names_and_every_word_for_the_caller(bingo):
    cards, first = bingo(WORDS)["cards"], PDF.read_bytes()
    assert (len(cards), len(cards[0])) == (30, 16)
    *pages, caller = ([word for word in text.split() if word in WORDS] for text in texts(PDF))
    assert [word for page in pages for word in page] == [word for card in cards for word in card]
    assert caller == WORDS
    bingo(WORDS)
    assert PDF.read_bytes() == first


@pytest.mark.parametrize(("count", "grid"), [(7, "2x2"), (12, "2x2"), (14, "3x3"), (23, "4x4")])
def test_the_usual_grid_leaves_the_cards_well_apart(bingo, count, grid):
    assert bingo(WORDS[:count], "--cards", 2)["grid"] == grid


def test_too_few_loads_are_told_how_many_are_needed_and_which_grid_would_do(bingo):
    (problem,) = bingo([*WORDS[:12], "cat", "blank"], "--grid", "4x4", status=1)["problems"]
    assert "needs 16 different wagons, and the deck has 12" in problem["message"]
    assert "3x3" in problem["hint"]
    assert bingo(["blank"], status=1)["problems"][0]["code"] == "nothing-for-cards"
    assert not PDF.exists()


def test_picture_cards_have_no_words_and_word_cards_have_each_answer_once(bingo):
    bingo(WORDS[:8], "--shows", "picture", "--cards", 2)
    cards, caller = (set(text.split()) & set(WORDS) for text in texts(PDF))
    assert (cards, caller) == (set(), set(WORDS[:8]))
    sums = [{"text": text} for text in ("10 + 1", "12 - 1", "6 x 2", "26 : 2", "7 + 7 =")]
    bingo(sums, "--shows", "word", "--cards", 1)
    assert sorted(word for word in texts(PDF)[0].split() if word[1:].isdigit()) == [
        "11", "12", "13", "14",
    ]  # fmt: skip


def test_each_photo_is_in_the_file_once_and_nothing_is_in_the_margin(bingo, deck):
    for n in range(7):
        deck(jpeg((30 * n, 90, 200)), f"{n}.jpg")
    bingo([f"{n}.jpg" for n in range(7)], "--paper", "letter", "--margin", 10, "--ink", "grey")
    reader = PdfReader(PDF)
    objects = (reader.get_object(number) for number in reader.xref[0])
    assert sum(isinstance(o, dict) and o.get("/Subtype") == "/Image" for o in objects) == 7
    page = pixels(PDF, 1)[0]
    left, top, right, bottom = inked(page)
    assert min(left, top, 216 - right, 280 - bottom) >= 9


@pytest.mark.parametrize(("count", "together"), [(4, 30), (5, 6), (6, 2), (7, 1)])
def test_a_small_deck_gets_its_cards_and_is_told_how_many_win_together(bingo, run, count, together):
    made = bingo(WORDS[:count])
    assert max(Counter(map(frozenset, made["cards"])).values()) == made["win_together"] == together
    said = run("export", "bingo", "deck.yaml", "-o", "out").stdout
    assert (f"up to {together} at once" in said and "needs 7" in said) == (together > 1)


@pytest.mark.parametrize(
    ("grid", "win", "rule"),
    [("2x2", "card", "whole card"), ("3x3", "card", "whole card"), ("4x4", "line", "whole row")],
)
def test_each_card_and_the_callers_sheet_say_how_to_win(bingo, grid, win, rule):
    made = bingo(WORDS[:16], "--grid", grid, "--cards", 2)
    *cards, caller = texts(PDF)
    assert (" ".join(cards).count(rule), caller.count(rule)) == (2, 1)
    assert (made["win"], made["win_together"]) == (win, 1)


@pytest.mark.parametrize("shows", ["both", "picture", "word"])
@pytest.mark.parametrize("twice", [["cat", "Cat"], [{"text": "cat"}, {"text": "CAT"}]])
def test_a_word_in_another_case_is_the_same_load(bingo, twice, shows):
    cards = bingo([*twice, "dog", "pig", "hen"], "--shows", shows, "--cards", 5)["cards"]
    assert {name for card in cards for name in card} == {"cat", "dog", "pig", "hen"}


@pytest.mark.parametrize("name", shipped_decks())
def test_every_shipped_deck_with_four_loads_has_bingo_for_a_class(run, name):
    refused = dict.fromkeys(("little-train", "picnic"), "too-few-for-bingo")
    refused["draw-your-own"] = "nothing-for-cards"
    made = run("export", "bingo", name, "--json", status=int(name in refused))
    if name in refused:
        assert [problem["code"] for problem in made["problems"]] == [refused[name]]
    else:
        assert len(made["cards"]) == 30
