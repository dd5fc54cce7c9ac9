"""The words that a new deck is written with, and that tables and file names are read by."""

from functools import cache

from lokogen.languages.language import Language, language_in


@cache
def wording(code: str) -> Language:
    return language_in("starter", code)
