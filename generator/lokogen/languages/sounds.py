"""The sounds of a word, as far as its spelling tells them. `en/sounds.yaml` explains the tables."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from lokogen.languages.language import Language, language_codes


class Place(StrEnum):
    START = "start"
    MIDDLE = "middle"
    END = "end"


class _Group(NamedTuple):
    letters: str
    at: str = ""
    before: tuple[str, ...] = ()
    not_before: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()
    is_blend: bool = False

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


def first_sound(word: str, code: str) -> str:
    """Gives it in small letters, past any punctuation, or "" if there is none."""
    sounds = (sound for sound in sounds_of(word, code) if sound[0].isalnum())
    return _plain(next(sounds, ""), code)


def is_heard(text: str, start: int, end: int, code: str) -> bool:
    """Whether these letters of the text make their own sound, as the s of `ship` does not."""
    if len(text) == 2 and text == written(text[0], "both", code):  # `Ee` is one letter, twice
        return True
    letters = text[start:end].lower()
    is_group = any(group.letters == letters and not group.is_blend for group in _groups(code))
    left = 0
    for sound, group in _split(text, code):
        if is_group and start < left < end:  # the a and n of `ananas` are not the sound `an`
            return False
        part = sound[max(0, start - left) : max(0, end - left)]
        if part not in ("", sound) and part.lower() not in group.heard:
            return False
        left += len(sound)
    return True


def places_of(sound: str, text: str, code: str) -> set[Place]:
    """Finds where a text has the sound. Of several words, the first starts and the last ends it."""
    sound, text = _plain(sound.strip(), code), _plain(text, code)
    silent, places = _table(code).get("silent_end", ""), set()
    for start in range(len(text)) if sound else ():
        if not text.startswith(sound, start) or not is_heard(text, start, start + len(sound), code):
            continue
        # The l of `ball` ends the word, though another l follows it.
        before, after = _around(text, start, start + len(sound), code)
        rest_of_word = "".join(takewhile(str.isalpha, after))
        if not before:
            places.add(Place.START)
        if after in ("", silent):
            places.add(Place.END)
        if before[-1:].isalpha() and rest_of_word not in ("", silent):
            places.add(Place.MIDDLE)
    return places


def written(sound: str, letters: str, code: str) -> str:
    """Writes a sound in `small` letters, `capital` ones or `both`: sh, Sh or Sh sh, and Aa."""
    small = sound.lower()
    is_all = _table(code).get("all_capitals") == "yes"
    capital = "ẞ" if small == "ß" else small.upper() if is_all else small.capitalize()
    if letters == "capital":
        return capital
    if letters == "small" or small in (capital, "ß"):  # no word begins with ß
        return small
    return capital + small if len(small) == 1 else f"{capital} {small}"


def are_an_alphabet(labels: Iterable[str], code: str) -> bool:
    return all(label[0].isalpha() and len(_split(label, code)) == 1 for label in labels if label)


def school_letters(code: str) -> str:
    """The letters that the language's schools begin with: `small`, `capital` or `both`."""
    return str(_table(code)["letters"])


def _plain(text: str, code: str) -> str:
    accented = _table(code).get("plain", "").split()
    small = unicodedata.normalize("NFC", text.lower())
    return "".join(unicodedata.normalize("NFD", c)[0] if c in accented else c for c in small)


def _around(text: str, start: int, end: int, code: str) -> tuple[str, str]:
    """Gives what is heard before and after a piece of the text."""
    left = 0
    for sound, group in _split(text, code):
        right = left + len(sound)
        if not group.is_blend:
            start = left if left < start < right else start
            end = right if left < end < right else end
        left = right
    return text[:start], text[end:]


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
            row.get("blend") == "yes",
        )
        for row in _table(code).get("groups", ())
        for letters in row["are"].split()
    )
    return tuple(sorted(groups, key=lambda group: -len(group.letters)))


@cache
def _table(code: str) -> Mapping[str, Any]:
    """A language that is not shipped has no groups, so each letter is a sound."""
    return dict(Language(code).find("sounds")) if code in language_codes() else {}
