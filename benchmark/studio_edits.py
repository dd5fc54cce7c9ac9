"""Times edits in the studio on the classic deck, from the input to the last redrawn tile."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

_TIMED = """async ([selector, value, event]) => {
    const images = [...document.querySelectorAll("#yard img")];
    const before = images.map((image) => image.src);
    const input = document.querySelector(selector);
    const started = performance.now();
    input.value = value;
    input.dispatchEvent(new Event(event));
    const isNew = (image, index) => image.src !== before[index];
    do await new Promise(requestAnimationFrame);
    while (!images.some(isNew) || !images.every((image) => image.complete));
    return performance.now() - started;
}"""
_EDITS = {
    "A caption (4 tiles)": ("#caption", "input", [f"cows {n}" for n in range(15)]),
    "A count (4 tiles)": ("#count", "input", [str(n) for n in range(3, 12)]),
    "A train's colour (11 tiles)": ("#colour-ink-0", "change", [f"#c{n}0000" for n in range(7)]),
    "The theme (44 tiles)": ("[data-key=theme]", "change", ["meadow", "winter", "night"]),
}


def measure(page: Page) -> None:
    print("| Edit | Median ms | Slowest ms |\n|---|---|---|")
    for name, (selector, event, values) in _EDITS.items():
        times = [page.evaluate(_TIMED, [selector, value, event]) for value in values]
        print(f"| {name} | {median(times):.0f} | {max(times):.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshot", type=Path, help="save the page before the edits")
    options = parser.parse_args()
    command = [sys.executable, "-m", "lokogen", "studio", "locomotive", "--no-browser"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 720}, locale="en-GB")
            page.goto(next(iter(studio.stdout or ())).split()[-1])
            page.wait_for_timeout(4000)
            if options.screenshot:
                page.screenshot(path=options.screenshot, quality=88)
            measure(page)
        finally:
            studio.terminate()


if __name__ == "__main__":
    main()
