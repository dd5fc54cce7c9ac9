"""Edits to bilingual wagons, a dealt class and drawings lose nothing that the user gave."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import lokogen
from sighting import MARKERS, coloured, fronts
from sketches import sketch
from studio_tab import PORTRAIT, button, field, loaded, open_tab, retype, settle, shows, tile

CLASS = """colours:
  - {name: red, wagons: [{text: Ola}, {text: Jan}]}
  - {name: blue, wagons: [{text: Ewa}, {text: Tom}]}
"""


def names():
    return [[each.entry.text for each in train.wagons] for train in loaded().trains]


def first_wagon():
    return fronts(lokogen.build("deck.yaml", only=["red:1"], backs="none"))[0]


@pytest.mark.parametrize("key", ["second_caption", "caption"])
def test_a_bilingual_wagon_keeps_both_words_when_it_gets_a_picture(open_deck, key):
    page = open_deck(f"colours: [red, blue]\nwagons: [{{text: big, {key}: duży}}, cow]")
    button(page, "Picture").click()
    retype(field(page, "Find a picture"), "elephant\n")
    expect(button(page, "Use the picture’s name").first).to_be_visible()
    settle(page)
    assert (loaded().wagons[0].caption, loaded().wagons[0].second_caption) == ("big", "duży")
    button(page, "Add a wagon").first.click()
    page.get_by_role("heading", name="Wagon 3").wait_for()
    expect(field(page, "Second caption")).to_be_visible()


def test_a_train_added_to_a_class_is_empty_and_names_are_dragged_between_trains(open_deck):
    page = open_deck(CLASS)
    open_tab(page, "Game")
    button(page, "green").click()
    shows(page, 2, 2, "Blank")
    tile(page, 0, 1).drag_to(tile(page, 2, 2))
    shows(page, 2, 2, "Ola")
    assert names() == [[None, "Jan"], ["Ewa", "Tom"], [None, "Ola"]]
    tile(page, 1, 2).drag_to(tile(page, 0, 2))
    shows(page, 0, 2, "Tom")
    assert names() == [[None, "Tom", "Jan"], ["Ewa"], [None, "Ola"]]


def test_pairs_of_a_dealt_class_keep_every_name(open_deck):
    page = open_deck(CLASS + "  - {name: green, wagons: [{text: Max}, blank]}\n")
    open_tab(page, "Game")
    page.locator(".games button", has_text="Pairs").click()
    expect(page.locator("#tray")).to_contain_text("played with two trains")
    assert names() == [["Ola", "Jan", "Ewa", "Tom", "Max"]] * 2


def test_a_caption_that_is_too_long_raises_one_error(open_deck):
    long = "a caption that goes on and on " * 3
    page = open_deck(f"wagons: [{{picture: cow, caption: {long}, second_caption: krowa}}, pig]")
    expect(page.locator("#problems .note")).to_contain_text(["goes on"])
    expect(page.locator("#trouble")).to_have_text("1 problem")


def test_a_drawing_on_white_paper_is_framed_to_trim_its_edge(open_deck):
    drawn = sketch("person").image
    ImageDraw.Draw(drawn).circle((35, 300), 25, MARKERS["cyan"])
    drawn.save("a.jpg")
    page = open_deck("colours: [red, blue]\nwagons: [{picture: a.jpg, fit: paper}, cow]")
    before = coloured(first_wagon(), MARKERS["cyan"], 70).sum()
    for _ in range(3):
        page.locator("button.frame").press("+")
    settle(page)
    assert (loaded().wagons[0].fit, loaded().wagons[0].zoom) == ("paper", 1.33)
    assert coloured(first_wagon(), MARKERS["cyan"], 70).sum() < before / 20


def test_on_white_paper_leaves_a_person_beside_a_drawing_in_the_photo(open_deck):
    photo = Image.new("RGB", (1200, 700), (90, 60, 40))
    photo.paste(sketch("person").image.resize((800, 660)), (380, 20))
    photo.paste(Image.open(PORTRAIT).resize((370, 370)), (0, 150))
    photo.save("a.jpg")
    page = open_deck("colours: [red, blue]\nwagons: [{picture: a.jpg, fit: whole}, cow]")
    whole = first_wagon()
    button(page, "On white paper").click()
    expect(page.locator(".crop")).to_contain_text("no part of the picture is lost")
    assert np.abs(np.int16(first_wagon()) - whole).mean() < 2


def test_printings_are_told_apart_in_words(open_deck, deck):
    lokogen.build(deck("wagons: [cow, pig]"), tile_size=39)
    lokogen.build(deck(text := "wagons: [cow, pig]\ntheme: space"), tile_size=55, ink="low")
    page = open_deck(text)
    open_tab(page, "Printing", "Replace lost tiles")
    backs = page.get_by_role("group", name="Which back do they have?")
    expect(backs.get_by_role("group")).to_contain_text(["39 mm", "55 mm", "45 mm"])
    expect(page.locator(".facts li").last).to_have_text("1 sheet of A4")
    expect(backs).not_to_contain_text("_")
