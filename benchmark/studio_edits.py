"""Times edits in the studio on the classic deck, from the input to the last redrawn tile."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

_TIMED = """async ([selector, value]) => {
    const images = [...document.querySelectorAll("#yard img")];
    const before = images.map((image) => image.src);
    const controls = document.querySelectorAll(selector);
    const started = performance.now();
    if (typeof value === "number") controls[value].click();
    else Object.assign(controls[0], {value}).dispatchEvent(new Event("input"));
    const isNew = (image, index) => image.src !== before[index];
    do await new Promise(requestAnimationFrame);
    while (!images.some(isNew) || !images.every((image) => image.complete));
    return performance.now() - started;
}"""
# Each is a panel, its controls, and what to type or which to click. No tile is drawn twice.
_EDITS: dict[str, tuple[str, str, list[str] | list[int]]] = {
    "A caption (4 tiles)": ("tile", "#field-0-1-caption", [f"cows {n}" for n in range(15)]),
    "A count (4 tiles)": ("tile", "#field-0-1-count", [str(n) for n in range(3, 12)]),
    "A picture (4 tiles)": ("tile", "#panel-tile .library button", [*range(3, 12)]),
    "A train's colour (11 tiles)": ("game", "#field-0-ink", [f"#c{n}0000" for n in range(7)]),
    "The theme (46 tiles)": ("game", ".themes button", [*range(1, 11)]),
}
_LOOK_MS = 300  # as a user looks at each result


def measure(page: Page) -> None:
    print("| Edit | Median ms | Slowest ms |\n|---|---|---|")
    for name, (panel, selector, values) in _EDITS.items():
        page.click(f"#tab-{panel}")
        page.wait_for_timeout(2000)
        times = []
        for value in values:
            times.append(page.evaluate(_TIMED, [selector, value]))
            page.wait_for_timeout(_LOOK_MS)
        print(f"| {name} | {median(times):.0f} | {max(times):.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshot", type=Path, help="save the page before the edits")
    parser.add_argument("--scale", type=float, default=1, help="2 for a high-resolution screen")
    options = parser.parse_args()
    command = [sys.executable, "-m", "lokogen", "studio", "locomotive", "--no-browser"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, "LOKOGEN_CONFIG_DIR": folder},
            stdout=subprocess.PIPE,
            text=True,
        ) as studio,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(
                viewport={"width": 1440, "height": 700},
                device_scale_factor=options.scale,
                locale="en-GB",
            )
            page.goto(next(iter(studio.stdout or ())).split()[-1])
            page.wait_for_timeout(4000)
            if options.screenshot:
                page.screenshot(path=options.screenshot, quality=88)
            measure(page)
        finally:
            studio.terminate()


if __name__ == "__main__":
    main()
