"""The studio's page in a browser tab, and the deck file behind it."""

import base64
import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

import lokogen

FARM = "# ours\ncolours: [red, blue]\nwagons:\n  - cow  # moo\n  - horse\n  - pig\n"
PORTRAIT = Path(__file__).with_name("samples") / "astronaut.jpg"
_DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of Object.entries(files)) {
        const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
expect.set_options(timeout=30_000)


def jpeg(colour, size=(700, 700)):
    file = io.BytesIO()
    image = Image.new("RGB", size, colour)
    image.paste(Image.effect_noise((size[0], size[1] // 8), 60))
    image.save(file, "JPEG")
    return file.getvalue()


def saved():
    return Path("deck.yaml").read_text(encoding="utf-8")


def loaded():
    return lokogen.load("deck.yaml")


def pictures():
    """Of each train's wagons, in the file."""
    return [
        [" ".join(name.text for name in tile.entry.pictures) for tile in train.wagons]
        for train in loaded().trains
    ]


def save_in_editor(text):
    Path(".saving").write_bytes(text.encode())
    Path(".saving").replace("deck.yaml")


def versions():
    """Returns the texts that the deck is kept in, the oldest first."""
    copies = sorted(Path(".lokogen-versions/deck.yaml").iterdir())
    return [copy.read_text(encoding="utf-8") for copy in copies]


def tile(page, train, place):
    """`place` 0 is the locomotive."""
    return page.locator("#yard .train").nth(train).locator(".tile").nth(place)


def shows(page, train, place, words):
    expect(tile(page, train, place).and_(page.locator(f'[aria-label$="{words}"]'))).to_be_attached()


def field(page, label):
    return page.locator("#side").get_by_label(label, exact=True).locator("visible=true")


def notes(control):
    """What the page says beside a field."""
    return control.page.locator(f'[id="{control.get_attribute("aria-describedby")}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_tab(page, name, section=None):
    page.get_by_role("tab", name=name, exact=True).click()
    if section:
        page.locator("summary", has_text=section).click()


def retype(control, text):
    control.focus()
    control.select_text()
    control.page.keyboard.type(text)


def settle(page):
    """Waits until the file has all that was done on the page."""
    expect(page.locator("#status")).to_have_class("saved")


def drop(target, files):
    target.evaluate(_DROP, {name: base64.b64encode(data).decode() for name, data in files.items()})


def blindfold(page):
    """From now on the page hears of other programs' saves only when it makes a change."""
    page.route("**/state?*", lambda route: route.fulfill(body="null"))
    # It asks one at a time, so after one that is answered here, none is under way to the server.
    page.wait_for_event("response", lambda r: "/state?" in r.url and "date" not in r.headers)


def hold(page, pattern):
    """Such requests wait until the function that this gives is called."""
    held, is_open = [], []
    page.route(pattern, lambda route: route.continue_() if is_open else held.append(route))

    def release():
        is_open.append(True)
        for route in held:
            route.continue_()

    return release


def download(page, name):
    with page.expect_download() as got:
        page.get_by_role("dialog").get_by_role("link", name=name).click()
    return Path(got.value.path()).read_bytes()
