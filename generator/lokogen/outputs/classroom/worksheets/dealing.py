"""Sharing things out among pages, and mixing them up in the same way every time."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from random import Random
from typing import TypeVar

T = TypeVar("T")


def evenly(things: Sequence[T], most: int) -> list[Sequence[T]]:
    """Fills the fewest pages, so that seven things at six to a page are four and three."""
    pages = ceil(len(things) / most)
    cuts = [ceil(len(things) * page / pages) for page in range(pages + 1)] if things else []
    return [things[start:end] for start, end in pairwise(cuts)]


def displaced(count: int, page: int) -> list[int]:
    """Gives an order for two or more things in which none keeps its place.

    From four up they are also not simply turned round or moved along, which a child would spot.
    From three up, a page has another order than the one before it.
    """
    chance = Random(count).random  # which alone is the same in every Python
    orders: list[list[int]] = []
    while len(orders) <= page:
        order = sorted(range(count), key=lambda _: chance())
        steps = {(after - before) % count for before, after in pairwise(order)}
        is_mixed = all(at != each for at, each in enumerate(order))
        if is_mixed and (count < 4 or len(steps) > 1) and (count < 3 or [order] != orders[-1:]):
            orders.append(order)
    return orders[page]
