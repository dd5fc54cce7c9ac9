"""A change to one text is made to another, word by word, so that Undo can spare other edits."""

import re
from difflib import SequenceMatcher


def changed_alike(before: str, after: str, other: str) -> str | None:
    """Changes `other` as `before` was changed, or returns None if they differ in that place."""
    old, new, result = (re.findall(r"\w+|\W", text) for text in (before, after, other))
    shared = SequenceMatcher(None, old, result, autojunk=False).get_matching_blocks()[:-1]
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for _, start, end, first, last in reversed([each for each in changes if each[0] != "equal"]):
        shifts = [at - own for own, at, size in shared if own <= start and end <= own + size]
        if not shifts:
            return None
        result[start + shifts[0] : end + shifts[0]] = new[first:last]
    return "".join(result)
