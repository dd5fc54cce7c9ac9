"""The sounds of a word, as far as its spelling tells them. `en/sounds.yaml` explains the tables."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any

from lokogen.languages.language import Language, language_codes


class Place(StrEnum):
    START = "start"
    MIDDLE = "middle"
    END = "end"


@dataclass(frozen=True)
class _Group:
    letters: str
    at: str = ""
    before: tuple[str, ...] = ()
    not_before: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()

    def stands_at(self, word: str, start: int) -> bool:
        if not word.startswith(self.letters, start):
            return False
        rest = word[start + len(self.letters) :]
        if self.at == Place.START and word[:start][-1:].isalpha():
            return False
        if self.at == Place.END and rest[:1].isalpha():
            return False
        return rest.startswith(self.before or "") and not rest.startswith(self.not_before)


def sounds_of(word: str, code: str) -> list[str]:
    """Splits a word into letters and groups of letters. Joined, they give the word as it was."""
    return [sound for sound, _ in _split(word, code)]


@lru_cache(maxsize=4096)
def _split(text: str, code: str) -> tuple[tuple[str, _Group], ...]:
    letters = _letters(text)
    small = "".join(unicodedata.normalize("NFC", letter).lower()[0] for letter in letters)
    seams = set(_seams(small, code))
    sounds, start = [], 0
    while start < len(small):
        fitting = (
            group
            for group in _groups(code)
            if group.stands_at(small, start)
            and seams.isdisjoint(range(start + 1, start + len(group.letters)))
        )
        group = next(fitting, _Group(small[start]))
        end = start + len(group.letters)
        sounds.append(("".join(letters[start:end]), group))
        start = end
    return tuple(sounds)


def _letters(text: str) -> list[str]:
    """An accent that is typed after its letter stays with it."""
    letters: list[str] = []
    for sign in text:
        if letters and unicodedata.combining(sign):
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters


def _seams(word: str, code: str) -> Iterator[int]:
    """Finds the places where letters only look like a group, as r and z do in `marznąć`."""
    for exception in _table(code).get("apart", "").split():
        left, _, right = exception.partition("|")
        if left + right in word:
            yield from (i + len(left) for i in range(len(word)) if word.startswith(left + right, i))


@cache
def _groups(code: str) -> tuple[_Group, ...]:
    """The longest come first, and those of one length in the order of their rows."""
    groups = (
        _Group(
            letters,
            row.get("at", ""),
            tuple(row.get("before", "").split()),
            tuple(row.get("not_before", "").split()),
            tuple(row.get("heard", "").split()),
        )
        for row in _table(code).get("groups", ())
        for letters in row["are"].split()
    )
    return tuple(sorted(groups, key=lambda group: -len(group.letters)))


@cache
def _table(code: str) -> Mapping[str, Any]:
    """A language that is not shipped has no groups, so each letter is a sound."""
    return dict(Language(code).find("sounds")) if code in language_codes() else {}
