"""The words of each shipped language. A language is a folder here, and nothing more."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lokogen.languages.gaps import filled
from lokogen.languages.spelling import fold, plain_spellings, tidy

FOLDER = Path(__file__).parent
# A key that starts with one of these is in the file of that name, and any other in game.yaml.
CATALOGUES = (
    "problems",
    "terms",
    "commands",
    "starter",
    "studio",
    "gallery",
    "play",
    "site",
    "classroom",
)


class Language(NamedTuple):
    code: str

    def find(self, key: str) -> Any:
        """The entry at a dotted key, such as `colours.red.name`. Raises `KeyError`."""
        parts = key.split(".")
        entry = _file(self.code, parts.pop(0) if parts[0] in (*CATALOGUES, "sounds") else "game")
        for part in parts:
            entry = entry[part]
        return entry

    def get(self, key: str, default: Any = None) -> Any:
        try:
            return self.find(key)
        except KeyError:
            return default

    def say(self, key: str, /, **values: object) -> str:
        """The sentence at `key`, filled in. One with plural forms chooses by the value `n`."""
        text = self.find(key)
        if isinstance(text, dict):
            text = text[self.plural(int(str(values["n"])))]
        return filled(text, values, self)

    def plural(self, n: int) -> str:
        for form, rule in self.find("plurals").items():
            if str(n) in rule.get("is", ()) or (
                str(n % 10) in rule.get("last_digit", ()) and str(n % 100) not in rule["unless"]
            ):
                return str(form)
        return "other"

    def decimal(self, number: float) -> str:
        return f"{round(number, 2):g}".replace(".", self.find("decimal_mark"))


ENGLISH = Language("en")


@cache
def _file(code: str, name: str) -> Mapping[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar stays text
    return dict(yaml.load((FOLDER / code / f"{name}.yaml").read_bytes(), loader))


@cache
def language_codes() -> tuple[str, ...]:
    """English comes first."""
    codes = (path.parent.name for path in FOLDER.glob("*/game.yaml"))
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


def languages_from(first: str) -> Iterator[str]:
    """Every language's code, in the order in which a deck's words are looked up."""
    yield first
    yield from (code for code in language_codes() if code != first)


def language_named(text: str) -> str | None:
    """The code that is meant by `pl`, `pl-PL`, `pl_PL.UTF-8`, `polski` or `Polish`."""
    code = tidy(text).replace(".", " ").replace("@", " ").partition(" ")[0]
    if code in language_codes():
        return code
    for code in language_codes():
        if fold(text) in map(fold, (Language(code).find("name"), *Language(code).get("also", ()))):
            return code
    return None


@cache
def names_of(section: str, code: str) -> dict[str, str]:
    """Each word for a language's `colours`, `symbols` or `themes`, and the key that it means."""
    return {
        word: key
        for key, entry in Language(code).find(section).items()
        for word in (entry["name"], *entry.get("also", ()))
    }


def key_for(section: str, word: str, first: str) -> str | None:
    """The colour, symbol or theme that a word names in any language, with or without diacritics."""
    typed = fold(word)
    found = (_by_plain_spelling(section, code).get(typed) for code in languages_from(first))
    return next(filter(None, found), None)


@cache
def _by_plain_spelling(section: str, code: str) -> dict[str, str]:
    names = reversed(names_of(section, code).items())  # the first use of a spelling wins
    return {spelling: key for name, key in names for spelling in plain_spellings(name)}
