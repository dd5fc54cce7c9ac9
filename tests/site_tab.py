"""What a user does on the packed site."""

import io
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from studio_tab import button, download, settle, tile

expect.set_options(timeout=90_000)


def give(page, answer, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=re.compile(f"^{answer}")).last.click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    )


def begin_with_words(page, words="cow\npig\nbecause"):
    page.locator("[data-start=words]").click()
    page.get_by_role("textbox").fill(words)
    button(page, "Make the game").click()
    is_drawn(page)


def is_drawn(page):
    settle(page)
    image = tile(page, 0, 1).locator("img").last
    image.scroll_into_view_if_needed()
    expect(image).to_have_attribute("src", re.compile("^(blob|data):"))


def made(page, *names):
    page.locator("#build").click()
    page.locator(".downloads a[href]").first.wait_for()
    files = [download(page, re.compile(name)) for name in names]
    button(page, "Close").last.click()
    return files


def saved_copy(page):
    with page.expect_download() as got:
        page.locator("#save-copy").click()
    return Path(got.value.path()).read_bytes()


def unpack(copy):
    """Gives the folder of decks."""
    zipfile.ZipFile(io.BytesIO(copy)).extractall("copy")
    return Path("copy/lokogen")
