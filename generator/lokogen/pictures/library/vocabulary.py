"""The words for library pictures in one language, each table read only when it is needed."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from lokogen.languages.language import FOLDER, Language, language_codes
from lokogen.languages.spelling import fold, plain_spellings, tidy
from lokogen.pictures.library.pack import library_ids, table

# Variation selectors and skin tones.
_EMOJI_VARIANTS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")


class WordListLine(NamedTuple):
    """A line is written `id: caption | plural | other word/its plural, …`."""

    id: str
    caption: str
    plural: str
    others: tuple[tuple[str, ...], ...]

    @property
    def forms(self) -> list[tuple[str, ...]]:
        """Each word, with its plural after it if that is known."""
        return [(self.caption, self.plural), *self.others]


class Index:
    """Words and the pictures that they mean. The first use of a word wins."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.pairs = list(pairs)  # word, id

    def meanings(self, spelling: str, *, exact: bool) -> set[str]:
        if exact:
            return {self._exact[spelling]} if spelling in self._exact else set()
        return self._plain.get(spelling, set())

    def words_for(self, id: str) -> list[str]:
        return self._words.get(id, [])

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word, id in self.pairs:
            found.setdefault(id, []).append(word)
        return found

    @cached_property
    def _exact(self) -> dict[str, str]:
        return {tidy(word): id for word, id in reversed(self.pairs)}

    @cached_property
    def _plain(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for word, id in self._exact.items():
            for spelling in (word,) if word.isascii() else plain_spellings(word):
                found.setdefault(spelling, set()).add(id)
        return found


def _lines_by_id(language: str, file: str) -> Iterator[tuple[str, str]]:
    path = FOLDER / language / file
    for text in path.read_text(encoding="utf-8").splitlines() if path.is_file() else ():
        if text.strip() and not text.startswith("#"):
            id, _, rest = text.partition(":")
            yield id.strip(), rest


def word_list(language: str) -> list[WordListLine]:
    lines = []
    for id, rest in _lines_by_id(language, "pictures.txt"):
        caption, plural, others, *_ = (field.strip() for field in f"{rest}||".split("|"))
        words = tuple(
            tuple(map(str.strip, word.split("/"))) for word in others.split(",") if word.strip()
        )
        lines.append(WordListLine(id, caption, plural or caption, words))
    return lines


@cache
def everyday_lines(language: str) -> dict[str, WordListLine]:
    found: dict[str, WordListLine] = {}
    for line in word_list(language):
        if line.id in library_ids():
            found.setdefault(line.id, line)
    return found


@cache
def everyday_words(language: str) -> Index:
    lines = everyday_lines(language).values()
    return Index((w, line.id) for line in lines for forms in line.forms for w in forms)


@cache
def better_pictures(language: str) -> Index:
    """A word in a deck keeps its picture, so one that suits it better is listed apart."""
    lines = _lines_by_id(language, "better_pictures.txt")
    return Index((word.strip(), id) for id, words in lines for word in words.split(","))


@cache
def formal_names(language: str) -> Index:
    """Unicode's names. English also has the ids, and the ids that pictures used to have."""
    pairs = [(name, id) for id, name in table(f"names/{language}")]
    if language == "en":
        pairs += [(id, id) for id in sorted(library_ids())]
        pairs += [(alias, id) for id, alias in table("aliases")]
    return Index(pairs)


@cache
def keywords(language: str) -> Index:
    return Index((word, id) for id, *words in table(f"keywords/{language}") for word in words)


@cache
def emoji_ids() -> dict[str, str]:
    return {bare_emoji(emoji): id for id, emoji in table("emoji")}


@cache
def emoji_of() -> dict[str, str]:
    return {row[0]: row[1] for row in table("emoji")}


def bare_emoji(text: str) -> str:
    return _EMOJI_VARIANTS.sub("", text).strip()


@cache
def articles(language: str) -> set[str]:
    return set(map(fold, Language(language).find("starter.tables.articles")))


def without_article(words: str, language: str) -> str:
    """`Hund` of `der Hund`, and `éléphant` of `l'éléphant`."""
    article, noun = re.split(r"\s+|(?<=['’])|$", words, maxsplit=1)
    return noun if noun and fold(article) in articles(language) else words


def caption(id: str, language: str, *, several: bool = False, typed: str = "") -> str:
    """The word that was typed, if it has an article or is an everyday one here.

    Empty if the language has no word for the picture.
    """
    if not several and any(without_article(typed, code) != typed for code in language_codes()):
        return typed
    line, typed = everyday_lines(language).get(id), without_article(typed, language)
    if line is None:
        return _formal_captions(language).get(id, "")
    words = [(word, forms[-1]) for forms in line.forms for word in forms]
    spelt = (pair for pair in words if tidy(pair[0]) == tidy(typed))
    plain = (pair for pair in words if fold(typed) in plain_spellings(pair[0]))
    is_id = "-" in typed and typed == id
    found = None if is_id else next(spelt, None) or next(plain, None)
    if found is None:
        return line.plural if several else line.caption
    word = found[1] if several else found[0]
    if typed.isupper() and len(typed) > 1:
        return word.upper()
    return word[0].upper() + word[1:] if typed[0].isupper() else word


@cache
def _formal_captions(language: str) -> dict[str, str]:
    return {row[0]: row[1] for row in table(f"names/{language}")}
