"""The SVG properties that a figure can honour, and their values."""

import math
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from svgelements import Color, Matrix

Style = Mapping[str, str]

INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "visibility": "visible",
}
_OWN = {"opacity", "clip-path", "display", "stop-color", "stop-opacity"}
_ATTRIBUTES = re.compile(
    r"d|points|[cfr]?[xy]|[xy][12]|f?r|width|height|transform|href|offset|viewBox"
    r"|preserveAspectRatio|gradientUnits|gradientTransform|spreadMethod|clipPathUnits"
)
# Editors write these on everything, and they change nothing where there is no text or filter.
_IDLE = re.compile(
    r"id|class|version|baseProfile|role|focusable|lang|xmlns|xml:space|overflow|enable-background"
    r"|(data|aria|font|text|-inkscape)-.*|(letter|word)-spacing|line-height"
    r"|(shape|image|color)-rendering"
)
_DEFAULTS = {"none", "normal", "auto"}

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LENGTH = re.compile(rf"\s*({NUMBER})(|px|pt|pc|mm|cm|in|%)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_TRANSFORM = re.compile(
    r"(?:[\s,]*(?:matrix|translate|scale|rotate|skew[XY])\([-+\d.eE,\s]+\))*\s*"
)
_COLOUR = re.compile(r"#(?:[\da-f]{3}){1,2}|rgba?\([\d\s,.%]+\)")


class Unsupported(Exception):
    """The SVG uses something that a figure might get wrong."""


def declared(element: Element) -> dict[str, str]:
    """The properties set on this element itself, by attribute or in `style`."""
    found = {
        name: value
        for name, value in element.attrib.items()
        if name != "style" and not _ATTRIBUTES.fullmatch(name)
    }
    for declaration in element.get("style", "").split(";"):
        name, _, value = declaration.partition(":")
        if name.strip():
            found[name.strip()] = value
    honoured = {}
    for name, value in found.items():
        if name in INHERITED or name in _OWN:
            honoured[name] = value.strip()
        elif not _IDLE.fullmatch(name) and value.strip() not in _DEFAULTS:
            raise Unsupported(name)
    return honoured


def style_of(element: Element, parent: Style) -> Style:
    return {name: parent[name] for name in INHERITED} | declared(element)


def length(text: str, whole: float | None = None) -> float:
    """Reads a length as pixels. A percentage needs the `whole` that it is part of."""
    match = _LENGTH.fullmatch(text)
    if match and match[2] != "%":
        return float(match[1]) * _PIXELS[match[2]]
    if match and whole is not None:
        return float(match[1]) / 100 * whole
    raise Unsupported(text)


def lengths(text: str) -> list[float]:
    return [length(part) for part in text.replace(",", " ").split()]


def page_of(root: Element) -> tuple[tuple[float, float, float, float], tuple[float, float]]:
    """The view box, and the page's size in pixels."""
    x, y, box_width, box_height = lengths(root.get("viewBox", "")) or (
        (0, 0, length(root.attrib["width"]), length(root.attrib["height"]))
    )
    width = length(root.get("width", "100%"), box_width)
    height = length(root.get("height", "100%"), box_height)
    return (x, y, box_width, box_height), (width, height)


def share(text: str) -> float:
    return min(1.0, max(0.0, length(text, 1)))


def colour(text: str, current: str) -> tuple[float, float, float, float]:
    """Returns red, green, blue and opacity, each from 0 to 1."""
    text = (current if text == "currentColor" else text).lower()
    value = Color(text)
    # svgelements takes any word that it does not know for black.
    known_name = text.isalpha() and (text == "black" or value != Color("black"))
    if value.value is None or not (known_name or _COLOUR.fullmatch(text)):
        raise Unsupported(text)
    return value.red / 255, value.green / 255, value.blue / 255, value.alpha / 255


def matrix(text: str) -> Matrix:
    if not _TRANSFORM.fullmatch(text):
        raise Unsupported(text)
    return Matrix(text)


def reference(text: str) -> str:
    match = re.fullmatch(r"""url\(["']?#([^"')]+)["']?\)""", text)
    if not match:
        raise Unsupported(text)
    return match[1]


def numbers(*values: float, places: int = 3) -> str:
    """Writes numbers as PDF wants them: short, and never with an exponent."""
    if not all(math.isfinite(value) and abs(value) < 1e7 for value in values):
        raise Unsupported("a number too large for PDF")
    return " ".join(f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values)


def concatenation(transform: Matrix) -> str:
    t = transform
    return numbers(t.a, t.b, t.c, t.d, t.e, t.f, places=7) + " cm"
