"""A pasted list is shown as it was read, and can be corrected before it becomes a game."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import lokogen
from studio_tab import button, settle


@pytest.fixture
def paste(visit, serve):
    def paste_list(words):
        page = visit(serve())
        page.get_by_role("button", name="A list of words").click()
        page.get_by_role("textbox").fill(words)
        page.get_by_role("table").wait_for()
        return page

    return paste_list


def made(page):
    button(page, "Make the game").click()
    settle(page)
    return lokogen.load("my-words.yaml")


def test_a_list_that_was_read_rightly_takes_one_click_and_the_next_starts_empty(paste):
    page = paste("dog - pies\ncat - kot\ncow - krowa")
    expect(page.locator("tbody tr")).to_have_text(["dogpies", "catkot", "cowkrowa"])
    expect(page.locator("tbody img")).to_have_count(3)
    expect(page.get_by_label("What column 2 holds")).to_have_value("second_caption")
    expect(page.get_by_label("Language of column 2")).to_have_value("pl")
    assert not list(Path().glob("*.yaml"))
    assert made(page).second_language == "pl"
    page.get_by_role("link", name="All games").click()
    page.get_by_role("button", name="A list of words").click()
    expect(page.get_by_role("textbox")).to_have_value("")


def test_columns_change_their_parts_and_languages(paste):
    page = paste("dog - Hund\ncat - Katze\nbig - groß")
    page.get_by_label("What column 2 holds").select_option("word")
    page.get_by_label("Language of column 1").select_option("fr")
    game = made(page)
    assert (game.caption_language, game.second_language) == ("de", "fr")
    assert (game.wagons[2].text, game.wagons[2].second_caption) == ("groß", "big")


@pytest.mark.parametrize(
    ("words", "choice", "texts"),
    [
        ("cow, pig, duck", "Words only", ["cow", "pig", "duck"]),
        ("rose\nfox\nwolf", "Names", ["rose", "fox", "wolf"]),
        ("cow\nbecause\nalthough", "Pictures", [None, "because", "although"]),
    ],
)
def test_one_choice_says_what_the_wagons_carry(paste, words, choice, texts):
    page = paste(words)
    button(page, choice).click()
    expect(button(page, "Make the game")).to_be_enabled()
    expect(page.get_by_role("dialog")).not_to_contain_text("--")
    assert [wagon.text for wagon in made(page).wagons] == texts


def test_a_list_that_needs_a_font_opens_with_that_one_error(paste):
    page = paste("שלום\nכלב\nחתול")
    expect(page.locator("dialog .note.error")).to_have_count(1)
    button(page, "Make the game").click()
    expect(page.locator("#problems .note")).to_contain_text(["font has no Hebrew"])
    expect(page.locator("#tray .note")).to_have_count(0)
