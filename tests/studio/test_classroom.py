"""What a teacher does in the studio."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from ligatures import joins_letters
from studio_tab import button, download, field, loaded, open_tab, pictures, settle, tile

WORDS = [
    "cat",
    "dog",
    "pig",
    "hen",
    "fox",
    "bee",
    "ant",
    "owl",
    "goat",
    "lion",
    "sun",
    "car",
    "bus",
]
LONG = f"colours: [red, blue]\nwagons: {WORDS}\n"


def test_a_long_list_is_offered_to_be_shared_out_and_that_can_be_undone(open_deck):
    page = open_deck(LONG)
    button(page, "Share the wagons out").click()
    expect(button(page, "Share the wagons out")).to_have_count(0)
    assert pictures() == [WORDS[:7], [*WORDS[7:], "blank"]]
    button(page, "Undo").click()
    button(page, "Share the wagons out").wait_for()
    assert pictures() == [WORDS] * 2


def test_bingo_is_made_with_its_options_of_a_deck_that_cannot_be_played(open_deck):
    page = open_deck(LONG.replace(", blue", ""))
    open_tab(page, "Printing", "Bingo, flashcards")
    field(page, "How many cards").fill("4")
    field(page, "Grid").select_option("2x2")
    page.get_by_role("button", name="A card for each child").click()
    assert len(PdfReader(io.BytesIO(download(page, "bingo.pdf"))).pages) == 3
    expect(page.get_by_role("dialog")).to_contain_text("3 sheets of A4 card")


def test_worksheets_are_those_ticked_or_else_all_that_suit(open_deck):
    page = open_deck("wagons: [cow, horse, pig]")
    open_tab(page, "Printing", "Bingo, flashcards")

    def pages():
        page.get_by_role("button", name="To join, trace").click()
        count = len(PdfReader(io.BytesIO(download(page, "worksheets.pdf"))).pages)
        page.keyboard.press("Escape")
        return count

    ticks = [field(page, label) for label in ("a word mat", "trace the words")]
    for tick in ticks:
        tick.check()
    assert pages() == 2
    for tick in ticks:
        tick.uncheck()
    assert pages() == 7


def test_pairs_are_one_choice_and_so_is_what_a_train_shows(open_deck):
    page = open_deck("wagons: [cow, horse, pig]")
    open_tab(page, "Game")
    page.locator(".games button", has_text="Pairs").click()
    expect(page.locator("#tray")).to_contain_text("played with two trains")
    assert (loaded().game, [c.shows for c in loaded().colours]) == ("pairs", ["picture", "word"])
    page.locator(".shows select").first.select_option("both")
    settle(page)
    assert [each.shows for each in loaded().colours] == ["both", "word"]


def test_letters_stand_out_and_pictures_are_found_by_them(page):
    open_tab(page, "Game", "Dedication, languages and fonts")
    field(page, "Letters that stand out").fill("sh")
    settle(page)
    assert loaded().highlight == "sh"
    tile(page, 0, 1).click()
    field(page, "Find a picture").fill("sh")
    field(page, "Look for").select_option(label="this sound at the start")
    names = page.locator("#panel-tile .library button")
    expect(names.filter(has_text="sheep")).to_have_count(1)
    expect(names.filter(has_not_text="sh")).to_have_count(0)
    field(page, "Look for").select_option(label="this sound at the end")
    expect(names.filter(has_text="sheep")).to_have_count(0)
    expect(names.filter(has_text="starfish")).to_have_count(1)


def test_no_letters_are_joined(page):
    assert joins_letters(page, "div", '"liga" 1')
    assert not any(joins_letters(page, tag) for tag in ("div", "button", "textarea"))
