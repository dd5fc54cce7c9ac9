"""From what a person types to a library picture."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from lokogen.deck.language import language_codes
from lokogen.deck.spelling import fold, nearest, tidy
from lokogen.pictures.library import library_ids
from lokogen.pictures.vocabulary import (
    Index,
    bare_emoji,
    caption,
    emoji_ids,
    emoji_of,
    everyday_lines,
    everyday_words,
    formal_names,
    keywords,
)

_LONGEST_WORD = 80


@dataclass(frozen=True)
class Match:
    id: str
    name: str  # what to type for it: `find` gives this id back


def find(word: str, language: str) -> str | None:
    """The id of the one picture that this word, id or emoji clearly means."""
    ids = meanings(word, language)
    return ids[0] if len(ids) == 1 else None


def meanings(word: str, language: str) -> list[str]:
    """The ids of the pictures that have the best claim to a word. More than one is a tie."""
    if "-" in word and word in library_ids():
        return [word]
    if not word.isascii() and (id := emoji_ids().get(bare_emoji(word))):
        return [id]
    spelt, plain = tidy(word), fold(word)
    own, foreign = [language], _foreign(language)
    rounds = [(own, True), (own, False), (foreign, True), (foreign, False)]
    if spelt != plain:
        # Someone who types `łoś` means it, even if the deck's language has a `los`.
        rounds.sort(key=lambda round: not round[1])
    for codes, exact in rounds:
        for index in (everyday_words, formal_names):
            found = (index(code).meanings(spelt if exact else plain, exact=exact) for code in codes)
            if ids := {id for meant in found for id in meant}:
                return sorted(ids)
    return []


def search(word: str, language: str, most: int | None = 60) -> list[Match]:
    """The pictures that a word calls to mind, best first. No word gives the everyday pictures."""
    if word.strip():
        ids: Iterable[str] = _related(word[:_LONGEST_WORD], language)
    else:
        ids = everyday_lines(language) or everyday_lines("en")
    return [Match(id, name_to_type(id, language)) for id in islice(_distinct(ids), most)]


def name_to_type(id: str, language: str) -> str:
    def candidates() -> Iterator[str]:
        yield caption(id, language)
        for index in (everyday_words(language), formal_names(language), formal_names("en")):
            yield from (word for word, meant in index.pairs if meant == id)
        yield emoji_of().get(id, "")

    # A comma or a colon would need quotes in YAML.
    plain = (name for name in candidates() if name and not set(name) & set(',:#*"'))
    return next((name for name in plain if find(name, language) == id), emoji_of().get(id, id))


def _foreign(language: str) -> list[str]:
    return [code for code in language_codes() if code != language]


def _distinct(ids: Iterable[str]) -> Iterator[str]:
    seen = set()
    for id in ids:
        if id not in seen:
            seen.add(id)
            yield id


@cache
def _folded(index: Index) -> list[tuple[str, str]]:
    return [(fold(word), id) for word, id in index.pairs]


def _related(word: str, language: str) -> Iterator[str]:
    meant = meanings(word, language)
    yield from meant
    plain = fold(word)
    if not plain:
        return
    own = _containing(plain, [language])
    yield from own
    if meant:
        # A foreign word or an emoji brings the relatives of its name in the deck's language.
        if not own and (name := fold(caption(meant[0], language))):
            yield from _containing(name, [language])
        return
    if not own:
        yield from _spelt_alike(plain, [language], cutoff=0.8)
        yield from _containing(plain, _foreign(language))
        yield from _spelt_alike(plain, _foreign(language), cutoff=0.85)
    yield from _spelt_alike(plain, [language], cutoff=0.8 if own else 0.7)
    if not own and " " in plain:
        yield from (id for part in reversed(plain.split()) for id in meanings(part, language))


def _containing(plain: str, codes: list[str]) -> list[str]:
    """Whole words before the starts of words; within each, everyday pictures first."""
    ranked = []
    for code in codes:
        for source, index in enumerate((everyday_words, formal_names, keywords)):
            for name, id in _folded(index(code)):
                if plain in name and f" {plain}" in f" {name}":
                    rare = id not in everyday_lines(code)
                    partial = f" {plain} " not in f" {name} "
                    ranked.append(((partial, source == 2, rare, name != plain), id))
    return [id for _, id in sorted(ranked, key=lambda hit: hit[0])]


def _spelt_alike(plain: str, codes: list[str], cutoff: float) -> list[str]:
    known: dict[str, str] = {}
    for code in codes:
        for index in (everyday_words, formal_names):
            known = dict(reversed(_folded(index(code)))) | known
    return [known[name] for name in nearest(plain, known, most=5, cutoff=cutoff)]
