"""The first screen: each answer leads to a whole game in one step."""

import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import lokogen
from printouts import texts
from sketches import photographed, sketch
from strict_yaml import read_strictly
from studio_tab import (
    PORTRAIT,
    button,
    field,
    jpeg,
    open_tab,
    retype,
    saved,
    settle,
    shows,
)


@pytest.fixture
def home(visit, serve):
    return visit(serve())


def give(page, answer, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=re.compile(f"^{answer}")).click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in files.items()]
    )


def test_photos_become_a_game(home):
    give(
        home, "Photos", {"Eileen.jpg": PORTRAIT.read_bytes(), "Rex.jpg": jpeg("tan"), "a.txt": b"a"}
    )
    shows(home, 0, 2, "Rex")
    expect(home.locator("#tray")).to_contain_text("“a.txt” is not a picture")
    assert "Eileen" in texts(lokogen.build("my-photos.yaml").files["tiles"])[0]


def test_drawings_are_taken_off_their_paper(home):
    photographed(sketch()).image.convert("RGB").save("scan.jpg")
    Image.new("RGB", (900, 900), "white").save("empty.jpg")
    give(
        home,
        "Drawings",
        {"Dino.jpg": Path("scan.jpg").read_bytes(), "Snow.jpg": Path("empty.jpg").read_bytes()},
    )
    shows(home, 0, 2, "Snow")
    assert [wagon.fit == "cutout" for wagon in lokogen.load("my-drawings.yaml").wagons] == [
        True,
        False,
    ]
    assert lokogen.build("my-drawings.yaml").files["tiles"].exists()


def test_pasted_words_become_a_game_in_the_pages_language(home):
    home.select_option("#tongue", "pl")
    home.get_by_role("button", name="Lista słów").click()
    home.get_by_role("textbox").fill("1. zegar\n2. kot\n\n3. ponieważ")
    expect(home.get_by_role("dialog")).to_contain_text("jako tekst: ponieważ")
    button(home, "Zrób grę").click()
    shows(home, 0, 3, "ponieważ")
    game = lokogen.load("my-words.yaml")
    assert game.language == "pl"
    assert [bool(wagon.pictures) for wagon in game.wagons] == [True, True, False]
    assert game.wagons[2].text == "ponieważ"


def test_a_gallery_game_is_copied_once_and_is_found_again_on_the_first_screen(home):
    home.get_by_role("button", name="Off to the Zoo").dblclick()
    retype(field(home, "Caption"), "Leo")
    home.get_by_role("link", name="All games").click()
    home.get_by_role("region", name="Your games").get_by_role("link", name="my-zoo.yaml").click()
    shows(home, 0, 1, "Leo")
    assert [path.name for path in Path().glob("*.yaml")] == ["my-zoo.yaml"]


def test_a_shipped_deck_opens_as_the_users_own_copy_the_second_time(visit, serve):
    page = visit(serve("locomotive"))
    retype(field(page, "Caption"), "Daisy")
    settle(page)
    button(page, "Quit").click()
    shows(visit(serve("locomotive")), 0, 1, "Daisy")
    assert [path.name for path in Path().glob("*.yaml")] == ["my-locomotive.yaml"]


def test_a_name_that_is_not_there_yet_goes_to_the_first_new_game(visit, serve):
    page = visit(serve("class 2b.yaml"))
    button(page, "Start with a plain train").click()
    expect(page.locator("#status")).to_have_text("Saved in class 2b.yaml")


def test_new_keys_leave_the_starters_comments_fit_to_be_switched_on(run, visit, serve):
    run("new", "deck.yaml")
    page = visit(serve("deck.yaml"))
    open_tab(page, "Printing")
    field(page, "Paper").select_option("letter")
    field(page, "Ink").select_option("low")
    open_tab(page, "Game", "Rules")
    button(page, "winter").click()
    retype(field(page, "Players"), "3\n")
    button(page, "Add a wagon").first.click()
    settle(page)
    switched_on = re.sub(r"(?m)^( *)# ( *(?:[a-z_]+:|- ))", r"\1\2", saved())
    assert switched_on != saved()
    keys = read_strictly(switched_on)
    assert (keys["print"]["paper"], keys["print"]["ink"]) == ("letter", "low")
    assert (keys["theme"], keys["rules"], len(keys["wagons"])) == ("winter", {"players": 3}, 7)
