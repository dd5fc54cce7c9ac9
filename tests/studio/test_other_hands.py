"""An editor or another tab is at work on the same file, and nobody's work goes unasked."""

from playwright.sync_api import expect

from studio_tab import (
    FARM,
    button,
    field,
    loaded,
    open_tab,
    retype,
    save_in_editor,
    saved,
    settle,
    shows,
    tile,
)


def test_undo_takes_back_this_tabs_step_and_leaves_anothers(page, visit):
    other = visit(page.url)
    retype(field(page, "Caption"), "Daisy\n")
    tile(other, 0, 2).click()
    retype(field(other, "Caption"), "Star\n")
    shows(page, 0, 2, "Star")
    save_in_editor(saved() + "title: Ours\n")
    expect(page).to_have_title("Ours – lokogen studio")
    button(page, "Undo").click()
    shows(page, 0, 1, "cow")
    assert ([wagon.caption for wagon in loaded().wagons], loaded().title) == (
        [None, "Star", None],
        "Ours",
    )
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")


def test_undo_asks_before_it_removes_what_another_tab_built_on(page, visit):
    button(page, "Add a wagon").first.click()
    other = visit(page.url)
    tile(other, 0, 4).click()
    retype(field(other, "Caption"), "Mine\n")
    shows(page, 0, 4, "Mine")
    both = saved()
    button(page, "Undo").click()
    expect(page.locator("#tray")).to_contain_text("would remove those changes too")
    assert saved() == both
    button(page, "Undo all the same").click()
    expect(page.locator("#tray .note")).to_have_count(0)
    assert saved() == FARM
    button(page, "Redo").click()
    shows(page, 0, 4, "Mine")


def test_undo_after_a_refused_keystroke_goes_back_to_the_value_last_saved(page):
    retype(field(page, "Caption"), "Daisy\n")
    retype(field(page, "How many"), "5")
    settle(page)
    page.keyboard.type("5")
    expect(page.locator("#status")).to_have_text("Not all saved")
    button(page, "Undo").click()
    settle(page)
    expect(field(page, "How many")).to_have_value("5")
    assert (loaded().wagons[0].caption, loaded().wagons[0].count) == ("Daisy", 5)


def test_going_back_to_the_last_good_version_can_be_undone(page):
    save_in_editor(broken := "wagons: [cow, a long list")
    button(page, "Go back to the last good version").click()
    settle(page)
    assert saved() == FARM
    button(page, "Undo").click()
    expect(page.locator("#status")).to_have_text("The file cannot be read")
    assert saved() == broken


def test_a_name_that_was_taken_is_saved_once_it_is_free(page):
    open_tab(page, "Game")
    names = field(page, "The train’s name")
    retype(names.first, "blue\n")
    expect(page.locator("#status")).to_have_text("Not all saved")
    retype(names.last, "green\n")
    settle(page)
    assert [colour.name for colour in loaded().colours] == ["blue", "green"]
