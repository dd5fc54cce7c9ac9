"""The birthday game asks whom it is for, and the lid's photo can be chosen."""

import re

import pytest
from playwright.sync_api import expect

import lokogen
from studio_tab import PORTRAIT, button, jpeg, settle


@pytest.fixture
def asking(visit, serve):
    page = visit(serve())
    page.get_by_role("button", name=re.compile("^The Birthday Train")).click()
    return page


def test_a_gift_is_one_screen_and_its_lid_can_have_another_photo(asking):
    asking.get_by_label("The child’s name").fill("Leo")
    asking.get_by_label("Age", exact=True).fill("3")
    with asking.expect_file_chooser() as chooser:
        button(asking, "Choose photos…").click()
    files = {"Leo.jpg": PORTRAIT.read_bytes(), "Rex.jpg": jpeg("tan")}
    chooser.value.set_files(
        [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    )
    button(asking, "Make the game").click()
    lid, photos = asking.locator(".lid img"), asking.locator(".lid-photos .tile")
    expect(photos.first).to_have_attribute("aria-pressed", "true")
    made, before = lokogen.load("my-gift.yaml"), lid.get_attribute("src")
    assert (made.title, made.game) == ("Leo is 3!", "together")
    photos.last.click()
    expect(photos.last).to_have_attribute("aria-pressed", "true")
    expect(lid).not_to_have_attribute("src", before)
    settle(asking)
    assert lokogen.load("my-gift.yaml").portrait.pictures[0].text.endswith("Rex.jpg")


def test_the_ready_game_needs_no_name(asking):
    button(asking, "Just the ready game").click()
    expect(asking.locator("#stage h2")).to_have_text("The Birthday Train")
