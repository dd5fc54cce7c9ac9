"""An SVG as a part, as Inkscape and Illustrator save them."""

import copy
import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import BinaryIO
from xml.etree.ElementTree import Element, fromstring, tostring

from PIL import Image, ImageChops

from lokogen.deck import limits
from lokogen.graphics.figure import Figure
from lokogen.graphics.picture import Cargo, Picture
from lokogen.pictures.parts.from_pixels import picture_of
from lokogen.pictures.parts.part import INK, TRIM, Part
from lokogen.pictures.svg import confined
from lokogen.pictures.svg.loading import read_svg
from lokogen.pictures.svg.pixels import render
from lokogen.pictures.svg.style import Unsupported
from lokogen.pictures.svg.vector import figure_from

_MOST_PATH_DATA = 250_000
_GUIDES = re.compile(r"guides([_-]\d+_?)?", re.IGNORECASE)  # editors number a name that repeats
_HIDDEN = re.compile(r"display\s*:\s*none")
_MAGENTA = re.compile(
    rf"#f0f\b|\b(?:magenta|fuchsia)\b|rgb\(\s*255[ ,]+0[ ,]+255\s*\)|{TRIM}\b", re.IGNORECASE
)
_TINT = re.compile(r"#ff([\da-f]{2})ff\b", re.IGNORECASE)


def svg_part(file: BinaryIO, pixels: int) -> Part:
    """It stays vectors if it can, and is otherwise drawn so many pixels long."""
    root, warnings = read_svg(file)
    if root.find(".//style") is not None:
        svg = tostring(root, encoding="unicode")
        root = fromstring(
            json.loads(confined.result_of("plain-css", limits.SVG_SECONDS, svg=svg))[0]
        )
    drop_unseen(root)
    with suppress(Unsupported):
        figure = figure_from(root, (0, 0, 1, 1), _MOST_PATH_DATA)
        return Part(Picture(figure, *figure.bounds[2:], Cargo.THING), warnings=warnings)
    _replace_inks(root, _MAGENTA, INK)
    image, green = render(root, pixels), copy.deepcopy(root)
    if not _replace_inks(green, _TINT, r"#\1ff\1"):
        return Part(picture_of(image), warnings=warnings)
    # Wherever the two differ, and by as much, the train's ink shows.
    share = ImageChops.subtract(render(green, pixels).getchannel("G"), image.getchannel("G"))

    @lru_cache(maxsize=16)
    def repaint(ink: str) -> Figure:
        def some(colour: str) -> Image.Image:
            return ImageChops.multiply(share.convert("RGB"), Image.new("RGB", image.size, colour))

        inked = ImageChops.add(ImageChops.subtract(image.convert("RGB"), some(INK)), some(ink))
        inked.putalpha(image.getchannel("A"))
        return picture_of(inked).figure

    return Part(picture_of(image), repaint=repaint, warnings=warnings)


def drop_unseen(root: Element) -> None:
    """A hidden layer of guides, or an unused filter, must not cost the drawing its vectors."""
    for parent in list(root.iter()):
        parent[:] = filter(_is_seen, parent)
    values = " ".join(value for each in root.iter() for key, value in each.items() if key != "d")
    used = set(re.findall(r"#([\w.:-]+)", values))
    for defs in root.iter("defs"):
        defs[:] = [each for each in defs if any(inner.get("id") in used for inner in each.iter())]
    for key in ("x", "y"):  # Illustrator writes these, and they mean nothing on the page itself
        root.attrib.pop(key, None)


def _is_seen(element: Element) -> bool:
    """The layer called `guides` shows in an editor, and is never printed."""
    is_hidden = element.get("display") == "none" or _HIDDEN.search(element.get("style", ""))
    return not is_hidden and not _GUIDES.fullmatch(element.get("id", ""))


def _replace_inks(root: Element, ink: re.Pattern[str], by: str) -> bool:
    """Says whether any but white was replaced."""
    before = tostring(root)
    for element in root.iter():
        for key in {"fill", "stroke", "style", "color", "stop-color"} & element.attrib.keys():
            element.set(key, ink.sub(by, element.attrib[key]))
    return tostring(root).lower() != before.lower()
