"""Every state of a deck is kept, whoever saved it, and bringing one back loses none."""

import io
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from lokogen.languages.problems import DeckError
from lokogen.studio.version_views import version_image, version_list
from lokogen.studio.workbench import Workbench
from studio_tab import FARM, button, field, retype, save_in_editor, saved, settle, shows, versions


def bring_back(page, place):
    """`place` 0 is the version before the present one."""
    page.locator("#versions").click()
    button(page, "Bring back").nth(place).click()
    settle(page)


def test_a_stale_save_gets_one_line_and_the_pages_edits_can_be_had_back(page):
    retype(field(page, "Caption"), "Daisy\n")
    button(page, "Remove").click()
    shows(page, 0, 1, "horse")
    mine, theirs = saved(), FARM + "  - hen\n"
    save_in_editor(theirs)
    expect(page.locator("#tray .note")).to_contain_text(["Another program saved deck.yaml at"])
    assert [FARM, mine, theirs] == [versions()[at] for at in (0, 2, 3)]
    assert len(versions()) == 4  # the five letters are one version
    page.locator("#tray").get_by_role("button", name="Earlier versions").click()
    expect(page.locator("dialog time")).to_have_count(4)
    page.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
    button(page, "Bring back").first.click()
    shows(page, 0, 1, "horse")
    assert (saved(), versions()[-2:]) == (mine, [theirs, mine])
    button(page, "Undo").click()
    shows(page, 0, 4, "hen")


def test_versions_outlast_a_restart_and_an_unreadable_one_is_among_them(page, visit, serve):
    save_in_editor(broken := "wagons: [cow, a long list")
    expect(page.locator("#status")).to_have_text("The file cannot be read")
    button(page, "Quit").click()
    page.get_by_role("alert").wait_for()
    save_in_editor(later := FARM + "  - hen\n")
    page = visit(serve("deck.yaml"))
    page.locator("#versions").click()
    expect(page.locator("dialog li").nth(1)).to_contain_text("cannot be read")
    button(page, "Bring back").first.click()
    expect(page.locator("#status")).to_have_text("The file cannot be read")
    assert saved() == broken
    bring_back(page, 2)
    assert (saved(), versions()) == (FARM, [FARM, broken, later, broken, FARM])


def test_a_file_that_cannot_be_copied_is_not_replaced(deck):
    deck(FARM)
    Path(".lokogen-versions").write_text("in the way")
    bench = Workbench("deck.yaml", Path(), Path("none"))
    seen = bench.state()["revision"]
    save_in_editor(broken := "wagons: [cow")
    with pytest.raises(DeckError):
        bench.change({"op": "restore"}, seen, None)
    assert saved() == broken


@pytest.mark.parametrize("look", ["colours: [{name: red, shows: word}, blue]", "letters: small"])
def test_a_version_has_a_picture_whatever_its_trains_show(deck, look):
    each = (f"{{picture: {word}, label: {word[0].upper()}}}" for word in ("apple", "ball", "cat"))
    wagons = f"wagons: [{', '.join(each)}]"
    bench = Workbench(str(deck(f"{look}\n{wagons}")), Path(), Path("printer.json"))
    (version,) = version_list(bench)
    width, height = Image.open(io.BytesIO(version_image(bench.versions, version["name"]))).size
    assert width == 4 * height
