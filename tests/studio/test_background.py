"""What happens in the background takes nothing from the user."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import lokogen
from printouts import texts
from studio_tab import (
    FARM,
    blindfold,
    button,
    download,
    drop,
    field,
    hold,
    jpeg,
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


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Mine: “Daisy the cow”", "Daisy the cow"), ("The other: “Bella”", "Bella")],
)
def test_a_clash_names_both_versions_and_takes_no_keystroke(page, choice, kept):
    caption = field(page, "Caption")
    retype(caption, "Daisy")
    settle(page)
    save_in_editor(theirs := saved().replace("Daisy", "Bella"))
    expect(notes(caption)).to_contain_text("Bella")
    page.keyboard.type(" the cow")
    expect(caption).to_have_value("Daisy the cow")
    assert saved() == theirs
    notes(caption).get_by_role("button", name=choice).click()
    settle(page)
    expect(caption).to_have_value(kept)
    assert loaded().wagons[0].caption == kept


def test_an_unseen_save_is_merged_unless_it_is_of_the_same_value(page):
    blindfold(page)
    save_in_editor(FARM.replace("- cow", "- {picture: cow, count: 4}"))
    retype(field(page, "Caption"), "Herd\n")
    settle(page)
    assert (loaded().wagons[0].count, loaded().wagons[0].caption) == (4, "Herd")
    save_in_editor(theirs := saved().replace("Herd", "Cattle"))
    retype(field(page, "Caption"), "Cows")
    expect(notes(field(page, "Caption"))).to_contain_text("The other: “Cattle”")
    assert saved() == theirs


def test_an_upload_shows_progress_and_its_end_leaves_the_cursor_alone(page):
    release = hold(page, "**/upload/**")
    drop(page.locator("#view > .hint"), {"Ola.jpg": jpeg("red"), "Jan.jpg": jpeg("blue")})
    expect(page.get_by_role("progressbar", name="Adding file 1 of 2")).to_be_visible()
    retype(field(page, "Caption"), "Dai")
    release()
    shows(page, 0, 5, "Jan")
    page.keyboard.type("sy")
    settle(page)
    assert [wagon.caption for wagon in loaded().wagons] == ["Daisy", None, None, "Ola", "Jan"]


def test_the_pdfs_wait_for_photos_that_are_on_their_way(page):
    release = hold(page, "**/upload/**")
    drop(tile(page, 0, 2), {"Grandma.jpg": jpeg("red")})
    button(page, "Make the PDFs").click()
    expect(page.get_by_role("dialog")).to_contain_text("Waiting for your photos")
    release()
    Path("got.pdf").write_bytes(download(page, "The tiles"))
    assert "Grandma" in texts("got.pdf")[0]
    assert lokogen.build("deck.yaml").files["tiles"].read_bytes() == Path("got.pdf").read_bytes()


def test_every_refused_file_is_named_by_its_own_name(page):
    files = {
        "notes.txt": b"hello",
        "Ola.jpg": jpeg("red"),
        "Scan #1.pdf": b"%PDF-1.4",
        "x.png": b"",
    }
    drop(page.locator("#view > .hint"), files)
    shows(page, 0, 4, "Ola")
    for name in ("notes.txt", "Scan #1.pdf", "x.png"):
        expect(page.locator("#tray")).to_contain_text(f"“{name}” is")
    assert [path.name for path in Path("photos").iterdir()] == ["Ola.jpg"]


def test_each_tab_downloads_what_it_made(page, visit):
    button(page, "Make the PDFs").click()
    expect(page.get_by_role("dialog", name="Your game is ready")).to_be_visible()
    other = visit(page.url)
    retype(field(other, "Caption"), "Daisy")
    button(other, "Make the PDFs").click()
    for tab, has_daisy in ((other, True), (page, False)):
        Path("got.pdf").write_bytes(download(tab, "The tiles"))
        assert ("Daisy" in texts("got.pdf")[0]) == has_daisy


def test_the_header_says_when_the_file_is_gone_and_when_the_studio_has_stopped(page, visit):
    Path("deck.yaml").unlink()
    expect(page.locator("#status")).to_have_text("The file is gone")
    button(page, "Put the file back").click()
    expect(page.locator("#status")).to_have_text("Saved in deck.yaml")
    assert saved() == FARM
    other = visit(page.url)
    button(other, "Quit").click()
    expect(other.get_by_text("The studio is closed")).to_be_visible()
    expect(page.locator("#status")).to_have_text("The studio has stopped")


def test_a_tab_shows_that_it_is_drawing_and_never_older_pages(page):
    open_tab(page, "Sheets")
    images = page.locator(".pages img")
    expect(images.first).to_have_js_property("naturalHeight", 1100)
    before = images.first.get_attribute("src")
    release = hold(page, "**/view/**")
    for change in (lambda: field(page, "Caption").fill("Daisy"), lambda: open_tab(page, "Booklet")):
        change()
        expect(page.locator("#view")).to_contain_text("One moment")
        expect(images).to_have_count(0)
    release()
    expect(images).to_have_count(8)
    open_tab(page, "Sheets")
    expect(images).to_have_count(2)
    expect(images.first).not_to_have_attribute("src", before)


def test_a_file_that_is_broken_from_the_start_shows_its_problem_until_it_is_mended(open_deck):
    page = open_deck("wagons: [cow")
    expect(page.locator("#problems")).to_contain_text("Line 1: wagons: [cow")
    expect(page.locator("#status")).to_have_text("The file cannot be read")
    save_in_editor(FARM)
    shows(page, 1, 2, "horse")


def test_the_users_own_file_in_the_output_folder_is_kept(page, deck):
    mine = deck("my own work", "output/deck/tiles.pdf")
    button(page, "Make the PDFs").click()
    assert download(page, "The tiles").startswith(b"%PDF")
    expect(page.get_by_role("dialog")).to_contain_text("lokogen did not write it")
    assert mine.read_text() == "my own work"
