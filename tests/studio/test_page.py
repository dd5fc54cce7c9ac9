"""The real page in Chromium."""

from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import lokogen
from lokogen.languages.language import Language
from printouts import cut_out, pixels, texts

TEXT = "# ours\ncolours: [red, blue]\nwagons:\n  - cow  # moo\n  - pig\n  - cat\n"
DROP = """async ([selector, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "Grandma Ann.png"));
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector(selector).dispatchEvent(event);
}"""
expect.set_options(timeout=20_000)


@pytest.fixture
def open_page(browser):
    """Fails the test if a script throws, or if the page asks anything of another address."""
    context = browser.new_context(viewport={"width": 1400, "height": 900}, locale="en-GB")
    faults = []

    def visit(address):
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda request: request.url.startswith(address) or faults.append(request)
        )
        page.goto(address)
        return page

    yield visit
    context.close()
    assert faults == []


@pytest.fixture
def page(open_page, studio, deck):
    page = open_page(studio(deck(TEXT)))
    shows(page, "0-1", "cow")
    return page


def shows(page, tile, words):
    expect(page.locator(f'#tile-{tile}[aria-label$="{words}"]')).to_be_visible()


def saved():
    return Path("deck.yaml").read_text(encoding="utf-8")


def test_from_nothing_to_a_pdf_with_a_library_picture_and_a_photo(open_page, studio):
    page = open_page(studio())
    page.get_by_role("button", name="A new train").click()
    page.click("#tile-0-2")
    page.fill("#search", "giraffes")
    page.locator("#library").get_by_role("button", name="giraffe", exact=True).click()
    shows(page, "3-2", "giraffe")
    photo = Image.new("RGB", (600, 2400), "#00c000")
    photo.paste("#0000c0", (0, 1600, 600, 2400))
    photo.save("photo.png")
    page.evaluate(DROP, ["#hint", list(Path("photo.png").read_bytes())])
    shows(page, "0-6", "Grandma Ann")
    expect(page.locator("#photo img")).to_have_js_property("naturalHeight", 640)
    page.locator("#photo").scroll_into_view_if_needed()
    box = page.locator("#photo").bounding_box()
    page.locator("#focus").hover()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.9, steps=3)
    page.mouse.up()
    expect(page.locator("#sheets")).to_have_text("2 sheets of A4")
    page.get_by_role("button", name="Make the PDFs").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="The tiles").click()
    download.value.save_as("got.pdf")
    assert "giraffe" in texts("got.pdf")[0]
    built = lokogen.build("my-train.yaml")
    assert built.files["tiles"].read_bytes() == Path("got.pdf").read_bytes()
    assert tuple(cut_out(pixels("got.pdf"), built.tiles[24]["front"])[150, 225]) == (0, 0, 192)


def test_an_editors_change_appears_and_a_broken_file_shows_its_problem(page, deck):
    deck(TEXT.replace("pig", "zebra"))
    shows(page, "1-2", "zebra")
    deck("wagons: [cow")
    expect(page.locator("#problems")).to_contain_text("Line 1: wagons: [cow")
    expect(page.locator("#side")).to_be_hidden()
    assert saved() == "wagons: [cow"
    deck(TEXT)
    shows(page, "1-2", "pig")


@pytest.mark.parametrize(("choice", "kept"), [("Drop my change", False), ("Make my change", True)])
def test_when_both_have_changed_the_user_is_asked(page, deck, choice, kept):
    page.route("**/state?since=*", lambda route: route.fulfill(body="null"))
    # Polls go one at a time, so after one that is answered here, none is under way to the server.
    page.wait_for_event("response", lambda response: "content-type" not in response.headers)
    deck(TEXT.replace("pig", "zebra"))
    page.fill("#caption", "Daisy")
    expect(page.locator("#conflict")).to_be_visible()
    assert "Daisy" not in saved()
    page.get_by_role("button", name=choice).click()
    shows(page, "0-2", "zebra")
    shows(page, "0-1", "Daisy" if kept else "cow")
    assert ("zebra" in saved(), "Daisy" in saved()) == (True, kept)


def test_a_second_tab_follows_the_first(page, open_page):
    other = open_page(page.url)
    page.fill("#caption", "Daisy")
    shows(other, "0-1", "Daisy")
    expect(other.locator("#caption")).to_have_value("Daisy")


def test_markup_stays_text_and_a_problem_stands_by_its_field(page):
    markup = "<img src=x onerror=alert(1)><b>牛</b>"
    page.fill("#caption", markup)
    expect(page.locator("[data-tile-problems=caption]")).to_contain_text("the font has no 牛")
    expect(page.locator("#tile-1-1")).to_have_attribute("data-severity", "error")
    assert page.locator("b, img[src=x]").count() == 0
    assert lokogen.load("deck.yaml").wagons[0].caption == markup
    page.get_by_role("tab", name="Printing").click()
    page.get_by_label("Tile size").fill("250")
    page.keyboard.press("Enter")
    expect(page.locator("[data-problems='print.tile_size']")).to_contain_text("188 mm")


def test_wagons_are_moved_removed_and_brought_back(page):
    page.drag_and_drop("#tile-0-1", "#tile-0-3")
    shows(page, "0-3", "cow")
    assert saved().endswith("  - pig\n  - cat\n  - cow  # moo\n")
    page.click("#remove")
    expect(page.locator("#tile-0-3")).to_have_count(0)
    page.keyboard.press("Control+z")
    page.click("#undo")
    shows(page, "0-1", "cow")
    assert saved() == TEXT
    page.click("#redo")
    shows(page, "0-3", "cow")


def test_one_train_gets_its_own_driver_and_the_game_its_settings(page):
    page.click("#tile-1-L")
    page.check("#this-train")
    page.fill("#caption", "Ola")
    shows(page, "1-L", "Ola")
    shows(page, "0-L", "Locomotive")
    page.get_by_role("tab", name="Game").click()
    page.get_by_role("button", name="purple", exact=True).click()
    page.get_by_label("Scenery").select_option("winter")
    page.get_by_label("Language of the game").select_option("pl")
    shows(page, "2-1", "krowa")
    game = lokogen.load("deck.yaml")
    assert (game.theme, game.colours[2].named) == ("winter", "purple")


def test_the_keyboard_alone_changes_a_wagon_in_a_narrow_polish_window(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_label("Language of this page").select_option("pl")
    expect(page.locator("#build")).to_have_text("Zrób PDF-y")
    page.focus("#tile-0-1")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    while not page.evaluate("document.activeElement.id == 'search'"):
        page.keyboard.press("Tab")
    page.keyboard.type("owl")
    page.keyboard.press("Enter")
    shows(page, "1-2", "owl")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_tabs_show_sheets_booklet_and_other_visions(page):
    for tab, count in (("Sheets", 2), ("Booklet", 8)):
        page.get_by_role("tab", name=tab).click()
        expect(page.locator("#pages img")).to_have_count(count)
        expect(page.locator("#pages img").first).to_have_js_property("naturalHeight", 1100)
    tile = page.locator("#tile-0-2 img")
    coloured = tile.get_attribute("src")
    page.get_by_role("tab", name="Colour-blind").click()
    expect(tile).to_have_css("filter", 'url("#deutan")')
    page.get_by_role("tab", name="Grey").click()
    expect(tile).not_to_have_attribute("src", coloured)


def test_the_page_and_its_problems_speak_the_terminals_language_until_another_is_chosen(
    open_page, studio, deck, monkeypatch
):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", "de")
    page = open_page(studio(deck("wagons: {1: cow, 3: pig}")))
    for code in ("de", "uk", "fr", "es", "pl", "en"):
        if code != "de":
            page.select_option("#tongue", code)
        words = Language(code)
        expect(page.locator("#build")).to_have_text(words.say("studio.build"))
        expect(page.locator("#problems")).to_contain_text(
            words.say("problems.wagon-gap.message", first=2)
        )


def test_a_dropped_photo_is_framed_in_the_file_and_can_be_zoomed_and_turned(page):
    photo = Image.new("RGB", (1800, 2400), "tan")
    portrait = Image.open(Path(__file__).parents[1] / "samples/astronaut.jpg")
    photo.paste(portrait.resize((420, 520)), (1000, 200))
    photo.save("photo.jpg")
    page.evaluate(DROP, ["#tile-0-2", list(Path("photo.jpg").read_bytes())])
    shows(page, "0-2", "Grandma Ann")
    chosen = lokogen.load("deck.yaml").wagons[1]
    assert chosen.focus == pytest.approx((67, 18), abs=4)
    assert chosen.zoom > 2
    page.fill("#zoom", "1.5")
    page.click("#turn")
    expect(page.locator("#photo img")).to_have_js_property("naturalWidth", 640)
    changed = lokogen.load("deck.yaml").wagons[1]
    assert (changed.zoom, changed.turn) == (1.5, 90)
    assert changed.focus == pytest.approx((100 - chosen.focus[1], chosen.focus[0]))
