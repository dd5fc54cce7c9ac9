"""Which pictures the cells of a column mean, and in which language."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lokogen.disk.paths import PICTURE_SUFFIXES
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold, tidy
from lokogen.library.vocabulary import bare_emoji, emoji_ids, everyday_words, formal_names

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[.!?¡¿*]")
_LEAST_SHARE = 0.34
_LEAST_SHARE_OF_NAMES = 0.85  # Ola, Rosa and Luna are Spanish words too
_CAPITALISES_NOUNS = "de"


class Meaning(NamedTuple):
    id: str
    word: str  # the part of the cell that says so


@cache
def _articles(code: str) -> set[str]:
    return set(map(fold, Language(code).find("starter.tables.articles")))


@cache
def alphabet_of(code: str) -> set[str]:
    return set("".join(word for word, _ in everyday_words(code).pairs).lower())


def is_article(cell: str) -> bool:
    return fold(cell) not in ("a", "to") and any(
        fold(cell) in _articles(c) for c in language_codes()
    )


def languages_by_letters(cells: Sequence[str]) -> list[str]:
    """For words that have no pictures. The accents of Western Europe are too widely shared."""
    letters = {
        letter for letter in "".join(cells).lower() if letter.isalpha() and ord(letter) > 255
    }
    return [code for code in language_codes() if len(letters) > 1 and letters <= alphabet_of(code)]


@lru_cache(maxsize=50_000)
def meaning_of(cell: str, code: str) -> Meaning | None:
    """In that language alone: `the cow`, `Kuh (f)` and `die Kuh, die Kühe` all have one."""
    if not cell.isascii() and (id := emoji_ids().get(bare_emoji(cell))):
        return Meaning(id, cell)
    first = re.split(r"[,;/\n]", _ASIDE.sub("", cell[:100]))[0].strip()
    article, noun = re.split(r" |(?<=['’])|$", first, maxsplit=1)
    for word in dict.fromkeys(
        (cell[:100], first, noun if fold(article) in _articles(code) else "")
    ):
        spelt, plain = tidy(word), fold(word)
        for index in (everyday_words(code), formal_names(code)):
            ids = index.meanings(spelt, exact=True)
            # Someone who types `łoś` means it, and not the Spanish `los`.
            ids = ids or (index.meanings(plain, exact=False) if spelt == plain else ids)
            if len(ids) == 1 and len(word) > 1 and not word.isdecimal():
                return Meaning(min(ids), word)
    return None


def is_picture_itself(cell: str) -> bool:
    """A file or an emoji, which has no language."""
    return cell.lower().endswith(PICTURE_SUFFIXES) or bare_emoji(cell[:50]) in emoji_ids()


def ids_of(cell: str) -> set[str]:
    """In any language."""
    return {found.id for code in language_codes() if (found := meaning_of(cell, code))}


def known_in(cells: Sequence[str], code: str) -> int:
    return sum(bool(meaning_of(cell, code)) and not is_picture_itself(cell) for cell in cells)


def likely_languages(cells: Sequence[str], first: Sequence[str] = ()) -> list[str]:
    """Those that know enough of the words, best first. `first` are the ones to prefer in a tie."""
    words = [cell for cell in cells if cell and not is_picture_itself(cell)]
    like_names = all(word.istitle() and " " not in word for word in words)
    counts = {code: known_in(words, code) for code in dict.fromkeys((*first, *language_codes()))}

    def is_enough(code: str) -> bool:
        is_expected = code in (*first, "en", _CAPITALISES_NOUNS)
        least = _LEAST_SHARE_OF_NAMES if like_names and not is_expected else _LEAST_SHARE
        return counts[code] >= max(1, least * len(words))

    return sorted(filter(is_enough, counts), key=lambda code: -counts[code])


def agreement(pairs: Sequence[tuple[str, str]], left: str, right: str) -> int:
    """How many rows mean one picture on both sides, in these two languages."""
    found = ((meaning_of(one, left), meaning_of(other, right)) for one, other in pairs)
    return sum(bool(one and other and one.id == other.id) for one, other in found)
