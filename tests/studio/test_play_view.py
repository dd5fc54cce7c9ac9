"""The game in the studio's frame, and sharing it."""

import httpx
import pytest
from playwright.sync_api import expect

from loopback import LOOPBACK
from studio_tab import button, hold, open_tab


def game_of(page):
    open_tab(page, "Play")
    frame = page.locator("iframe").element_handle().content_frame()
    frame.locator("#unable").wait_for(state="hidden")
    frame.wait_for_function("typeof start !== 'undefined'")
    return frame


def test_the_game_waits_behind_another_view_and_outlasts_a_reload(page):
    game = game_of(page)
    game.click("#play")
    game.evaluate("table.choose(1); table.pause = () => { window.isPaused = true; }; 0")
    open_tab(page, "Trains")
    game.wait_for_function("window.isPaused", polling=50)
    page.wait_for_function("Object.values(sessionStorage).some((text) => text.includes(':[1]'))")
    page.reload()
    expect(game_of(page).locator('.place[data-state="up"]')).to_have_count(1)


def test_the_game_is_shared_while_its_window_is_open(page):
    open_tab(page, "Play")
    button(page, "Share with a tablet").click()
    address = page.locator("dialog code").inner_text()
    assert page.get_by_role("img", name="QR code").is_visible()
    expect(page.get_by_role("dialog")).to_contain_text("answered its question with Cancel")
    assert page.url.split("/")[3] not in address  # the studio's own token
    assert b'id="board"' in httpx.get(address, **LOOPBACK).content
    with page.expect_response("**/share?*"):
        button(page, "Stop sharing").click()
    with pytest.raises(httpx.ConnectError):
        httpx.get(address, **LOOPBACK)


def test_a_code_that_is_shown_is_of_a_share_that_goes_on(page, visit):
    other = visit(page.url)
    for each in (other, page):
        open_tab(each, "Play")
    button(other, "Share with a tablet").click()
    others = other.locator("dialog code").inner_text()
    release = hold(page, "**/share?*deck=*")
    button(page, "Share with a tablet").click()
    page.keyboard.press("Escape")
    button(page, "Share with a tablet").click()
    with page.expect_response(lambda r: "/share?" in r.url and "deck=" not in r.url):
        release()
    for address in (page.locator("dialog code").inner_text(), others):
        assert httpx.get(address, **LOOPBACK).is_success
    httpx.post(page.url.partition("#")[0] + "quit", **LOOPBACK)
    expect(page.get_by_role("dialog")).to_contain_text("The studio has stopped")
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)


def test_an_address_whose_neighbours_would_be_refused_gets_no_code(page, monkeypatch):
    monkeypatch.delenv("LOKOGEN_SHARE_ADDRESS")
    monkeypatch.setattr("lokogen.outputs.play.sharing._own_address", lambda: "1.2.3.4")
    open_tab(page, "Play")
    button(page, "Share with a tablet").click()
    expect(page.get_by_role("dialog")).to_contain_text("1.2.3.4, is a public one")
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)
