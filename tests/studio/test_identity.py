"""A change reaches the tile or the train that it was meant for, wherever that has got to."""

import pytest
from playwright.sync_api import expect

from studio_tab import (
    FARM,
    blindfold,
    button,
    field,
    loaded,
    notes,
    open_tab,
    pictures,
    retype,
    save_in_editor,
    saved,
    settle,
    shows,
    tile,
)

WITH_A_HEN = FARM.replace("  - cow", "  - hen\n  - cow")


@pytest.mark.parametrize("is_seen", [True, False], ids=["seen", "not yet seen"])
def test_typing_goes_on_in_the_horse_when_an_editor_adds_a_wagon_above_it(page, is_seen):
    tile(page, 0, 2).click()
    retype(field(page, "Caption"), "Black")
    settle(page)
    if not is_seen:
        blindfold(page)
    save_in_editor(saved().replace("  - cow", "  - hen\n  - cow"))
    if is_seen:
        shows(page, 0, 1, "hen")
    page.keyboard.type(" Beauty")
    shows(page, 0, 3, "Black Beauty")
    assert [wagon.caption for wagon in loaded().wagons] == [None, None, "Black Beauty", None]
    expect(field(page, "Caption")).to_be_focused()


def test_removing_the_pig_across_an_editors_save_removes_the_pig(page):
    tile(page, 0, 3).click()
    blindfold(page)
    save_in_editor(WITH_A_HEN)
    button(page, "Remove").click()
    shows(page, 0, 1, "hen")
    assert pictures()[0] == ["hen", "cow", "horse"]


def test_a_second_tab_keeps_its_wagon_when_the_first_moves_it(page, visit):
    other = visit(page.url)
    field(other, "Caption").focus()
    page.drag_and_drop("#tile-0-1", "#tile-1-3")
    shows(other, 0, 3, "cow")
    retype(field(other, "Caption"), "Daisy")
    shows(page, 0, 3, "Daisy")
    expect(field(page, "Caption")).to_have_value("Daisy")
    assert saved().endswith("  - horse\n  - pig\n  - {picture: cow, caption: Daisy}  # moo\n")


def test_words_for_a_wagon_that_an_editor_removed_go_to_no_other(page):
    tile(page, 0, 2).click()
    field(page, "Caption").select_text()
    save_in_editor(without := FARM.replace("  - horse\n", ""))
    shows(page, 0, 2, "pig")
    page.keyboard.type("Star")
    expect(notes(field(page, "Caption"))).to_contain_text("“Star” is not saved")
    assert saved() == without


def test_the_zoos_drivers_stay_with_their_trains_through_renaming(open_deck):
    page = open_deck("zoo")
    open_tab(page, "Game")
    name = field(page, "The train’s name").first
    retype(name, "green\n")
    expect(notes(name)).to_contain_text("Another train is called “green”")
    retype(name, "red\n")
    settle(page)
    assert {train.colour.name: train.locomotive.entry.caption for train in loaded().trains} == {
        "red": "Tilly", "green": "Freddie", "blue": "Pip", "purple": "Foxy",
    }  # fmt: skip


def test_a_double_click_acts_once_even_when_the_page_has_changed_under_it(open_deck):
    page = open_deck("colours: [red, blue, green, yellow]\nwagons: [cow, horse, pig]\n")

    def double_click(control):
        control.hover()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            settle(page)

    double_click(button(page, "Remove"))
    assert pictures()[0] == ["horse", "pig"]
    open_tab(page, "Game")
    double_click(button(page, "Remove this train").first)
    assert [colour.name for colour in loaded().colours] == ["blue", "green", "yellow"]
    expect(page.locator(".palette button").first).to_have_accessible_name("red")
    double_click(page.locator(".palette button").first)
    assert [colour.name for colour in loaded().colours] == ["blue", "green", "yellow", "red"]
