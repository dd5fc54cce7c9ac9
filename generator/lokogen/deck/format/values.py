"""Converting typed text into the value that a key needs. Each function raises `DeckError`."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from lokogen.deck.palette import NAMED_COLOURS
from lokogen.deck.themes import shipped_themes
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import (
    Language,
    key_for,
    language_codes,
    language_named,
    languages_from,
    names_of,
)
from lokogen.languages.problems import DeckError, Problem
from lokogen.languages.spelling import fold, nearest

T = TypeVar("T")

_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "y", "1"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0"), False),
}


def bad_value(*cases: str | None, **values: object) -> DeckError:
    """The error has no place yet: whoever catches it knows the place."""
    return DeckError(Problem.of("bad-value", *cases, at=None, **values))


def not_among(
    text: str,
    choices: Collection[str],
    case: str | None = None,
    *,
    known: Iterable[str] | None = None,
    what: Phrase | None = None,
) -> DeckError:
    """Makes an error that offers the nearest `known` word, or else lists all the choices."""
    near = next(iter(nearest(text[:60], choices if known is None else known)), None)
    return bad_value(case, near and "near", typed=text, what=what, choices=list(choices), near=near)


def whole_number(text: str, what: Phrase, least: int, most: int) -> int:
    found = re.fullmatch(r"([+-]?)(\d+)(?:[.,]0{0,2})?", text.strip())
    values = {"what": what, "typed": text, "least": least, "most": most}
    if not found:
        raise bad_value("not-whole", **values)
    digits = found[2].lstrip("0") or "0"
    number = int(found[1] + digits[:12])
    if number > most:
        raise bad_value("too-high", **values)
    if number < least:
        raise bad_value("too-low", **values)
    return number


def yes_or_no(text: str) -> bool:
    answer = _YES_OR_NO.get(text.strip().lower())
    if answer is None:
        raise bad_value("not-a-switch", typed=text)
    return answer


def choice(text: str, what: Phrase, choices: Mapping[str, T], also: Mapping[str, T] = {}) -> T:
    """The choice that the text names. Those in `also` are accepted and not advertised."""
    for name, chosen in (*choices.items(), *also.items()):
        if fold(name) == fold(text):
            return chosen
    raise not_among(text, choices, what=what)


def symbol(text: str, first: str) -> str:
    """The key of the symbol that the text names in any shipped language."""
    if key := key_for("symbols", text, first):
        return key
    known = [word for code in languages_from(first) for word in names_of("symbols", code)]
    own = [entry["name"] for entry in Language(first).find("symbols").values()]
    raise not_among(text, own, "no-such-symbol", known=reversed(known))


def theme(text: str, first: str) -> str:
    """The key of the theme that the text names in any shipped language."""
    key = text if text in shipped_themes() else key_for("themes", text, first)
    if key:
        return key
    known = [name for code in languages_from(first) for name in names_of("themes", code)]
    own = [entry["name"] for entry in Language(first).find("themes").values()]
    near = next(iter(nearest(text[:60], reversed(known))), None)
    raise bad_value("no-such-theme", near and "near-theme", typed=text, choices=own, near=near)


def language_code(text: str) -> str:
    if code := language_named(text):
        return code
    known = [f"{code} ({Language(code).find('name')})" for code in language_codes()]
    raise bad_value("no-such-language", typed=text, choices=known)


def player_range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,6})(?:\.0|\s*(?:[-‐‑–—−;]|\.\.|to)\s*(\d{1,6}))?", text.strip())
    if not found:
        raise bad_value("not-players", typed=text)
    fewest, most = sorted((int(found[1]), int(found[2] or found[1])))
    if fewest < 1:
        raise bad_value("not-players", typed=text)
    return fewest, most


def time_of_day(text: str) -> tuple[int, int]:
    """The hour and the minute of `7:30`, `7.30`, `19h30`, `7:30 pm` or `7`."""
    found = re.fullmatch(r"(\d{1,2})(?:[:.,h ](\d\d)(?::00)?|h)? *([ap]\.?m\.?)?", text.lower())
    hour, minute = (int(found[1]), int(found[2] or 0)) if found else (99, 0)
    if minute > 59 or (hour, minute) > (24, 0):
        raise bad_value("not-a-time", typed=text)
    return hour, minute


def ink(text: str, first: str) -> str:
    """Reads a colour as paint programs and web pages write it, and returns `#rrggbb`."""
    typed = text.strip().lower()
    if found := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})|#([0-9a-f]{6})ff", typed):
        return f"#{found[1] or found[2]}"
    if re.fullmatch(r"#[0-9a-f]{3}", typed):
        return "#" + "".join(2 * digit for digit in typed[1:])
    if found := re.fullmatch(r"(?:rgb ?\( *)?(\d{1,3})[,; ]+(\d{1,3})[,; ]+(\d{1,3}) *\)?", typed):
        what = Phrase("terms.subjects.part_of_ink")
        amounts = (whole_number(part, what, 0, 255) for part in found.groups())
        return "#" + bytes(amounts).hex()
    if named := key_for("colours", typed, first):
        return NAMED_COLOURS[named].ink
    if re.fullmatch(r"[a-z ]{3,30}", typed):
        from PIL.ImageColor import colormap, getrgb

        if (name := typed.replace(" ", "")) in colormap:
            return "#" + bytes(getrgb(name)).hex()
    raise bad_value("not-an-ink", typed=text)
