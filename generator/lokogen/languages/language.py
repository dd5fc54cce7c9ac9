"""The words of each shipped language. A language is a file in `languages/` and nothing more."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from lokogen.languages.spelling import fold, plain_spellings

FOLDER = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    strings: Mapping[str, Any]

    def find(self, key: str) -> Any:
        """The entry at a dotted key, such as `colours.red.name`."""
        entry = self.strings
        for part in key.split("."):
            entry = entry[part]
        return entry

    def say(self, key: str, **values: object) -> str:
        """The text at `key`, filled in. One with plural forms chooses by the value `n`."""
        text = self.find(key)
        if isinstance(text, dict):
            text = text[self.plural(int(str(values["n"])))]
        return str(text).format(**values)

    def plural(self, n: int) -> str:
        for form, rule in self.strings["plurals"].items():
            if str(n) in rule.get("is", ()) or (
                str(n % 10) in rule.get("last_digit", ()) and str(n % 100) not in rule["unless"]
            ):
                return str(form)
        return "other"

    def decimal(self, number: float) -> str:
        return f"{round(number, 2):g}".replace(".", self.strings["decimal_mark"])


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(
        sorted((p.parent.name for p in FOLDER.glob("*/game.yaml")), key=lambda c: (c != "en", c))
    )


@cache
def language(code: str) -> Language:
    return language_in("game", code)


def language_in(part: str, code: str) -> Language:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar stays text
    return Language(code, yaml.load((FOLDER / code / f"{part}.yaml").read_bytes(), loader))


def languages_from(first: str) -> Iterator[str]:
    """Every language's code, in the order in which a deck's words are looked up."""
    yield first
    yield from (code for code in language_codes() if code != first)


@cache
def names_of(section: str, code: str) -> dict[str, str]:
    """Each word for the `colours`, `symbols` or `themes` of one language, and the key it means."""
    return {
        word: key
        for key, entry in language(code).strings[section].items()
        for word in (entry["name"], *entry.get("also", ()))
    }


def key_for(section: str, word: str, first: str) -> str | None:
    """The colour, symbol or theme that a word names in any shipped language."""
    typed = fold(word)
    for code in languages_from(first):
        for name, key in names_of(section, code).items():
            if typed in plain_spellings(name):
                return key
    return None
