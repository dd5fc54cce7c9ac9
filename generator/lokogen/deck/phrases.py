"""Lists and counts in English messages."""

from collections.abc import Iterable


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def one_of(words: Iterable[str]) -> str:
    return listed(words, "or")


def counted(n: int, noun: str) -> str:
    return f"{n} {noun}{'' if n == 1 else 's'}"
