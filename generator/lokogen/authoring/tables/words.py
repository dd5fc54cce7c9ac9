"""Which pictures the cells of a column mean, and in which language."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lokogen.authoring.tables.first_names import is_name
from lokogen.files.paths import PICTURE_SUFFIXES
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold
from lokogen.pictures.library.names import best_for, meanings_in
from lokogen.pictures.library.vocabulary import (
    articles,
    bare_emoji,
    emoji_ids,
    everyday_lines,
    everyday_words,
    without_article,
)

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|(?<!\d)\.|[!?¡¿*]")
_COUNTED = re.compile(r"([1-9]|1[0-2]) (\D.*)")
_LEAST_SHARE = 0.34


class WordSense(NamedTuple):
    id: str
    word: str  # the part of the cell that says so
    how_many: int | None = None  # of `3 apples`


@cache
def alphabet_of(code: str) -> set[str]:
    return set("".join(word for word, _ in everyday_words(code).pairs).lower())


def is_article(cell: str) -> bool:
    return fold(cell) not in ("a", "to") and any(
        fold(cell) in articles(c) for c in language_codes()
    )


def languages_by_letters(cells: Sequence[str]) -> list[str]:
    """Guesses a language from its letters. Western Europe's accents are too widely shared."""
    spelt = [letters for cell in cells if (letters := set(filter(str.isalpha, cell.lower())))]

    def is_likely(code: str) -> bool:
        fitting = [letters for letters in spelt if letters <= alphabet_of(code)]
        telling = sum(ord(max(letters)) > 255 for letters in fitting)
        return 2 * len(fitting) > len(spelt) and 4 * telling > len(spelt)

    return list(filter(is_likely, language_codes()))


def is_small_word(cell: str, code: str) -> bool:
    """`can` is seldom a tin. The German `Weg`, whose capital makes it a noun, is a path."""
    is_listed = cell.lower() in _small_words(code)
    return is_listed and (cell.islower() or cell not in dict(everyday_words(code).pairs))


@cache
def _small_words(code: str) -> set[str]:
    return set(Language(code).find("starter.tables.small_words").split())


def is_plural(sense: WordSense, code: str) -> bool:
    """`mice` is a plural, but `sheep` and `scissors` are not, as they may be a single thing."""
    line, word = everyday_lines(code).get(sense.id), fold(without_article(sense.word, code))
    forms = [(fold(each[0]), fold(each[-1])) for each in line.forms] if line else []
    return any(word == many for _, many in forms) and all(word != one for one, _ in forms)


@lru_cache(maxsize=50_000)
def meaning_of(cell: str, code: str) -> WordSense | None:
    """Finds a cell's picture in that language: `the cow`, `3 cows` and `Kuh, Kühe` all have one."""
    if is_small_word(cell, code):
        return None
    if not cell.isascii() and (id := emoji_ids().get(bare_emoji(cell))):
        return WordSense(id, cell)
    first = re.split(r"[,;/\n]", _ASIDE.sub("", cell[:100]))[0].strip()
    readings: dict[str, int | None] = dict.fromkeys(
        (cell[:100], first, without_article(first, code))
    )
    if counted := _COUNTED.fullmatch(first):
        readings[counted[2]] = int(counted[1])
    for word, count in readings.items():
        ids = {better} if (better := best_for(word, code)) else meanings_in(word, code)
        if len(ids) == 1 and len(word) > 1 and any(map(str.isalpha, word)):
            return WordSense(min(ids), word, count)
    return None


def is_picture_itself(cell: str) -> bool:
    """A file's name or an emoji is a picture in itself, and has no language."""
    return cell.lower().endswith(PICTURE_SUFFIXES) or bare_emoji(cell[:50]) in emoji_ids()


def has_picture(cell: str, code: str | None) -> bool:
    return is_picture_itself(cell) or bool(code and meaning_of(cell, code))


def ids_of(cell: str) -> set[str]:
    return {found.id for code in language_codes() if (found := meaning_of(cell, code))}


def known_in(cells: Sequence[str], code: str) -> int:
    return sum(bool(meaning_of(cell, code)) and not is_picture_itself(cell) for cell in cells)


def likely_languages(cells: Sequence[str], first: Sequence[str] = ()) -> list[str]:
    """Ranks the languages that know enough of the words, best first. `first` wins a tie."""
    words = [cell for cell in cells if cell and not is_picture_itself(cell)]
    # Beside Zosia, Ola is no Spanish wave, and beside Percy, Daisy is no English flower.
    if any(_is_only_a_name(word) or (word.istitle() and not ids_of(word)) for word in words):
        words = [word for word in words if word.islower() or not is_name(word)]
    counts = {
        code: known_in(words, code) + sum(is_small_word(word, code) for word in words)
        for code in dict.fromkeys((*first, *language_codes()))
    }
    enough = (code for code in counts if counts[code] >= max(1, _LEAST_SHARE * len(words)))
    return sorted(enough, key=lambda code: -counts[code])


def are_names(cells: Sequence[str]) -> bool:
    """Tells if the cells name people. Sol and Luna say nothing, and a rare name may be a thing."""
    if len(cells) < 2 or any(len(cell) == 1 or is_picture_itself(cell) for cell in cells):
        return False
    names = sum(map(_is_only_a_name, cells))
    things = [cell for cell in cells if ids_of(cell) & everyday_lines("en").keys()]
    are_few = 3 * sum(not is_name(cell) for cell in things) <= names
    if not all(word[0].isupper() for cell in cells for word in cell.split()[:2]):
        return 3 * names > len(cells) and are_few
    return 2 * len(things) < len(cells) or (names > 0 and are_few)


def _is_only_a_name(cell: str) -> bool:
    return is_name(cell) and not ids_of(cell) & everyday_lines("en").keys()


def agreement(pairs: Sequence[tuple[str, str]], left: str, right: str) -> int:
    """Counts the rows that mean one picture on both sides, in these two languages."""
    found = ((meaning_of(one, left), meaning_of(other, right)) for one, other in pairs)
    return sum(bool(one and other and one.id == other.id) for one, other in found)
