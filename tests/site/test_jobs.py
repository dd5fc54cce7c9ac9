"""Each of the studio's jobs in the browser, against what the command makes of the same deck."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import lokogen
from lokogen.outputs.listing import OUTPUTS
from printouts import difference, pixels, texts
from site_tab import begin_with_words, give, is_drawn, made, saved_copy, unpack
from studio_tab import PORTRAIT, button, drop, field, jpeg, open_tab, retype, settle, shows, tile

DRAWINGS = Path(__file__).parents[1] / "cases/drawings"
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
BLURRED = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<style>.a{fill:#0a0}</style>
<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><text x="9" y="15">Hi</text>
<circle class="a" cx="50" cy="55" r="35" filter="url(#f)"/></svg>"""


def is_as_native(page, name, within):
    names = {"tiles": "^The tiles", "rules_print": "^The booklet"}
    theirs = made(page, *names.values())
    ours = lokogen.build(unpack(saved_copy(page)) / name, "native").files
    for key, data in zip(names, theirs, strict=True):
        Path("site.pdf").write_bytes(data)
        assert texts("site.pdf") == texts(ours[key])
        for one, other in zip(pixels("site.pdf", 4), pixels(ours[key], 4), strict=True):
            assert difference(one, other) <= within


def as_file(image, kind):
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_words(visit, device, options):
    page = visit(device(**options))
    begin_with_words(page)
    tile(page, 0, 1).click()
    retype(field(page, "Caption"), "Żuczek")
    shows(page, 0, 1, "Żuczek")
    is_as_native(page, "my-words.yaml", 0.01)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_photos_are_framed_as_on_a_computer(home, run):
    wide = Image.new("RGB", (2400, 1600), "tan")
    wide.paste(Image.open(PORTRAIT), (1500, 300))
    photos = {"Eileen.jpg": as_file(wide, "JPEG"), "Rex.webp": as_file(wide.rotate(2), "WEBP")}
    photos |= {"Sky.tif": as_file(Image.open(io.BytesIO(jpeg("blue"))), "TIFF"), "Dot.svg": BLURRED}
    give(home, "Photos", photos)
    is_drawn(home)
    is_as_native(home, "my-photos.yaml", 0.3)
    run("new", "native.yaml", "--photos", "copy/lokogen/photos/my-photos")
    decks = (
        lokogen.load(name).wagons[1] for name in ("copy/lokogen/my-photos.yaml", "native.yaml")
    )
    theirs, ours = decks
    assert theirs.focus == pytest.approx(ours.focus, abs=1)
    assert ours.focus[0] > 60


def test_drawings(home):
    names = ("coloured-in.jpg", "ruled.jpg", "scene.jpg")
    give(home, "Drawings", {name: (DRAWINGS / name).read_bytes() for name in names})
    is_drawn(home)
    is_as_native(home, "my-drawings.yaml", 0.5)
    assert lokogen.load("copy/lokogen/my-drawings.yaml").wagons[0].fit == "cutout"


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_a_theme_every_output_and_a_zip(visit, device, options):
    page = visit(device(**options))
    page.get_by_role("button", name="Off to the Zoo").click()
    is_drawn(page)
    open_tab(page, "Game", "Your own train and scenery")
    page.locator(".themes").get_by_role("button", name="night").click()
    drop(page.locator("[data-part=locomotive]"), {"engine.svg": BLURRED})
    expect(page.locator("[data-part=locomotive]")).to_contain_text("engine.svg")
    settle(page)
    open_tab(page, "Printing")
    page.locator("#panel-print details").evaluate_all(
        "(all) => all.map((each) => each.open = true)"
    )
    outputs, files = page.locator(".output > button"), {}
    assert outputs.count() == len(OUTPUTS) - 1
    for output in outputs.all():
        output.click()
        with page.expect_download() as got:
            page.locator(".downloads a[href]").first.click()
        files[got.value.suggested_filename] = Path(got.value.path()).read_bytes()
        button(page, "Close").last.click()
    starts = {".pdf": b"%PDF", ".zip": b"PK", ".html": b"<!doctype", ".svg": b"<"}
    assert all(data.startswith(starts[Path(name).suffix]) for name, data in files.items())
    friend = visit(device(**options))
    give(friend, "Open a game", {"game.zip": files["Off to the Zoo - game.zip"]})
    is_drawn(friend)
    is_as_native(friend, "my-game.yaml", 0.3)


def test_a_game_is_played_in_the_page_and_its_sheets_are_shown(home):
    begin_with_words(home)
    open_tab(home, "Sheets")
    expect(home.locator(".pages img").first).to_have_attribute("src", re.compile("^blob:"))
    open_tab(home, "Play")
    game = home.frame_locator("iframe")
    game.locator("#play").click()
    expect(game.locator(".place").first).to_be_visible()


def test_pictures_that_python_lacks_go_through_the_browser_or_are_named(home):
    import pillow_heif

    picture = Image.open(io.BytesIO(jpeg("tan")))
    pillow_heif.from_pillow(picture).save(heic := io.BytesIO())
    photos = {
        "Avif.avif": as_file(picture, "AVIF"),
        "Big.png": as_file(Image.new("RGB", (8000, 6000), "teal"), "PNG"),
        "Huge.png": as_file(Image.new("1", (11000, 11000)), "PNG"),
        "Phone.heic": heic.getvalue(),
    }
    give(home, "Photos", photos)
    shows(home, 0, 2, "Big")
    expect(home.locator("#tray")).to_contain_text("“Huge.png” has 121 megapixels")
    expect(home.locator("#tray")).to_contain_text("“Phone.heic” is a HEIC picture")


def test_an_svg_that_hangs_is_stopped_and_named_and_the_rest_is_kept(home):
    slow = '<feMorphology radius="400" operator="dilate"/>' * 200
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">'
    svg += f'<filter id="f">{slow}</filter>'
    svg += '<circle cx="50" cy="50" r="45" filter="url(#f)"/>' * 50 + "</svg>"
    give(home, "Photos", {"A.jpg": jpeg("tan"), "B.svg": svg.encode(), "C.jpg": jpeg("red")})
    expect(home.locator("#tray")).to_contain_text("“B.svg” is too complicated")
    shows(home, 0, 1, "A")
    shows(home, 0, 2, "C")
