"""Lengths and percentages, with units and decimal commas."""

import re

from lokogen.deckfile.values import BadValue, shown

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


def length(text: str, what: str, bounds: tuple[float, float], unit: str = "") -> float:
    """In millimetres. `unit` is for text that has none of its own."""
    measure = split_unit(text)
    if measure is None or (measure[1] or unit) not in _MILLIMETRES:
        raise BadValue(
            f"{what} must be a length, not {shown(text)}",
            "Write millimetres, such as 45, or add a unit: 4.5 cm, 2 in.",
        )
    number, unit = measure[0], measure[1] or unit
    millimetres = round(number * _MILLIMETRES[unit], 4)
    least, most = bounds
    if not least <= millimetres <= most:
        meant_cm = not unit and least <= 10 * number <= most
        raise BadValue(
            f"{what} is {millimetres:g} mm, but must be from {least:g} to {most:g} mm",
            "A number without a unit is in millimetres. For centimetres, add `cm`."
            if meant_cm
            else "Choose a length in that range.",
        )
    return millimetres


def two_parts(text: str, what: str, example: str) -> tuple[str, str]:
    """The two measures in `1.5,-2`, `1,5; -2`, `1,5 -2` or `[1, 2]`."""
    inside = " ".join(text.strip().strip("[]()").split())
    # The bare comma is tried last, since it may be a decimal mark.
    for separator in (";", " ?, ", f",? {_NEXT_NUMBER}", ","):
        parts = re.split(separator, inside)
        if len(parts) == 2 and all(parts):
            return parts[0].strip(), parts[1].strip()
        if len(parts) > 2:
            break
    raise BadValue(
        f"{what} must be two numbers, not {shown(text)}",
        f"Write it like {example}, with a point and not a comma in a fraction.",
    )


def focus(text: str) -> tuple[float, float]:
    across, down = map(_percentage, two_parts(text, "`focus`", "[50, 30]"))
    return across, down


def _percentage(text: str) -> float:
    measure = split_unit(text)
    if measure is None or measure[1] not in ("", "%") or not 0 <= measure[0] <= 100:
        raise BadValue(
            f"`focus` takes percentages from 0 to 100, not {shown(text)}",
            "Say how far across and how far down the point is: [50, 50] is the middle.",
        )
    return measure[0]
