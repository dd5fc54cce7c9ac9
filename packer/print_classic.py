"""Write the classic game's PDFs into `ready-to-print/`, for people who install nothing.

A file that still looks right is left alone, so that the repository does not grow for nothing.
"""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import numpy as np

from lokogen.deck.format.reader import read_deck
from lokogen.deck.printing import PAPERS
from lokogen.files.inputs import Inputs
from lokogen.files.saving import save_all
from lokogen.files.shipped import shipped_decks
from lokogen.graphics.raster import page_images
from lokogen.outputs.booklet import BOOKLET
from lokogen.outputs.checking import check_deck
from lokogen.outputs.output import Job
from lokogen.outputs.tile_sheets import TILES

READY = Path(__file__).resolve().parent.parent / "ready-to-print"
EDITIONS = {
    "english-a4": ("locomotive", "a4"),
    "english-letter": ("locomotive", "letter"),
    "polish-a4": ("lokomotywa", "a4"),
}
_DPI = 100
_TOLERANCE = 24  # of 255, in any pixel: more than rounding, and less than a changed comma


def built(edition: str) -> dict[Path, bytes]:
    (name, paper), inputs = EDITIONS[edition], Inputs()
    checked = check_deck(read_deck(shipped_decks()[name], inputs), inputs, {"paper": PAPERS[paper]})
    made = (output.make(Job(checked.passed())) for output in (TILES, BOOKLET))
    return {READY / edition / name: pdf for each in made for name, pdf in each.files.items()}


def differing_pages(one: bytes, other: bytes) -> Iterator[int]:
    """Pages count from 1."""
    pairs = zip_longest(page_images(one, _DPI), page_images(other, _DPI))
    for number, (first, second) in enumerate(pairs, 1):
        if first is None or second is None or first.size != second.size:
            yield number
            continue
        change = np.asarray(first.convert("RGB"), np.int16) - np.asarray(second.convert("RGB"))
        if np.abs(change).max() > _TOLERANCE:
            yield number


def main() -> None:
    stale = {
        path: pdf
        for edition in EDITIONS
        for path, pdf in built(edition).items()
        if not path.exists() or any(differing_pages(path.read_bytes(), pdf))
    }
    save_all(stale)
    print(f"Wrote {len(stale)} files in {READY}")


if __name__ == "__main__":
    main()
