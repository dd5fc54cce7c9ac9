"""Converting typed text into the value that a field needs."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from lokogen.deck.palette import NAMED_COLOURS
from lokogen.deck.phrases import one_of
from lokogen.languages.language import key_for, language, language_codes, languages_from, names_of
from lokogen.languages.spelling import fold, nearest

T = TypeVar("T")

_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "y", "1"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0"), False),
}


class BadValue(ValueError):
    """Text that is not a value of the kind asked for."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


def _short(text: str, most: int) -> str:
    text = text if len(text) <= most else text[: most - 1] + "…"
    return "".join(letter if letter.isprintable() else " " for letter in text)


def shown(text: str) -> str:
    """Typed text for a message: on one line, and not too long."""
    return f"`{_short(text, 40)}`"


def quoted(text: str, single: bool = False) -> str:
    """The text as it should be typed to mean just what it says."""
    text = _short(text, 80)
    if single or '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def suggest(word: str, known: Iterable[str], otherwise: str) -> str:
    near = nearest(word[:60], known)
    return f"Did you mean `{near[0]}`?" if near else otherwise


def whole_number(text: str, what: str, least: int, most: int) -> int:
    found = re.fullmatch(r"([+-]?)(\d+)(?:[.,]0{0,2})?", text.strip())
    hint = f"Write a whole number from {least} to {most}, in digits."
    if not found:
        raise BadValue(f"{what} must be a whole number, not {shown(text)}", hint)
    digits = found[2].lstrip("0") or "0"
    number = int(found[1] + digits[:12])
    if number > most:
        raise BadValue(f"{what} is {shown(text)}, more than the limit of {most}", hint)
    if number < least:
        raise BadValue(f"{what} is {shown(text)}, but must be at least {least}", hint)
    return number


def yes_or_no(text: str) -> bool:
    answer = _YES_OR_NO.get(text.strip().lower())
    if answer is None:
        raise BadValue(f"{shown(text)} is neither true nor false", "Write `true` or `false`.")
    return answer


def choice(text: str, what: str, choices: Mapping[str, T], also: Mapping[str, T] = {}) -> T:
    """The choice that the text names. Those in `also` are accepted and not advertised."""
    for name, chosen in (*choices.items(), *also.items()):
        if fold(name) == fold(text):
            return chosen
    raise BadValue(
        f"{shown(text)} is not a choice for {what}",
        suggest(text, choices, f"Choose {one_of(choices)}."),
    )


def word_from(section: str, text: str, first: str) -> str:
    """The key of the colour, symbol or theme that the text names in any shipped language."""
    key = key_for(section, text, first)
    if key is not None:
        return key
    known = [word for code in languages_from(first) for word in names_of(section, code)]
    own = [entry["name"] for entry in language(first).find(section).values()]
    raise BadValue(
        f"there is no {section.removesuffix('s')} called {shown(text)}",
        suggest(text, reversed(known), f"Choose {one_of(own)}."),
    )


def language_code(text: str) -> str:
    """From a code, a code with a country such as `pl-PL`, or a language's name."""
    code = re.split(r"[-_]", text.strip().lower())[0]
    if code in language_codes():
        return code
    for code in language_codes():
        strings = language(code).strings
        if fold(text) in map(fold, (strings["name"], *strings.get("also", ()))):
            return code
    known = (f"{code} ({language(code).find('name')})" for code in language_codes())
    raise BadValue(f"lokogen does not speak {shown(text)}", f"Choose {one_of(known)}.")


def player_range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,6})(?:\.0|\s*(?:[-‐‑–—−;]|\.\.|to)\s*(\d{1,6}))?", text.strip())
    hint = "Write a number such as 3, or a range such as 2-4."
    if not found:
        raise BadValue(f"{shown(text)} is not a number of players", hint)
    fewest, most = sorted((int(found[1]), int(found[2] or found[1])))
    if fewest < 2:
        raise BadValue("the game takes at least 2 players", hint)
    return fewest, most


def ink(text: str, first: str) -> str:
    """`#rrggbb`, from the ways in which paint programs and web pages write a colour."""
    typed = text.strip().lower()
    if found := re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})|#([0-9a-f]{6})ff", typed):
        return f"#{found[1] or found[2]}"
    if re.fullmatch(r"#[0-9a-f]{3}", typed):
        return "#" + "".join(2 * digit for digit in typed[1:])
    if found := re.fullmatch(r"(?:rgb ?\( *)?(\d{1,3})[,; ]+(\d{1,3})[,; ]+(\d{1,3}) *\)?", typed):
        amounts = (whole_number(part, "a part of this ink", 0, 255) for part in found.groups())
        return "#" + bytes(amounts).hex()
    if named := key_for("colours", typed, first):
        return NAMED_COLOURS[named].ink
    if re.fullmatch(r"[a-z ]{3,30}", typed):
        from PIL.ImageColor import colormap, getrgb

        if (name := typed.replace(" ", "")) in colormap:
            return "#" + bytes(getrgb(name)).hex()
    raise BadValue(
        f"{shown(text)} is not an ink",
        'Write it like "#0b7a75", with the quotes, or like rgb(11, 122, 117).',
    )
