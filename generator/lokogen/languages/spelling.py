"""Comparing words the way people type them."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# Letters that Unicode does not split into a base and an accent.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "œ": "oe", "æ": "ae", "ґ": "г", "ı": "i"})
_SEPARATORS = str.maketrans({"_": " ", "-": " ", "’": "'", "ʼ": "'"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def tidy(word: str) -> str:
    """The word without regard to case or to how its parts are separated."""
    return " ".join(unicodedata.normalize("NFC", word).casefold().translate(_SEPARATORS).split())


def fold(word: str) -> str:
    """Tidies a word and takes off its diacritics."""
    word = tidy(word)
    if word.isascii():
        return word
    split = unicodedata.normalize("NFD", word.translate(_PLAIN))
    return "".join(letter for letter in split if not unicodedata.combining(letter))


def plain_spellings(word: str) -> set[str]:
    """The ways to type a word on a keyboard that lacks its diacritics: `grun`, `gruen`."""
    return {fold(word), fold(tidy(word).translate(_UMLAUTS))}


def nearest(word: str, known: Iterable[str], most: int = 1, cutoff: float = 0.6) -> list[str]:
    """The known words that `word` may be a slip for, best first."""
    by_spelling = {fold(candidate): candidate for candidate in known}
    return [by_spelling[hit] for hit in get_close_matches(fold(word), by_spelling, most, cutoff)]
