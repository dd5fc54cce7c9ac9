"""`lokogen export flashcards` and `lokogen export wall`"""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from lokogen.deck.printing import Backs, PrintSettings
from lokogen.outputs.sheets.layout import Layout, cell_for
from printouts import inked, pixels, texts

CARDS, WALL = Path("out/flashcards.pdf"), Path("out/wall.pdf")


@pytest.fixture
def export(run, deck):
    return lambda kind, text, *flags: run("export", kind, deck(text), "-o", "out", *flags)


@pytest.mark.parametrize("backs", list(Backs))
@pytest.mark.parametrize("per_sheet", [1, 4, 8])
def test_a_sheet_holds_as_many_cards_as_were_asked_for(backs, per_sheet):
    settings = PrintSettings(backs=backs)
    assert Layout(settings, 9, cell=cell_for(settings, per_sheet)).per_sheet == per_sheet


def is_folded_across(page):
    """Whether the dashed line runs from side to side."""
    middle = len(page) // 2
    return np.mean(page[middle - 1 : middle + 2].min(0).sum(1) < 700) > 0.3


@pytest.mark.parametrize("per_sheet", [4, 8])
@pytest.mark.parametrize("backs", ["duplex", "duplex-short", "separate", "fold"])
def test_a_word_lands_upright_behind_its_picture(run, export, deck, backs, per_sheet):
    Image.new("RGB", (900, 900), "#00c000").save("green.png")
    run("printer", "--back-offset", "3,-2")
    text = "colours: [red]\nwagons: [{picture: green.png, caption: T}]"
    export("flashcards", text, "--backs", backs, "--per-sheet", per_sheet)
    front, *others = (np.asarray(page).astype(int) for page in pixels(CARDS, 2))
    ys, xs = np.nonzero((front[..., 1] > 150) & (front[..., 0] < 60))
    back = others[0] if others else front
    back = back if backs == "fold" else np.roll(back, (4, -6), (0, 1))  # the printer's own drift
    is_across = backs == "duplex-short" or (backs == "fold" and is_folded_across(front))
    through = back[::-1] if is_across else back[:, ::-1]  # as seen against the light
    ink = through[ys.min() : ys.max(), xs.min() : xs.max()].sum(2) < 200
    rows, columns = np.nonzero(ink)
    assert (rows.min() + rows.max()) / 2 == pytest.approx(len(ink) / 2, abs=3)
    assert (columns.min() + columns.max()) / 2 == pytest.approx(ink.shape[1] / 2, abs=3)
    # The bar of the T is at the card's top, which is on the right of a card that lies on its side.
    up, right = len(ink) / 2 - rows.mean(), columns.mean() - ink.shape[1] / 2
    assert max(up, right) > 3 > abs(min(up, right))


def test_with_no_backs_the_words_are_on_the_front_and_a_sum_has_its_answer_behind(export):
    text = "second_language: pl\nwagons: [dog, {text: 20 + 3}, {dots: 17}, {clock: '7:30'}]"
    export("flashcards", text)
    front, back = (set(page.split()) for page in texts(CARDS))
    assert {"dog", "pies", "23", "17", "7:30"} <= back - front
    for flags in (("--backs", "none"), ("--words", "front")):
        export("flashcards", text, *flags)
        (front,) = texts(CARDS)
        assert {"dog", "pies"} <= set(front.split())


@pytest.mark.parametrize(("kind", "mm"), [("flashcards", 95), ("wall", 150)])
def test_a_photo_is_cut_from_the_original_at_its_own_size(export, kind, mm):
    Image.effect_noise((3000, 2400), 60).convert("RGB").save("a.jpg")
    export(kind, "wagons: [{picture: a.jpg, focus: [50, 50]}]")
    pages = PdfReader(f"out/{kind}.pdf").pages
    (width,) = {image.image.width for page in pages for image in page.images}
    assert width >= mm / 25.4 * 300


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rails_and_couplings_meet_from_page_to_page(export, paper):
    export("wall", "wagons: [{label: May, picture: cat}, dog]", "--paper", paper)
    pages = [page.sum(2) < 300 for page in pixels(WALL, 2)]
    assert len(pages) == 3  # four trains that are alike are hung once
    for before, after in pairwise(pages):
        assert np.count_nonzero(np.diff(after[:, 1])) == 4  # a coupling and a rail
        assert np.count_nonzero(before[:, -2] != after[:, 1]) <= 4
    assert "May" in texts(WALL)[1]
    assert inked(pixels(WALL, 2)[1])[1] < 60  # the word stands above the wagon


@pytest.mark.parametrize("ink", ["full", "low", "grey", "outline"])
def test_the_wall_gives_each_word_once(export, ink):
    text = "second_language: pl\nwagons: [dog, {label: May, picture: cat}]"
    export("wall", text, "--ink", ink)
    words = [sorted(page.split()) for page in texts(WALL)[1:]]
    assert words == [["1", "dog", "pies"], ["May", "cat", "kot"]]


def test_the_load_is_about_half_as_tall_as_the_page(export):
    export("wall", "colours: [red]\nwagons: [blue circle]", "--ink", "low")
    page = pixels(WALL, 1)[1].astype(int)
    is_blue = page[..., 2] - page[..., 0] > 90
    assert is_blue.any(1).sum() > 140


def test_trains_that_differ_are_each_hung(export):
    export("wall", "colours: [{name: red, wagons: [cat]}, {name: blue, wagons: [dog]}]")
    assert ["dog" in text for text in texts(WALL)] == [False, False, False, True]


@pytest.mark.parametrize("kind", ["bingo", "flashcards", "wall", "worksheets"])
def test_paper_that_leaves_no_room_is_refused(run, kind):
    result = run("export", kind, "zoo", "--paper", "50x50", "--margin", 30, "--json", status=1)
    assert [problem["code"] for problem in result["problems"]] == ["no-room-for-cards"]


def pairs(first, second):
    trains = f"[{{name: red, wagons: [{first}]}}, {{name: blue, wagons: [{second}]}}]"
    return f"rules: {{game: pairs}}\ncolours: {trains}"


def words_on(page):
    return [word for word in page.split() if word in {"big", "small", "hot", "cold", "cat", "Cat"}]


def test_a_pair_is_one_card_with_the_partner_behind_or_beside_it(export):
    text = pairs(
        "{text: big}, {text: hot}, {text: Cat}", "{text: small}, {text: cold}, {text: cat}"
    )
    made = export("flashcards", text, "--json")
    assert (made["cards"], made["problems"]) == (["big", "hot", "Cat"], [])
    front, back = (set(words_on(page)) for page in texts(CARDS))
    assert (front, back) == ({"big", "hot", "Cat"}, {"small", "cold", "cat"})
    export("flashcards", text, "--words", "front")
    (page,) = texts(CARDS)
    assert set(words_on(page)) == front | back


@pytest.mark.parametrize("partner", ["{dots: 5}", "{picture: frog, caption: ''}"])
def test_a_partner_without_words_is_drawn_on_the_back(export, partner):
    export("flashcards", pairs("{text: 2 + 3}", partner))
    assert texts(CARDS)[1] == ""
    left, _, right, _ = inked(pixels(CARDS, 1)[1])
    assert right - left > 25


def test_a_caption_does_not_give_its_partner_away(export):
    export("flashcards", pairs("cat", "{text: cat}"))
    assert [words_on(page) for page in texts(CARDS)] == [[], ["cat"]]


def test_trains_that_share_their_wagons_have_a_picture_and_its_word(run):
    run("export", "flashcards", "first-letters", "-o", "out")
    assert "apple" in texts(CARDS)[1]


def test_a_sum_has_its_answer_behind_and_never_its_label_and_bare_cards_are_named(export):
    text = "wagons: [{text: 4 + 4, label: Q}, {text: 7 ÷ 2, label: Z}, {text: 1914-1918}]"
    (warning,) = export("flashcards", text, "--json")["problems"]
    assert texts(CARDS)[1] == "8"
    assert warning["code"] == "cards-without-backs"
    assert warning["message"].endswith("7 ÷ 2, 1914-1918")
    assert warning["message"] in export("flashcards", text).stderr
    assert export("flashcards", text, "--words", "front", "--json")["problems"] == []


def test_a_word_in_another_case_has_no_second_card_but_a_letter_has(export):
    text = "wagons: [cat, Cat, {text: A}, {text: a}]"
    assert export("flashcards", text, "--json")["cards"] == ["cat", "A", "a"]
