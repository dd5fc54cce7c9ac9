"""Reading real PDFs back."""

from collections.abc import Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import inf
from pathlib import Path

import numpy as np
import pypdfium2

import lokogen
from lokogen.deck.format.print_values import print_choices
from lokogen.graphics.raster import PDFIUM
from lokogen.outputs.building import build_one
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.order import Order
from lokogen.outputs.saved_printer import printer_file

PER_MM = 10  # pixels


def build_sheets(deck, *, only=(), **settings):
    """Does as `lokogen.build`, but makes no booklet, which takes most of a small build's time."""
    flags = print_choices({key: str(value) for key, value in settings.items()})
    only = [only] if isinstance(only, str) else only
    report = build_one(Order(deck_path(deck), ["tiles"], printer_file(), flags=flags, only=only))
    assert report.files, report.problems
    return lokogen.Built(report.files, report.layout.sheets, report.tiles, report.problems)


class Pages(Sequence):
    """A PDF's pages as arrays of red, green and blue. Each is drawn when it is first looked at."""

    def __init__(self, pdf, per_mm, down_to):
        self._pdf, self._per_mm, self._down_to = pdf, per_mm, down_to
        with _document(pdf) as document:
            self._drawn = [None] * len(document)

    def __len__(self):
        return len(self._drawn)

    def __getitem__(self, index):
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        if self._drawn[index] is None:
            # pypdfium2 rounds sizes up, which would turn 450.00001 pixels into 451.
            scale = self._per_mm * 25.4 / 72 * (1 - 1e-6)
            with _document(self._pdf) as document:
                page = document[index % len(self)]
                below = max(0, page.get_height() - self._down_to / 25.4 * 72)
                bitmap = page.render(scale=scale, crop=(0, below, 0, 0), rev_byteorder=True)
                self._drawn[index] = bitmap.to_numpy()
                bitmap.close()  # its pixels are Python's, and outlive it
            self._drawn[index].flags.writeable = False
        return self._drawn[index]


_pages = lru_cache(maxsize=4)(Pages)


def pixels(path, per_mm=PER_MM, down_to=inf):
    """What is more than `down_to` millimetres from a page's top is left undrawn."""
    return _pages(Path(path).read_bytes(), per_mm, down_to)


def cut_out(pages, spot, right=0.0, down=0.0, per_mm=PER_MM):
    """The tile at a `front` or `back` of the build's JSON, cut that far off."""
    x, y, size = (round(n * per_mm) for n in (spot["x"] + right, spot["y"] + down, spot["size"]))
    tile = pages[spot["page"] - 1][y : y + size, x : x + size].astype(np.int16)
    assert tile.shape[:2] == (size, size)
    return tile


def difference(one, other):
    return float(np.abs(one.astype(np.int16, copy=False) - other).mean())


@contextmanager
def _document(data):
    """A studio in this process may be drawing, and pdfium on two threads ends the process."""
    with PDFIUM, pypdfium2.PdfDocument(data) as pdf:  # noqa: TID251
        yield pdf


def opened(path):
    return _document(Path(path).read_bytes())


def texts(path):
    """Of each page, with single spaces."""
    with opened(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def sizes(path):
    """Of each page, in millimetres."""
    with opened(path) as pdf:
        points = map(pdf.get_page_size, range(len(pdf)))  # which parses no page
        return [tuple(round(side / 72 * 25.4, 1) for side in size) for size in points]


def darkest(image):
    """Gives what `image.min(axis=2)` does, many times faster."""
    return np.minimum(np.minimum(image[..., 0], image[..., 1]), image[..., 2])


def lightest(image):
    """Gives what `image.max(axis=2)` does, many times faster."""
    return np.maximum(np.maximum(image[..., 0], image[..., 1]), image[..., 2])


def inked(image, below=250):
    """The left, top, right and bottom of all that is not white, in pixels."""
    mask = darkest(image) < below
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
