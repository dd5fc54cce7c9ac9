"""Finding things in a printout by their colour or their words, wherever the art puts them."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from printouts import PER_MM, cut_out, opened, pixels

# Colours that the art itself never uses.
MARKERS = {
    "magenta": (255, 0, 255),
    "cyan": (0, 255, 255),
    "lime": (0, 255, 0),
    "navy": (0, 0, 255),
}


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def of(self, image, per_unit=1):
        left, top, right, bottom = (round(edge * per_unit) for edge in self)
        return image[top:bottom, left:right]


def write_markers():
    """A photo of one colour for each marker: `magenta.png` and so on."""
    for name, colour in MARKERS.items():
        Image.new("RGB", (600, 600), colour).save(f"{name}.png")


def fronts(built, per_mm=PER_MM):
    """In the order of `built.tiles`."""
    spots = [tile["front"] for tile in built.tiles]
    pages = pixels(built.files["tiles"], per_mm, max(s["y"] + s["size"] for s in spots) + 1)
    return [cut_out(pages, spot, per_mm=per_mm) for spot in spots]


def coloured(image, colour, within=30):
    """True for each pixel of about that colour."""
    red, green, blue = (abs(image[..., i].astype(np.int16) - colour[i]) <= within for i in range(3))
    return red & green & blue


def markers_in(image):
    return {name for name, colour in MARKERS.items() if coloured(image, colour).sum() > 20}


def area_of(mask):
    rows, columns = np.nonzero(mask)
    return Area(columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)


def patches(mask, least=20):
    """A mask for each connected part that has at least so many pixels, from left to right."""
    steps = np.diff(mask.astype(np.int8), axis=1, prepend=0, append=0)
    rows, starts = np.nonzero(steps == 1)
    runs = np.column_stack([rows, starts, np.nonzero(steps == -1)[1]]).tolist()
    unvisited, found = {}, []
    for row, start, end in runs:
        unvisited.setdefault(row, set()).add((start, end))
    for first, spans in unvisited.items():
        while spans:
            part = [(first, *spans.pop())]
            for row, start, end in part:
                for beside in {row - 1, row + 1} & unvisited.keys():
                    touching = {(a, b) for a, b in unvisited[beside] if a < end and start < b}
                    unvisited[beside] -= touching
                    part += [(beside, *span) for span in touching]
            if sum(end - start for _, start, end in part) >= least:
                found.append(np.zeros_like(mask))
                for row, start, end in part:
                    found[-1][row, start:end] = True
    return sorted(found, key=lambda patch: area_of(patch).x)


def places(path, page, words):
    """Wherever these words stand on a page, in millimetres from its top left. Pages start at 1."""
    with opened(path) as pdf:
        height, text = pdf[page - 1].get_height(), pdf[page - 1].get_textpage()
        search, found = text.search(words, match_case=True), []
        while match := search.get_next():
            boxes = np.array([text.get_charbox(match[0] + n) for n in range(match[1])])
            (left, low), (right, high) = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
            found.append(Area(*(n / 72 * 25.4 for n in (left, height - high, right, height - low))))
        return found


def words_on(built):
    """The words on each front, sorted, in the order of `built.tiles`."""
    with opened(built.files["tiles"]) as pdf:
        pages = [(page.get_height(), page.get_textpage()) for page in pdf]

        def read(spot):
            height, text = pages[spot["page"] - 1]
            x, y, size = (spot[key] * 72 / 25.4 for key in ("x", "y", "size"))
            return sorted(text.get_text_bounded(x, height - y - size, x + size, height - y).split())

        return [read(tile["front"]) for tile in built.tiles]
