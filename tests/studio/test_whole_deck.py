"""All that a deck can do is done from the page."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import lokogen
from lokogen.files.shipped import shipped_folder
from printouts import cut_out, pixels, texts
from strict_yaml import read_strictly
from studio_tab import (
    FARM,
    PORTRAIT,
    button,
    download,
    drop,
    field,
    loaded,
    open_tab,
    pictures,
    retype,
    saved,
    settle,
    shows,
    tile,
)


def test_a_one_train_wagon_in_seaside_is_valid_for_any_reader(open_deck):
    page = open_deck("seaside")
    tile(page, 1, 2).click()
    page.get_by_label("Only in this train").check()
    button(page, "goat").click()
    shows(page, 1, 2, "goat")
    assert len(read_strictly(saved())["wagons"]) == 7
    assert [train[1] for train in pictures()] == ["crab", "goat", "crab"]


def test_every_colour_that_seaside_is_offered_can_be_added(open_deck):
    page = open_deck("seaside")
    open_tab(page, "Game")
    swatches = page.locator(".palette button")
    while swatches.count():
        swatches.first.click()
        settle(page)
        expect(page.locator(".note.error")).to_have_count(0)
    assert len(loaded().colours) > 6


def test_a_crop_is_dragged_stretched_and_turned_on_the_photo_and_prints_as_framed(page):
    photo = Image.new("RGB", (1600, 2400), "#00c000")
    photo.paste("#0000c0", (800, 1600, 1600, 2400))
    photo.save("photo.png")
    drop(tile(page, 0, 1), {"Ann.png": Path("photo.png").read_bytes()})
    button(page, "All of it").wait_for()
    button(page, "A part").click()
    frame = page.locator(".frame")

    def drag(what, across, down):
        what.hover()
        box = page.locator(".photo").bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] * across, box["y"] + box["height"] * down, steps=4)
        page.mouse.up()
        settle(page)

    drag(frame, 0.5, 0.5)
    drag(frame.locator(".se"), 0.65, 0.57)
    zoom = loaded().wagons[0].zoom
    assert 2.2 < zoom < 4
    drag(frame, 0.75, 0.83)
    assert loaded().wagons[0].focus == pytest.approx((75, 83), abs=1.5)
    built = lokogen.build("deck.yaml")
    front = cut_out(pixels(built.files["tiles"]), built.tiles[2]["front"])
    for across in (80, 370):
        assert tuple(front[150, across]) == pytest.approx((0, 0, 192), abs=4)
    button(page, "Turn").click()
    expect(page.locator(".photo img")).to_have_js_property("naturalWidth", 720)
    settle(page)
    assert loaded().wagons[0].turn == 90
    assert loaded().wagons[0].focus == pytest.approx((17, 75), abs=1.5)
    for _ in range(2):
        button(page, "Undo").click()
    settle(page)
    assert loaded().wagons[0].zoom == zoom
    assert loaded().wagons[0].focus == pytest.approx((50, 50), abs=15)


def test_a_dropped_photo_is_framed_on_its_face_and_the_keys_move_the_frame(page):
    photo = Image.new("RGB", (1800, 2400), "tan")
    photo.paste(Image.open(PORTRAIT).resize((420, 520)), (1000, 200))
    photo.save("photo.jpg")
    drop(tile(page, 0, 2), {"Grandma Ann.jpg": Path("photo.jpg").read_bytes()})
    shows(page, 0, 2, "Grandma Ann")
    chosen = loaded().wagons[1]
    assert chosen.focus == pytest.approx((67, 18), abs=4)
    for key in ("ArrowDown", "+"):
        page.locator(".frame").press(key)
    settle(page)
    moved = loaded().wagons[1]
    assert moved.focus == pytest.approx((chosen.focus[0], chosen.focus[1] + 2), abs=0.1)
    assert moved.zoom == pytest.approx(chosen.zoom * 1.1, abs=0.01)
    button(page, "Without paper").click()
    settle(page)
    assert read_strictly(saved())["wagons"][1]["fit"] == "cutout"


def test_a_wagon_carries_text_dice_dots_or_a_clock_and_gets_its_picture_back(page):
    for name, typed, value in (
        ("Text", "2 + 3", "2 + 3"),
        ("Dice", "7", 7),
        ("Dots", "0", 0),
        ("Clock", "7.30", (7, 30)),
    ):
        button(page, name).click()
        retype(page.get_by_role("textbox", name=name, exact=True), typed + "\n")
        settle(page)
        assert getattr(loaded().wagons[0], name.lower()) == value
    button(page, "Picture").click()
    shows(page, 0, 1, "cow")
    field(page, "Number or letter").fill("")
    settle(page)
    assert read_strictly(saved())["wagons"][0] == {"picture": "cow", "label": ""}


def test_the_game_gets_its_words_font_theme_back_and_a_trains_own_wagons(page):
    open_tab(page, "Game", "Dedication")
    field(page, "Dedication, on the cover and the lid").fill("For Leo")
    field(page, "Second language").select_option("pl")
    with page.expect_file_chooser() as chooser:
        field(page, "Font for the tiles").click()
    chooser.value.set_files(shipped_folder("fonts") / "Andika-Bold.ttf")
    button(page, "space").click()
    open_tab(page, "Game", "The back")
    field(page, "A short word").fill("Leo")
    page.locator("[id='field-deck-back.colour']").fill("#224488")
    button(page, "goat").click()
    open_tab(page, "Game", "own wagons")
    page.get_by_role("checkbox", name="blue").click()
    button(page, "Add a wagon").nth(1).click()
    settle(page)
    game = loaded()
    assert (game.dedication, game.second_language, game.theme) == ("For Leo", "pl", "space")
    assert (game.back_text, game.back_colour, game.back_picture) == ("Leo", "#224488", "goat")
    assert game.caption_font == "fonts/Andika-Bold.ttf"
    assert [len(train) for train in pictures()] == [3, 4]
    tile(page, 0, 1).click()
    expect(field(page, "Second caption")).to_have_value("krowa")


def test_pictures_are_browsed_by_topic_for_a_wagon_and_for_a_driver(page):
    field(page, "Topic").select_option(label="Vehicles")
    button(page, "tractor").click()
    shows(page, 1, 1, "tractor")
    tile(page, 1, 0).click()
    button(page, "bus").click()
    shows(page, 1, 0, "bus")
    assert [len(train.locomotive.entry.pictures) for train in loaded().trains] == [0, 1]
    button(page, "The usual driver").click()
    shows(page, 1, 0, "Locomotive")
    assert loaded().trains[1].locomotive.entry.pictures == ()


def made(page, section, control, link):
    if section:
        open_tab(page, "Printing", section)
    page.get_by_role("button", name=control).click()
    data = download(page, link)
    page.keyboard.press("Escape")
    return data


def test_sets_the_box_and_every_export_are_what_the_commands_make(open_deck, run):
    page = open_deck("colours: [red, blue]\nwagons: [{dice: 1}, {dice: 2}]\n")
    open_tab(page, "Printing", "Sets for a class")
    field(page, "How many sets").select_option("2")
    button(page, "Make the PDFs").click()
    expect(page.get_by_role("dialog")).to_contain_text("all-sets.pdf 2 sheets of A4 card")
    sets = zipfile.ZipFile(io.BytesIO(download(page, "deck - sets.zip")))
    page.keyboard.press("Escape")
    field(page, "How many sets").select_option("1")
    run("build", "deck.yaml", "--sets", 2, "-o", "cli")
    assert sets.read("set-2/tiles.pdf") == Path("cli/set-2/tiles.pdf").read_bytes()
    open_tab(page, "Printing", "The box")
    field(page, "A finished tile’s thickness (mm)").fill("2")
    run("build", "deck.yaml", "--box", "--card-thickness", 2, "-o", "cli")
    assert made(page, None, "with this box", "The box Cut") == Path("cli/box.pdf").read_bytes()
    open_tab(page, "Printing", "Other files")
    for kind, control in (
        ("play", "for a screen"),
        ("pdf", "print shop"),
        ("png", "Pictures of"),
        ("cut", "cutting"),
        ("tts", "Tabletop"),
    ):
        page.get_by_role("button", name=control).click()
        expect(page.get_by_role("dialog").get_by_role("link").first).to_be_visible()
        page.keyboard.press("Escape")
        folder = Path("output/deck", kind)
        ours = {path.name: path.read_bytes() for path in folder.iterdir()}
        for name in ours:
            (folder / name).unlink()
        run("export", kind, "deck.yaml")
        assert ours == {path.name: path.read_bytes() for path in folder.iterdir()}, kind


def test_lost_tiles_are_reprinted_and_the_printer_is_lined_up(page, run):
    open_tab(page, "Printing", "Replace lost tiles")
    page.locator(".lost").get_by_role("button", name="blue, Wagon 2").click()
    backs = page.get_by_role("group", name="Which back").locator("img")
    expect(backs).to_have_count(12)
    assert len(set(backs.evaluate_all("(all) => all.map((each) => each.src)"))) == 12
    button(page, "Set 3").click()
    Path("got.pdf").write_bytes(made(page, None, "Make a sheet of", "deck - reprint-tiles.pdf"))
    assert "set 3" in texts("got.pdf")[0]
    assert (texts("got.pdf")[0].count("horse"), texts("got.pdf")[0].count("cow")) == (1, 0)
    Path("got.pdf").write_bytes(made(page, "Line up", "Make the test sheet", "calibrate.pdf"))
    assert "Printer test sheet" in texts("got.pdf")[0]
    assert "Move backs right" in " ".join(texts("got.pdf")[1].split())
    assert "lokogen" not in texts("got.pdf")[1]
    field(page, "Move backs right (mm)").fill("1,5")
    field(page, "Move backs down (mm)").fill("-2")
    retype(field(page, "Printer’s margin (mm)"), "4\n")
    settle(page)
    assert loaded().print == {}
    assert run("printer", "--json")["printer"] == {"back_offset": "1.5, -2", "margin": "4"}


def test_a_decks_own_offset_is_shown_to_overrule_the_printer_and_can_be_removed(open_deck):
    page = open_deck(FARM + "print: {back_offset: [3, 0], tile_size: 50}\n")
    open_tab(page, "Printing")
    expect(page.locator("#side")).to_contain_text(
        "overrule your printer’s.Backs moved by (mm): 3, 0"
    )
    button(page, "Remove them from the game").click()
    expect(page.locator("#side")).not_to_contain_text("overrule")
    assert loaded().print == {"tile_size": 50}


def test_a_game_is_handed_over_and_dropped_on_an_open_game_or_the_first_screen(page):
    drop(tile(page, 0, 2), {"Ann.jpg": PORTRAIT.read_bytes()})
    shows(page, 0, 2, "Ann")
    open_tab(page, "Printing", "Other files")
    expect(page.get_by_role("button", name="Hand the game")).to_contain_text("notes stay behind")
    page.get_by_role("button", name="Hand the game").click()
    with page.expect_download() as got:
        page.get_by_role("dialog").get_by_role("link").click()
    assert got.value.suggested_filename == "deck - game.zip"
    page.keyboard.press("Escape")
    drop(tile(page, 0, 1), {"game.zip": Path(got.value.path()).read_bytes()})
    expect(page.locator("#status")).to_have_text("Saved in my-game.yaml")
    shows(page, 0, 2, "Ann")
    assert lokogen.load("my-game.yaml").wagons[1].pictures[0].text == "my-game-files/pictures/1.jpg"
    page.get_by_role("link", name="All games").click()
    drop(page.locator("#home"), {"game.zip": Path(got.value.path()).read_bytes()})
    expect(page.locator("#status")).to_have_text("Saved in my-game-2.yaml")


def test_the_game_is_played_in_a_frame_that_cannot_reach_the_studio(page):
    open_tab(page, "Play")
    game = page.frame_locator("iframe")
    game.locator("#play").click()
    game.locator(".place").first.click()
    expect(game.locator(".place[data-state=up]")).to_have_count(1)
    assert page.frames[1].evaluate("origin") == "null"
    assert made(page, None, "Save as a file", "play.html").startswith(b"<!doctype html>")


def test_the_tiles_are_shown_as_the_colour_blind_see_them_and_in_grey(page):
    image = tile(page, 0, 2).locator("img").last
    coloured = image.get_attribute("src")
    open_tab(page, "Colours")
    expect(tile(page, 0, 2).locator(".face")).to_have_css("filter", 'url("#deutan")')
    page.select_option("#vision", "grey")
    expect(image).not_to_have_attribute("src", coloured)
    expect(image).to_have_js_property("naturalWidth", 192)
