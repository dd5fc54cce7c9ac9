"""A theme's parts are changed from the page, and a theme's folder is followed."""

from pathlib import Path

from playwright.sync_api import expect

from strict_yaml import read_strictly
from studio_tab import button, drop, jpeg, open_tab, saved, settle, tile

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" fill="%s"><circle r="8"/></svg>'


def test_a_dropped_part_outlasts_a_new_theme_and_can_be_taken_back(open_deck):
    page = open_deck("theme: winter\nwagons: [cow, pig]\n")
    open_tab(page, "Game", "Your own train and scenery")
    drop(page.locator("[data-part=scenery]"), {"garden.jpg": jpeg("#cde")})
    expect(page.locator("[data-part=scenery]")).to_contain_text("garden.jpg")
    page.locator(".themes").get_by_role("button", name="night").click()
    settle(page)
    assert read_strictly(saved())["theme"] == {"from": "night", "scenery": "photos/garden.jpg"}
    button(page, "Behind the train: back to the usual one").click()
    settle(page)
    assert read_strictly(saved())["theme"] == "night"


def test_a_theme_beside_the_deck_is_offered_and_each_save_is_shown(open_deck, deck):
    deck("scenery: a.svg", "ghosts/theme.yaml")
    deck(SVG % "#fee", "ghosts/a.svg")
    page = open_deck("wagons: [cow, pig]\n")
    open_tab(page, "Game")
    page.locator(".themes").get_by_role("button", name="ghosts").click()
    settle(page)
    assert read_strictly(saved())["theme"] == "ghosts/"
    ground = tile(page, 0, 1).locator("img").first
    before = ground.get_attribute("src")
    Path("ghosts/a.svg").write_text(SVG % "#ddeeff")
    expect(ground).not_to_have_attribute("src", before)
    Path("ghosts/theme.yaml").write_text("from: night\nscenry: a.svg")
    expect(page.locator("#problems")).to_contain_text("Line 2: theme.yaml: scenry")
