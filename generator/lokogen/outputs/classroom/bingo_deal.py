"""Which items go on which bingo card."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from itertools import count
from math import comb
from random import Random

from lokogen.languages.problems import DeckError, Problem

Grid = tuple[int, int]  # columns and rows
SIDES = range(2, 6)
_MOST_IN_USE = 0.7  # the share of the items that leaves a card well apart from the others
_SHORTEST_LINE = 4  # in a class, someone has a shorter line after the first few calls
_TRIES = 6


class Win(StrEnum):
    """A child wins by covering this much of a card."""

    CARD = "card"
    LINE = "line"


def grid_for(items: int, asked: Grid | None) -> Grid:
    """Raises `DeckError` if there are too few items to fill one card."""
    roomy = [side for side in SIDES if side <= 4 and side**2 <= _MOST_IN_USE * items]
    columns, rows = asked or (max(roomy, default=2),) * 2
    if items >= columns * rows:
        return columns, rows
    smaller = [f"{side}x{side}" for side in SIDES if side**2 <= items]
    raise DeckError(
        Problem.of(
            "too-few-for-bingo",
            "smaller" if smaller else None,
            grid=f"{columns}x{rows}",
            has=items,
            needs=columns * rows,
            smaller="".join(smaller[-1:]),
        )
    )


def win_on(grid: Grid) -> Win:
    return Win.LINE if min(grid) >= _SHORTEST_LINE else Win.CARD


def winning_together(hands: Iterable[Sequence[int]], win: Win) -> int:
    """The most cards that win on one call whatever is called. Places count only for a line."""
    return max(Counter(map(frozenset if win is Win.CARD else tuple, hands)).values())


def items_needed(cells: int, cards: int) -> int:
    """The fewest with which no two cards have the same items."""
    return next(items for items in count(cells) if comb(items, cells) >= cards)


def dealt(items: int, cells: int, cards: int) -> list[list[int]]:
    """A choice of items comes again only when every other has been dealt as often.

    No item is used more than once more than another.
    """
    chance = Random(items * 1000 + cells).random  # which alone is the same in every Python

    def shuffled(some: Iterable[int]) -> list[int]:
        return sorted(sorted(some), key=lambda _: chance())

    choices = comb(items, cells)
    rounds = (min(choices, cards - done) for done in range(0, cards, choices))
    return [shuffled(hand) for size in rounds for hand in _different(items, cells, size, shuffled)]


def _different(
    items: int, cells: int, cards: int, shuffled: Callable[[Iterable[int]], list[int]]
) -> list[frozenset[int]]:
    hands: list[frozenset[int]] = []
    used = Counter(dict.fromkeys(range(items), 0))
    while len(hands) < cards:
        fairest = (sorted(shuffled(used), key=used.__getitem__)[:cells] for _ in range(_TRIES))
        hand = min(
            map(frozenset, fairest),
            key=lambda hand: max((len(hand & other) for other in hands), default=0),
        )
        while hand in hands:
            hand = frozenset(shuffled(used)[:cells])
        hands.append(hand)
        used.update(hand)
    while (order := used.most_common())[0][1] - order[-1][1] > 1:
        # More cards have only the commonest than only the rarest, so one swap is sure to be new.
        common, rare = order[0][0], order[-1][0]
        swaps = (
            (at, hand - {common} | {rare})
            for at, hand in enumerate(hands)
            if common in hand and rare not in hand
        )
        at, swapped = next(swap for swap in swaps if swap[1] not in hands)
        hands[at] = swapped
        used.update({common: -1, rare: 1})
    return hands
