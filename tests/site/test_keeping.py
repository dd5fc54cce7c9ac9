"""Games outlast all that can happen to a tab, and go to no other host."""

import base64
import shutil
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from site_tab import begin_with_words, give, is_drawn, made, saved_copy, unpack
from studio_tab import PORTRAIT, button, field, jpeg, open_tab, retype, settle, shows, tile


def rename(page, caption):
    tile(page, 0, 1).click()
    retype(field(page, "Caption"), caption)
    shows(page, 0, 1, caption)


def until_kept(page):
    page.evaluate(
        """() => new Promise((done) => {
            const look = () => (navigator.serviceWorker.controller ? done() : setTimeout(look, 99));
            look();
        })"""
    )


def test_a_second_tab_waits_and_then_has_all_that_the_first_saved(visit, home):
    begin_with_words(home)
    second = visit(home.context, home.url)
    expect(second.locator("#tray")).to_contain_text("open in another tab")
    rename(home, "Daisy")
    settle(home)
    home.close()  # with no warning to the page, as in a crash
    shows(second, 0, 1, "Daisy")


def test_after_one_visit_a_game_is_made_from_photos_offline(visit, home, site):
    until_kept(home)
    home.close()
    site.is_reachable = False
    page = visit(home.context)
    page.select_option("#tongue", "pl")
    page.select_option("#tongue", "en")
    give(page, "Photos", {"Eileen.jpg": PORTRAIT.read_bytes(), "Rex.jpg": jpeg("tan")})
    is_drawn(page)
    assert made(page, "^The tiles")[0].startswith(b"%PDF")


def test_a_new_release_never_mixes_with_the_old_and_keeps_the_games(visit, home, site):
    begin_with_words(home)
    until_kept(home)
    (old,) = (each.name for each in site.folder.glob("release-*"))
    site.folder = Path(shutil.copytree(site.folder, "newer")).resolve()
    (site.folder / old).rename(site.folder / "release-new")
    for file in (site.folder / "index.html", site.folder / "offline.js"):
        file.write_bytes(file.read_bytes().replace(old.encode(), b"release-new"))
    home.reload()
    shows(home, 0, 1, "cow")
    assert old in home.content()
    home.evaluate(
        """async () => {
            const kept = await navigator.serviceWorker.ready;
            await kept.update();
            while (!kept.waiting) await new Promise((done) => setTimeout(done, 99));
        }"""
    )
    context, address = home.context, home.url
    for _ in range(20):  # the new one takes over some time after the last tab has closed
        home.close()
        home = visit(context, address)
        if "release-new" in home.content():
            break
    assert "release-new" in home.content()
    shows(home, 0, 1, "cow")


def test_a_full_store_is_told_of_and_a_copy_has_everything(device, site):
    home = device().new_page()
    limit = {"origin": site.address.removesuffix("/lokogen/"), "quotaSize": 300_000}
    home.context.new_cdp_session(home).send("Storage.overrideQuotaForOrigin", limit)
    home.goto(site.address)
    begin_with_words(home)
    tile(home, 0, 1).click()
    give(home, "Your photo", {"Big.jpg": jpeg("tan", (4000, 3000))})
    expect(home.locator("#tray")).to_contain_text("storage is full")
    expect(home.locator("#status")).to_have_text("Not all saved")
    assert (unpack(saved_copy(home)) / "photos/Big.jpg").is_file()


def test_a_copy_opens_elsewhere_and_replaces_nothing_and_a_game_can_be_removed(visit, home):
    give(home, "Photos", {"A.jpg": jpeg("tan"), "B.jpg": jpeg("red")})
    is_drawn(home)
    copy, other = saved_copy(home), visit()
    give(other, "Photos", {"A.jpg": jpeg("blue"), "B.jpg": jpeg("green")})
    is_drawn(other)
    other.locator("#to-home").click()
    give(other, "Open a saved copy", {"any name.zip": copy})
    expect(other.locator("a.card")).to_have_count(2)
    games = unpack(saved_copy(other))
    assert "photos-2/my-photos/A.jpg" in (games / "my-photos-2.yaml").read_text(encoding="utf-8")
    assert len({file.read_bytes() for file in games.rglob("*.jpg")}) == 4
    other.get_by_label("Remove a game").select_option("my-photos.yaml")
    expect(other.locator("a.card")).to_have_count(1)
    shutil.rmtree(games)
    left = unpack(saved_copy(other)).rglob("*.jpg")
    assert {file.relative_to(games).parts[0] for file in left} == {"photos-2"}


def test_the_policy_lets_neither_the_page_nor_python_ask_another_host(home, site):
    begin_with_words(home)
    elsewhere = site.address.replace("127.0.0.1", "localhost") + "licences.txt"
    ask = "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')"
    (python,) = home.workers
    assert home.evaluate(ask, elsewhere) == python.evaluate(ask, elsewhere) == "refused"


def test_an_old_browser_gets_a_sentence_in_its_language(device, visit):
    context = device(locale="pl-PL")
    context.add_init_script("delete Array.prototype.findLast")
    expect(visit(context).get_by_text("nowszej przeglądarki")).to_be_visible()


def link_of(page, purpose):
    open_tab(page, "Play")
    button(page, "Send a link").click()
    page.get_by_role("dialog").get_by_text(purpose).click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    address = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    return address


def test_a_link_is_played_or_opened_as_a_copy(visit, home):
    begin_with_words(home)
    rename(home, "Daisy")
    played = visit(home.context, link_of(home, "To play"))
    played.frame_locator("iframe").locator("#play").click()
    expect(played.frame_locator("iframe").locator(".place").first).to_be_visible()
    shows(visit(None, link_of(home, "To open as a copy")), 0, 1, "Daisy")


@pytest.mark.parametrize(
    ("text", "cut", "said"),
    [
        (b"wagons: [cow, /lokogen-games/photos/a.jpg]", None, "a.jpg"),
        (b"wagons: [cow, pig]", -6, "not whole"),
        (b"#" * 2_000_000, None, "not whole"),
    ],
    ids=["a file", "cut off", "too long"],
)
def test_a_link_is_read_as_a_strangers(visit, site, text, cut, said):
    code = base64.urlsafe_b64encode(zlib.compress(text)).decode()[:cut]
    page = visit(None, f"{site.address}#copy/{code}")
    expect(page.locator("#tray")).to_contain_text(said)
    expect(page.locator("a.card")).to_have_count(0)
