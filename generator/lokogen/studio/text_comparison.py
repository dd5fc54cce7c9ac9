"""Comparing the texts that a deck file has had, word by word."""

import re
from difflib import SequenceMatcher


def keeps_the_change(before: str, after: str, later: str) -> bool:
    """A change is kept if the shortest way from `before` to `later` leads through `after`."""
    return _distance(before, later) >= _distance(before, after) + _distance(after, later)


def changed_alike(before: str, after: str, other: str) -> str | None:
    """`other`, changed as `before` was. None if it differs from `before` where that changed."""
    old, new, result = (re.findall(r"\w+|\W", text) for text in (before, after, other))
    shared = SequenceMatcher(None, old, result, autojunk=False).get_matching_blocks()[:-1]
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for _, start, end, first, last in reversed([each for each in changes if each[0] != "equal"]):
        shifts = [at - own for own, at, size in shared if own <= start and end <= own + size]
        if not shifts:
            return None
        result[start + shifts[0] : end + shifts[0]] = new[first:last]
    return "".join(result)


def _distance(one: str, other: str) -> int:
    words = [re.findall(r"\w+|[^\w\s]", text) for text in (one, other)]
    shared = SequenceMatcher(None, words[0], words[1], autojunk=False).get_matching_blocks()
    return sum(map(len, words)) - 2 * sum(size for *_, size in shared)
