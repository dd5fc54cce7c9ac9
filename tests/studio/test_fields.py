"""A field keeps what was typed, with its problem beside it, until it is mended."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from studio_tab import (
    FARM,
    button,
    field,
    loaded,
    notes,
    open_tab,
    retype,
    save_in_editor,
    saved,
    settle,
    shows,
    tile,
)


def test_how_many_15_does_not_save_the_1_on_the_way_to_it(open_deck):
    page = open_deck(text := FARM.replace("- cow", "- {picture: cow, count: 3}"))
    count = field(page, "How many")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))  # no pause falls between the keys
    retype(count, "15")
    page.clock.resume()
    expect(notes(count)).to_contain_text("“How many” is “15”, more than the limit of 12")
    assert saved() == text
    tile(page, 0, 2).click()
    expect(page.locator("#status")).to_have_text("Not all saved")
    page.locator("#problems").get_by_role("button", name="Wagon 1, How many").click()
    expect(count).to_be_focused()
    expect(count).to_have_value("15")
    retype(count, "12")
    settle(page)
    assert loaded().wagons[0].count == 12


@pytest.mark.parametrize(
    ("panel", "section", "label", "wrong", "right"),
    [
        ("Printing", None, "Tile size (mm)", "6", "45"),
        ("Printing", "Line up", "Move backs down (mm)", "99", "0"),
        ("Game", "Rules", "Players", "1", "2"),
    ],
)
def test_a_wrong_value_stays_with_its_problem_and_retyping_clears_it(
    page, panel, section, label, wrong, right
):
    open_tab(page, panel, section)
    control = field(page, label)
    retype(control, wrong)
    page.keyboard.press("Tab")
    expect(notes(control)).to_contain_text(f"“{wrong}” is not saved")
    save_in_editor(text := FARM.replace("pig", "zebra"))
    shows(page, 0, 3, "zebra")
    expect(control).to_have_value(wrong)
    assert saved() == text
    retype(control, right + "\n")
    settle(page)
    expect(page.locator(".note:not(.quiet)")).to_have_count(0)
    expect(control).to_have_value(right)


def test_a_value_that_the_file_has_wrong_is_shown_as_it_stands(open_deck):
    page = open_deck(FARM + "print: {tile_size: 6}\n")
    open_tab(page, "Printing")
    size = field(page, "Tile size (mm)")
    expect(size).to_have_value("6")
    expect(notes(size)).to_contain_text("must be from 20")
    retype(size, "45\n")
    expect(page.locator(".note")).to_have_count(0)
    assert loaded().print == {"tile_size": 45}


def test_a_half_typed_value_outlives_an_editors_save_and_a_broken_file(page):
    open_tab(page, "Printing")
    size = field(page, "Tile size (mm)")
    retype(size, "5")
    save_in_editor(FARM.replace("pig", "zebra"))
    shows(page, 0, 3, "zebra")
    save_in_editor("wagons: [cow")
    expect(page.locator("#problems")).to_contain_text("Line 1: wagons: [cow")
    page.keyboard.type("2\n")
    expect(notes(size)).to_contain_text("until the file can be read")
    assert saved() == "wagons: [cow"
    save_in_editor(FARM)
    settle(page)
    assert loaded().print == {"tile_size": 52}


def test_markup_stays_text_and_a_hint_speaks_of_the_page(page):
    markup = "<img src=x onerror=alert(1)><b>牛</b>"
    field(page, "Caption").fill(markup)
    expect(notes(field(page, "Caption"))).to_contain_text("The font has no 牛")
    expect(notes(field(page, "Caption"))).to_contain_text("in the Game panel")
    expect(tile(page, 1, 1)).to_have_attribute("data-severity", "error")
    assert page.locator("b, img[src=x]").count() == 0
    assert loaded().wagons[0].caption == markup


@pytest.mark.parametrize(
    ("panel", "section", "label", "wrong"),
    [
        ("Tile", None, "How many", "15"),
        ("Tile", None, "Caption", "牛"),
        ("Printing", "Line up", "Move backs down (mm)", "99"),
        ("Game", "Rules", "Players", "5"),
    ],
)
def test_a_blocked_build_leads_to_the_field_that_blocks_it(page, panel, section, label, wrong):
    open_tab(page, panel, section)
    field(page, label).fill(wrong)
    tile(page, 1, 3).click()
    button(page, "Make the PDFs").click()
    expect(field(page, label)).to_be_focused()
    expect(field(page, label)).to_have_value(wrong)
    expect(notes(field(page, label)).locator(".error")).to_be_in_viewport()
    assert not Path("output").exists()


def test_a_problem_leads_to_its_field_in_a_closed_section(page):
    open_tab(page, "Game")
    save_in_editor(FARM + "rules: {players: 5}\n")
    page.locator("#problems").get_by_role("button", name="Show").click()
    expect(field(page, "Players")).to_be_focused()
    expect(field(page, "Players")).to_have_value("5")
    expect(notes(field(page, "Players"))).to_contain_text("Add a train, or choose fewer players")


def test_a_story_and_a_verse_take_several_lines(open_deck):
    page = open_deck(FARM)
    retype(field(page, "Its lines in the story"), "A cow\nsaid moo.")
    open_tab(page, "Game", "Dedication")
    retype(field(page, "How the story begins"), "One day\na train came.")
    retype(field(page, "Who made it"), "Jo")
    settle(page)
    deck = loaded()
    assert (deck.story, deck.author) == ("One day\na train came.", "Jo")
    assert deck.wagons[0].verse == "A cow\nsaid moo."
