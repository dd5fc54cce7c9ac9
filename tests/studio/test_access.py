"""Everyone can use the page: in their language, by keyboard, and with a screen reader."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lokogen.languages.language import Language
from studio_tab import (
    button,
    drop,
    field,
    hold,
    jpeg,
    loaded,
    open_tab,
    pictures,
    retype,
    shows,
    tile,
)

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FAULTS = """async () => (await axe.run({iframes: false})).violations.map(
    ({id, nodes}) => `${id}: ${nodes.map((node) => node.html.slice(0, 120))}`)"""


@pytest.fixture(scope="module")
def faults_of():
    if not AXE.exists():
        reason = "axe-core is not installed; `npm install --no-save --prefix . axe-core` fetches it"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    def faults(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        return page.evaluate(FAULTS)

    return faults


def test_axe_finds_no_fault_on_any_screen(page, faults_of):
    drop(tile(page, 0, 2), {"Ola.jpg": jpeg("red")})
    page.locator(".frame").wait_for()
    assert faults_of(page) == []
    tile(page, 0, 1).click()
    retype(field(page, "How many"), "15")
    drop(page.locator("#view > .hint"), {"a.txt": b"a"})
    expect(page.locator(".note.error")).to_have_count(3)
    assert faults_of(page) == []
    field(page, "How many").press("Escape")
    button(page, "Close").click()
    for view, panel, last in (("Colours", "Game", ".tile"), ("Sheets", "Printing", ".pages")):
        open_tab(page, view)
        open_tab(page, panel)
        for summary in page.locator("summary:visible").all():
            summary.click()
        page.locator(f"#view {last}").first.wait_for()
        assert faults_of(page) == []
    open_tab(page, "Play")
    assert faults_of(page) == []
    button(page, "Make the PDFs").click()
    page.get_by_role("link", name="The tiles").wait_for()
    assert faults_of(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("link", name="All games").click()
    page.get_by_role("region", name="Your games").wait_for()
    assert faults_of(page) == []
    page.get_by_role("button", name="A list of words").click()
    assert faults_of(page) == []
    page.evaluate("document.querySelector('dialog').append(document.createElement('button'))")
    assert [fault.split(":")[0] for fault in faults_of(page)] == ["button-name"]


def test_the_keyboard_alone_changes_moves_and_prints(page):
    def tab_to(control, key="Tab"):
        for _ in range(40):
            if control.evaluate("(control) => control === document.activeElement"):
                return
            page.keyboard.press(key)
        pytest.fail(f"the keyboard does not reach {control}")

    tab_to(tile(page, 0, 1))
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    tab_to(button(page, "Move towards the end"))
    page.keyboard.press("Enter")
    shows(page, 1, 3, "horse")
    tab_to(field(page, "Find a picture"))
    page.keyboard.type("owl\n")
    shows(page, 1, 3, "owl")
    page.keyboard.press("Escape")
    expect(tile(page, 1, 3)).to_be_focused()
    tab_to(page.get_by_role("tab", name="Tile"))
    page.keyboard.press("ArrowRight")
    tab_to(button(page, "meadow"))
    page.keyboard.press("Space")
    tab_to(button(page, "Make the PDFs"), "Shift+Tab")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="The tiles").wait_for()
    page.keyboard.press("Escape")
    expect(button(page, "Make the PDFs")).to_be_focused()
    assert (pictures()[0], loaded().theme) == (["cow", "pig", "owl"], "meadow")


def test_the_page_and_its_problems_speak_the_terminals_language_until_another_is_chosen(
    open_deck, monkeypatch
):
    monkeypatch.setenv("LOKOGEN_LANGUAGE", "de")
    page = open_deck("wagons: {1: cow, 3: pig}")
    for code in ("de", "uk", "fr", "es", "pl", "en"):
        if code != "de":
            page.select_option("#tongue", code)
        words = Language(code)
        expect(page.locator("#build")).to_have_text(words.say("studio.build"))
        expect(page.locator("#problems")).to_contain_text(
            words.say("problems.wagon-gap.message", first=2), ignore_case=True
        )


def test_the_last_language_chosen_stays_when_an_earlier_ones_words_come_late(page):
    release, build = hold(page, "**/words/pl?*"), page.locator("#build")
    with page.expect_request("**/words/pl?*"):
        page.select_option("#tongue", "pl")
    page.select_option("#tongue", "de")
    expect(build).to_have_text(Language("de").say("studio.build"))
    with page.expect_request_finished(lambda asked: "/words/pl" in asked.url):
        release()
    page.evaluate("fetch('alive').then((answer) => answer.json())")
    assert build.inner_text() == Language("de").say("studio.build")
