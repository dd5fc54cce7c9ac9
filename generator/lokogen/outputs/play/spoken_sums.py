"""A sum is put into words here, because voices skip its signs or take them for dashes and dates."""

import re

from lokogen.languages.language import Language
from lokogen.pictures.teaching.sums import FRACTION, amount_of, is_sum, with_true_signs

_SIGNS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "·": "times",
    "÷": "divided_by",
    "=": "equals",
    "<": "less",
    ">": "more",
    "(": "open",
    ")": "close",
    "?": "blank",
    "_": "blank",
    "□": "blank",
}


def in_words(text: str, code: str) -> str:
    """Leaves the digits to the voice, and leaves alone whatever may be a time, a date or a span."""
    language, is_sure = Language(code), amount_of(text, code) is not None
    if not is_sum(text) or (re.fullmatch(r"\d+(?:[-–:/]\d+){2}|\d+[-–:]\d+", text) and not is_sure):
        return text
    words = language.find("play.sums")

    def fraction(found: re.Match[str]) -> str:
        usual = language.say("play.sums.fraction", top=found[1], bottom=found[2])
        return str(words["fractions"].get(found[0], usual))

    def decimals(found: re.Match[str]) -> str:
        return " ".join(("", words["point"], *found[1]))

    said = re.sub(r"[_?]+", "?", with_true_signs(text))
    said = re.sub(r"(?<=\d) +(?=\d+/\d)", f" {words['and']} ", said)
    said = FRACTION.sub(fraction, said)
    mark = re.escape(language.find("decimal_mark"))
    if not re.search(rf"{mark}\d+{mark}", said):  # `2,4,6` is a list
        said = re.sub(rf"(?<=\d){mark}(\d+)", decimals, said)
    divides = is_sure or ("=" in said and language.find("division_sign") == ":")
    said = said.replace(":" if divides else " : ", "÷")
    spelt = (f" {words[_SIGNS[sign]]} " if sign in _SIGNS else sign for sign in said)
    return " ".join("".join(spelt).split())
