"""Knowing a child's name from a thing's: Róża is a girl, and no rose."""

from functools import cache

from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold


@cache
def _first_names() -> set[str]:
    lists = (Language(code).find("starter.tables.first_names") for code in language_codes())
    return {fold(name) for names in lists for name in names.split()}


def is_name(cell: str) -> bool:
    """A name is a common first name, alone or before a surname or an initial."""
    _, *rest = cell[:100].split() or [""]
    is_short = len(rest) < 3 and all(word[0].isupper() for word in rest)
    return is_short and fold(cell[:100]).partition(" ")[0] in _first_names()
