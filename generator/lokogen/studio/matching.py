"""Which item of a list is which, after someone else has changed it."""

from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby, takewhile

# What an item is known by, surest first. The first is all of it, and an empty one says nothing.
Marks = tuple[Hashable, ...]


def matched(
    old: Mapping[str, Marks], new: Sequence[Marks], gone: Mapping[str, Marks]
) -> list[str | None]:
    """For each new item, the id that it had. `gone` are those that an earlier change took out."""
    ids = list(old)
    found: list[str | None] = [None] * len(new)
    wholes = [marks[0] for marks in old.values()], [marks[0] for marks in new]
    for start, at, size in SequenceMatcher(None, *wholes, autojunk=False).get_matching_blocks():
        found[at : at + size] = ids[start : start + size]
    _match_by(0, old, new, found)
    _match_by(0, gone, new, found)
    for level in range(1, len(new[0]) if new else 0):
        _match_by(level, old, new, found)
    _match_by_place(ids, found)
    return found


def _match_by(
    level: int, old: Mapping[str, Marks], new: Sequence[Marks], found: list[str | None]
) -> None:
    for at, marks in enumerate(new):
        if found[at] is None and marks[level]:
            alike = (id for id, was in old.items() if was[level] == marks[level])
            found[at] = next((id for id in alike if id not in found), None)


def _match_by_place(ids: list[str], found: list[str | None]) -> None:
    """Where as many items came as went, behind the same neighbour, each was changed in place."""
    for is_new, run in groupby(enumerate(found.copy()), key=lambda pair: pair[1] is None):
        places = [at for at, _ in run]
        neighbour = found[places[0] - 1] if places[0] else None
        if is_new and (neighbour is None or neighbour in ids):
            behind = ids[ids.index(neighbour) + 1 :] if neighbour else ids
            went = list(takewhile(lambda id: id not in found, behind))
            if len(went) == len(places):
                found[places[0] : places[-1] + 1] = went
