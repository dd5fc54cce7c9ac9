"""From what a person types to a library picture."""

from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from lokogen.languages.language import Language, language_codes, languages_from
from lokogen.languages.sounds import Place, places_of
from lokogen.languages.spelling import fold, tidy
from lokogen.pictures.library.pack import library_ids
from lokogen.pictures.library.vocabulary import (
    Index,
    bare_emoji,
    better_pictures,
    caption,
    emoji_ids,
    emoji_of,
    everyday_lines,
    everyday_words,
    formal_names,
    keywords,
    without_article,
)

BLOT = "-blot"  # ends the id of a colour's picture
_LONGEST_WORD = 80
_A_KIND = 8
_LIKELY_SLIP = 0.8
_SURE_SLIP = 0.9
_LEAST_LIKENESS = 0.66
_NEARLY_AS_LIKE = 0.05
_FOREIGN_HANDICAP = 0.1
_SWAP_BONUS = 0.1  # `hrose` is a horse, not a rose


class Found(NamedTuple):
    id: str
    name: str  # what to type for it: `find` gives this id back


def find(word: str, language: str) -> str | None:
    """Gives the id of the one picture that this word, id or emoji clearly means."""
    ids = meanings(word, language)
    return ids[0] if len(ids) == 1 else None


def best_for(word: str, language: str) -> str | None:
    """The id of a picture that suits this word better than the one that it finds in a deck.

    `cry` finds a yellow face, and saved decks rely on that. A new deck can have the crying child,
    under the name that `name_to_type` gives.
    """
    better, spelt = better_pictures(language), tidy(word)
    ids = better.meanings(spelt, exact=spelt != fold(word))
    if len(ids) != 1:
        return None
    # The German `schaukeln` is to swing, but `Schaukeln` are swings.
    is_another_word = word in dict(everyday_words(language).pairs).keys() - dict(better.pairs)
    return None if is_another_word else min(ids)


def meanings(word: str, language: str) -> list[str]:
    """The ids of the pictures that have the best claim to a word. More than one is a tie."""
    if "-" in word and word in library_ids():
        return [word]
    if not word.isascii() and (id := emoji_ids().get(bare_emoji(word))):
        return [id]
    spelt, plain = tidy(word), fold(word)
    own, foreign = [language], _foreign(language)
    # English is the library's own language, so `car` is no French coach in a Polish deck.
    rounds = [(own, True), (own, False), (["en"], True), (foreign, True), (foreign, False)]
    if spelt != plain:
        # Someone who types `łoś` means it, even if the deck's language has a `los`.
        rounds.sort(key=lambda round: not round[1])
    for codes, exact in rounds:
        for index in (everyday_words, formal_names):
            found = (index(code).meanings(spelt if exact else plain, exact=exact) for code in codes)
            if ids := {id for meant in found for id in meant}:
                ids = _likeliest(word, ids, codes) if len(ids) > 1 else ids
                return [] if codes is foreign and _is_slip(word, ids, language) else sorted(ids)
    return []


def _likeliest(word: str, ids: set[str], codes: list[str]) -> set[str]:
    """A thing comes before a colour, and the German `Kran` has a capital that `kran` lacks."""
    things = {id for id in ids if not id.endswith(BLOT)} or ids
    as_typed = {id for code in codes for known, id in everyday_words(code).pairs if known == word}
    return things & as_typed or things


def meanings_in(word: str, language: str) -> set[str]:
    """Looks a word up in that language alone."""
    spelt, plain = tidy(word), fold(word)
    for index in (everyday_words(language), formal_names(language)):
        ids = index.meanings(spelt, exact=True)
        # Someone who types `łoś` means it, and not the Spanish `los`.
        if ids := ids or (index.meanings(plain, exact=False) if spelt == plain else ids):
            return ids
    return set()


def meanings_after_article(words: str, language: str) -> list[str]:
    """The article says which language the noun is in: `das Gift` is no present."""
    nouns = ((without_article(words, code), code) for code in languages_from(language))
    found = (meanings_in(noun, code) for noun, code in nouns if noun != words)
    return sorted(next(filter(None, found), ()))


def _is_slip(word: str, ids: set[str], language: str) -> bool:
    """`elefant` in an English deck is a misspelling: the German word would have its capital."""
    spellings = [
        known
        for code in _foreign(language)
        for index in (everyday_words, formal_names)
        for id in ids
        for known in index(code).words_for(id)
        if fold(known) == fold(word)
    ]
    lacks_capital = word.islower() and bool(spellings) and not any(map(str.islower, spellings))
    own = (fold(caption(id, language)) for id in ids)
    return lacks_capital and any(
        SequenceMatcher(a=fold(word), b=name).ratio() >= _LIKELY_SLIP for name in own
    )


def search(word: str, language: str, most: int | None = 60) -> list[Found]:
    """The pictures that a word calls to mind, best first. No word gives the everyday pictures."""
    if word.strip():
        ids: Iterable[str] = _related(word[:_LONGEST_WORD], language)
    else:
        ids = everyday_lines(language) or everyday_lines("en")
    return [Found(id, name_to_type(id, language)) for id in islice(_distinct(ids), most)]


def starting_with(letters: str, language: str) -> list[Found]:
    """The pictures whose everyday word begins so, in the alphabet's order. Ż is not Z."""
    accented = Language(language).find("accented")

    def spelt(text: str) -> str:
        return "".join(normalize("NFD", c)[0] if c in accented else c for c in tidy(text))

    return _everyday(lambda word: spelt(word).startswith(spelt(letters)), language)


def with_sound(sound: str, at: Place | None, language: str) -> list[Found]:
    """The pictures whose everyday word has the sound at that place, or with None, at any."""
    wanted = {at} if at else set(Place)
    return _everyday(lambda word: bool(wanted & places_of(sound, word, language)), language)


def _everyday(suits: Callable[[str], bool], language: str) -> list[Found]:
    words = {line.caption: id for id, line in everyday_lines(language).items()}
    return [
        Found(id, word if find(word, language) == id else name_to_type(id, language))
        for word, id in sorted(words.items(), key=lambda pair: fold(pair[0]))
        if suits(word)
    ]


def suggestions(word: str, language: str, most: int) -> list[str]:
    """Everyday words that may have been meant. None is better than a far-fetched one."""
    plain, everyday = fold(word[:_LONGEST_WORD]), everyday_lines(language)
    alike = _spelt_alike(plain, language)
    least = max(_LIKELY_SLIP, alike[0][0] - _NEARLY_AS_LIKE) if alike else 1
    slips = [id for likeness, id in alike if likeness >= least]
    slips = [id for id in slips if fold(caption(id, language))[:1] == plain[:1]]
    slips = slips or [id for likeness, id in alike[:1] if likeness >= _SURE_SLIP]
    phrases = (id for name, id in _folded(everyday_words(language)) if plain in name.split())
    noun = meanings(plain.split()[-1], language) if " " in plain else []
    # A keyword that many pictures share names their kind, as `fruit` does.
    kind = [id for name, id in _folded(keywords(language)) if name == plain and id in everyday]
    ids = (*slips, *phrases, *noun, *(kind if len(kind) >= _A_KIND else ()))
    likely = _distinct(id for id in ids if id in everyday)
    return [name_to_type(id, language) for id in islice(likely, most)]


def language_of(word: str, usual: str = "en") -> str:
    """Finds the first language that has this word for a picture, or else gives the usual one."""
    knowing = (
        code
        for exact in (True, False)
        for index in (everyday_words, formal_names, keywords)
        for code in languages_from(usual)
        if index(code).meanings(tidy(word) if exact else fold(word), exact=exact)
    )
    return next(knowing, usual) if word else usual


def name_to_type(id: str, language: str) -> str:
    def candidates() -> Iterator[str]:
        yield caption(id, language)
        for index in (everyday_words(language), formal_names(language), formal_names("en")):
            yield from index.words_for(id)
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
    """This is lazy, since the later steps read all the tables."""
    if best := best_for(word, language):
        yield best
    meant = meanings(word, language)
    yield from meant
    for code in _foreign(language):  # `pies` is a dog as well as pies
        yield from sorted(everyday_words(code).meanings(tidy(word), exact=True))
    plain = fold(word)
    if not plain:
        return
    whole, partial = _containing(plain, [language])
    if meant and not whole:
        # A foreign word or an emoji brings the relatives of its name in the deck's language.
        whole, partial = _containing(fold(caption(meant[0], language)) or plain, [language])
    yield from whole
    yield from partial
    if meant or whole:
        return
    slips = _spelt_alike(plain, language)
    yield from (id for likeness, id in slips if likeness >= _LIKELY_SLIP)
    if not partial:
        yield from _containing(plain, _foreign(language))[0]
    if " " in plain:
        yield from (id for part in reversed(plain.split()) for id in meanings(part, language))
    if not partial:
        yield from (id for likeness, id in slips if likeness >= slips[0][0] - _NEARLY_AS_LIKE)


def _containing(plain: str, codes: list[str]) -> tuple[list[str], list[str]]:
    """Pictures with this word in a name or keyword, and those with a word that starts so."""
    hits = sorted(
        (
            ((index is keywords, id not in everyday_lines(code), name != plain), name, id)
            for code in codes
            for index in (everyday_words, formal_names, keywords)
            for name, id in _folded(index(code))
            if plain in name and f" {plain}" in f" {name}"
        ),
        key=lambda hit: hit[0],
    )
    whole = [id for _, name, id in hits if f" {plain} " in f" {name} "]
    return whole, [id for _, name, id in hits if f" {plain} " not in f" {name} "]


def _spelt_alike(plain: str, language: str) -> list[tuple[float, str]]:
    """Gives the pictures with a similar word, each with its likeness from 0 to 1, best first."""
    matcher = SequenceMatcher(b=plain)
    letters = set(plain)
    hits = []
    for code in languages_from(language):
        handicap = 0 if code == language else _FOREIGN_HANDICAP
        for index in (everyday_words, formal_names):
            for name, id in _folded(index(code)):
                if abs(len(name) - len(plain)) <= 3 and len(letters.difference(name)) <= 2:
                    matcher.set_seq1(name)
                    if matcher.quick_ratio() - handicap >= _LEAST_LIKENESS:
                        swapped = sorted(name) == sorted(plain)
                        hits.append((matcher.ratio() - handicap + swapped * _SWAP_BONUS, id))
    return sorted((hit for hit in hits if hit[0] >= _LEAST_LIKENESS), key=lambda hit: -hit[0])
