"""Which wagons go together in pairs, judged by what a child sees of them.

A wagon's face is what it shows, whatever its colour. Two wagons are a pair if two wagons with one
number have those faces. Wagons that are linked by pairs form a group.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from lokogen.deck.model import Deck, Entry, Shown, Shows, Tile
from lokogen.pictures.teaching.sums import amount_of

NO_SIDE = -1


class Pairing(NamedTuple):
    """Each field goes by tile, in the order of `train_by_train`.

    Wagons of one side can stand in for each other. A wagon pairs with any other wagon of the side
    that it seeks, which may be its own.
    """

    sides: tuple[int, ...]
    seeks: tuple[int, ...]
    tangled: tuple[bool, ...]  # its group might never be cleared, so it pairs by number alone

    def is_pair(self, one: int, other: int) -> bool:
        return self.seeks[one] == self.sides[other]


def pairing_of(deck: Deck, shows: Shows) -> Pairing:
    tiles = deck.train_by_train
    faces = _faces(tiles, shows, deck.language)
    by_number = defaultdict(list)
    for at in faces:
        by_number[tiles[at].number].append(at)
    partners: dict[int, set[int]] = {face: set() for face in faces.values()}
    for wagons in by_number.values():
        for one, other in permutations(wagons, 2):
            partners[faces[one]].add(faces[other])
    untangled = dict(_sides(partners, Counter(faces.values())))
    found = [(NO_SIDE, NO_SIDE, False)] * len(tiles)
    for at, face in faces.items():
        first = by_number[tiles[at].number][0]
        found[at] = (*untangled[face], False) if face in untangled else (first, first, True)
    return Pairing(
        tuple(side for side, _, _ in found),
        tuple(sought for _, sought, _ in found),
        tuple(is_tangled for _, _, is_tangled in found),
    )


def look_of(entry: Entry, shows: Shows) -> Hashable:
    """A caption or a label tells like pictures apart. A blank, yet to be drawn on, has no look."""
    words = (entry.caption, entry.second_caption) if entry.shown is Shown.BOTH else (None, None)
    return (shown, entry.label or "", words) if (shown := shows.get(entry)) else None


def _faces(tiles: Sequence[Tile], shows: Shows, language: str) -> dict[int, int]:
    """Maps each wagon's place to the place of the first wagon with the same face."""
    wagons = {at: tile.entry for at, tile in enumerate(tiles) if tile.number is not None}
    looks = {entry: look_of(entry, shows) for entry in set(wagons.values())}
    amounts = {
        looks[entry]: amount
        for entry in dict.fromkeys(wagons.values())
        if looks[entry] and (amount := _amount(entry, shows, language)) is not None
    }
    first: dict[Hashable, int] = {}
    return {
        at: first.setdefault(amounts.get(look, look), at) if (look := looks[entry]) else at
        for at, entry in wagons.items()
    }


def _amount(entry: Entry, shows: Shows, language: str) -> Fraction | None:
    kind, _, shown = (shows[entry] or "").partition(":")
    if kind in ("dice", "dots") and entry.lesson:
        return Fraction(shown)
    if kind != "text":
        return None
    # The text is taken as typed, since only the spaces tell `12 : 12` from a time.
    typed = {
        Shown.WORD: entry.caption or entry.text,
        Shown.SECOND_WORD: entry.second_caption,
        Shown.FIRST_LETTER: shown,
        Shown.FIRST_SOUND: shown,
    }.get(entry.shown, entry.text)
    return amount_of(typed or shown, language)


def _sides(
    partners: Mapping[int, set[int]], counts: Mapping[int, int]
) -> Iterator[tuple[int, tuple[int, int]]]:
    """Yields each face of a group that can always be cleared, its side and the side it seeks."""
    for group in _groups(partners):
        first = min(group)
        far = partners[first]
        near = group - far
        if all(
            partners[face] | ({face} if counts[face] == 1 else set()) == group for face in group
        ):
            yield from ((face, (first, first)) for face in group)
        elif all(partners[face] == (far if face in near else near) for face in group) and far:
            yield from ((face, (first, min(far))) for face in near)
            yield from ((face, (min(far), first)) for face in far)


def _groups(partners: Mapping[int, set[int]]) -> Iterator[set[int]]:
    left = set(partners)
    while left:
        group, reached = set[int](), {left.pop()}
        while reached:
            group |= reached
            reached = {other for face in reached for other in partners[face]} - group
        left -= group
        yield group
