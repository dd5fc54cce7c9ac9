"""Times the packed web site in Chromium: `python benchmark/site_times.py SITE`."""

import re
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from synthetic import picture_set

sys.path.append(str(Path(__file__).resolve().parent.parent / "packer"))
from web.serving import Site, as_sent, served

_RUNS = 5
_FIGURES: dict[str, list[float]] = defaultdict(list)


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    _FIGURES[f"{name}, s"].append(time.perf_counter() - start)


def until_drawn(page: Page, selector: str) -> None:
    page.locator(f"{selector} img[src]:not([data-loading])").last.wait_for()


def tab_memory() -> float:
    """Gives the most that any one of Chromium's tabs has held, in MB. This needs Linux."""
    peaks = []
    for process in Path("/proc").glob("[0-9]*"):
        if process.exists() and b"--type=renderer" in (process / "cmdline").read_bytes():
            peaks += re.findall(r"VmHWM:\s+(\d+)", (process / "status").read_text())
    return max(map(int, peaks)) / 1000


def first_visit(context: BrowserContext, site: Site) -> None:
    page = context.new_page()
    site.sent.clear()
    with timed("The first screen and gallery can be used"):
        page.goto(site.address, wait_until="commit")
        page.locator("button.card").first.wait_for()
        until_drawn(page, ".starts")
    with timed("From there to editing, on a first visit"):
        page.locator("button.card").first.click()
        until_drawn(page, ".tile")
    _FIGURES["Download before the first edit, MB"].append(sum(n for _, n in site.sent) / 1e6)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.close()


def second_visit(context: BrowserContext, site: Site, photos: list[Path]) -> None:
    page = context.new_page()
    page.goto(site.address, wait_until="commit")
    page.locator("button.card").first.wait_for()
    with timed("From there to editing, on a second visit"):
        page.get_by_role("button", name="The Locomotive").click()
        until_drawn(page, ".tile")
    page.wait_for_timeout(2000)  # for the other tiles
    with timed("The classic deck's PDFs, with the box"):
        page.locator("#build").click()
        page.locator(".downloads a[href]").first.wait_for()
    page.keyboard.press("Escape")
    page.locator("#to-home").click()
    with page.expect_file_chooser() as chooser:
        page.locator("[data-start=photos]").click()
    with timed("Twelve 12-megapixel photos to tiles"):
        chooser.value.set_files(photos)
        until_drawn(page, ".tile >> nth=1 >>")
    _FIGURES["The tab's peak memory by then, MB"].append(tab_memory())


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    for file in filter(Path.is_file, folder.rglob("*")):
        as_sent(file)  # so that the server's compressing is not timed
    with (
        tempfile.TemporaryDirectory() as scratch,
        served(folder) as site,
        sync_playwright() as play,
    ):
        picture_set(Path(scratch, "photos"), 12, (4000, 3000), with_faces=True)
        photos = sorted(Path(scratch, "photos").glob("*.jpg"))
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        for run in range(_RUNS):
            profile = Path(scratch, f"profile-{run}")
            context = play.chromium.launch_persistent_context(
                profile, executable_path=program, locale="en-GB"
            )
            first_visit(context, site)
            second_visit(context, site, photos)
            context.close()
    print("| | Best | Median |\n|---|---|---|")
    for name, values in _FIGURES.items():
        print(f"| {name} | {min(values):.1f} | {median(values):.1f} |")


if __name__ == "__main__":
    main()
