"""Filling the gaps of a sentence.

A gap is `{name}` or `{name:format}`. The formats are Python's own for numbers, which get the
language's marks, and these:

    code            typed text in backticks, on one line and cut short
    quoted          text as it must be typed in a deck to mean just what it says
    single-quoted   the same, always in single quotes
    lower           in lower case
    list, and, or   several values with commas, and that word before the last
    or-code         as `or`, with each in backticks
    lines           several values, each on a line of its own
"""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any, Protocol


class Speaker(Protocol):
    def find(self, key: str) -> Any: ...

    def say(self, key: str, /, **values: object) -> str: ...


class Phrase:
    """A key of the catalogues and the values for its gaps: a sentence in no language yet.

    It may fill a gap itself. `otherwise` is said in a language that lacks the key.
    """

    def __init__(self, key: str, /, *, otherwise: str | None = None, **values: object) -> None:
        self.key = key
        self.values = values
        self._otherwise = otherwise

    def said_in(self, language: Speaker) -> str:
        if self._otherwise is not None:
            try:
                language.find(self.key)
            except KeyError:
                return self._otherwise
        return language.say(self.key, **self.values)

    def with_values(self, values: Mapping[str, Any]) -> "Phrase":
        return Phrase(self.key, otherwise=self._otherwise, **{**self.values, **values})


def filled(sentence: str, values: Mapping[str, object], language: Speaker) -> str:
    return _Filler(language).vformat(sentence, (), values)


class _Filler(Formatter):
    def __init__(self, language: Speaker) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            value = value.said_in(self._language)
        match format_spec:
            case "code":
                return f"`{_short(value, 40)}`"
            case "quoted" | "single-quoted":
                return _quoted(_short(value, 80), single=format_spec == "single-quoted")
            case "lower":
                return str(value).lower()
            case "list" | "and" | "or":
                return self._joined((self.format_field(item, "") for item in value), format_spec)
            case "lines":
                return "".join(f"\n    {self.format_field(item, '')}" for item in value)
            case "or-code":
                return self._joined((f"`{item}`" for item in value), "or")
            case ",":
                return f"{value:,}".replace(",", self._language.find("terms.thousands_mark"))
        if isinstance(value, float):
            text = format(value, format_spec or "g")
            return text.replace(".", self._language.find("decimal_mark"))
        return format(value, format_spec)

    def _joined(self, items: Iterable[str], word: str) -> str:
        texts = list(items)
        if word == "list" or len(texts) < 2:
            return ", ".join(texts)
        return self._language.say(f"terms.{word}", rest=", ".join(texts[:-1]), last=texts[-1])


def _short(text: str, most: int) -> str:
    text = text if len(text) <= most else text[: most - 1] + "…"
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _quoted(text: str, *, single: bool) -> str:
    if single or '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'
