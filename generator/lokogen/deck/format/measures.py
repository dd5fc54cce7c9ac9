"""Lengths, paper sizes and percentages, with units and decimal commas."""

import re

from lokogen.deck import limits
from lokogen.deck.format.values import bad_value
from lokogen.deck.printing import PAPERS, Paper
from lokogen.languages.gaps import Phrase
from lokogen.languages.spelling import fold

_MILLIMETRES = {
    **dict.fromkeys(("", "mm", "мм"), 1.0),
    **dict.fromkeys(("cm", "см"), 10.0),
    **dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), 25.4),
    "pt": 25.4 / 72,
}
_MEASURE = re.compile(r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,3})?)\s*([^\d\s.,]*)\.?")
_MINUS = str.maketrans("−–‐‑", "----")
_NEXT_NUMBER = r"(?=[-+−–.\d])"


def split_unit(text: str) -> tuple[float, str] | None:
    found = _MEASURE.fullmatch(text.strip().lower().translate(_MINUS))
    return (float(found[1].replace(",", ".")), found[2]) if found else None


def length(text: str, what: Phrase, bounds: tuple[float, float], unit: str = "") -> float:
    """Reads a length as millimetres. `unit` is for text that has none of its own."""
    measure = split_unit(text)
    if measure is None or (measure[1] or unit) not in _MILLIMETRES:
        raise bad_value("not-a-length", what=what, typed=text)
    number, unit = measure[0], measure[1] or unit
    millimetres = round(number * _MILLIMETRES[unit], 4)
    least, most = bounds
    if not least <= millimetres <= most:
        meant_cm = not unit and least <= 10 * number <= most
        raise bad_value(
            "length-out-of-range",
            "meant-centimetres" if meant_cm else None,
            what=what,
            length=float(millimetres),
            least=least,
            most=most,
        )
    return millimetres


def two_parts(text: str, what: Phrase, example: str) -> tuple[str, str]:
    """The two measures in `1.5,-2`, `1,5; -2`, `1,5 -2` or `[1, 2]`."""
    inside = " ".join(text.strip().strip("[]()").split())
    # The bare comma is tried last, since it may be a decimal mark.
    for separator in (";", " ?, ", f",? {_NEXT_NUMBER}", ","):
        parts = re.split(separator, inside)
        if len(parts) == 2 and all(parts):
            return parts[0].strip(), parts[1].strip()
        if len(parts) > 2:
            break
    raise bad_value("not-two-numbers", what=what, typed=text, example=example)


def percentage(text: str, what: Phrase) -> float:
    measure = split_unit(text)
    if measure is None or measure[1] not in ("", "%") or not 0 <= measure[0] <= 100:
        raise bad_value("not-a-percentage", what=what, typed=text)
    return measure[0]


def two_lengths(
    first: str, second: str, what: Phrase, bounds: tuple[float, float]
) -> tuple[float, float]:
    """A unit after the second serves both, as in `8x10in`."""
    _, unit = split_unit(second) or (0, "")
    last = length(second, what, bounds)
    return length(first, what, bounds, unit), last


def paper(text: str, what: Phrase) -> Paper:
    name = re.sub(r"^(us|din)", "", fold(text).replace(" ", ""))
    if name in PAPERS:
        return PAPERS[name]
    sides = re.split(r"[x×х*;]|by", text.lower())
    if len(sides) != 2 or not all(map(split_unit, sides)):
        raise bad_value("no-such-paper", typed=text, choices=list(PAPERS))
    width, height = two_lengths(sides[0], sides[1], what, limits.PAPER_SIDE)
    for known in PAPERS.values():
        if (known.width, known.height) == (width, height):
            return known
    return Paper(f"{width:g} × {height:g} mm", width, height)
