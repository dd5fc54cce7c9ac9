"""The check that a reading of a table has lost nothing that was typed.

Every word, number and sign has to be on a wagon, or else named to the user as a heading, a list
number or left out. A reading that fails the check gives way to the plain one.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

# A mark that may join two things, as in `dog-pies`, counts only in a sum.
_JOINS = r"\-–—,;:=/→>()\[\]"
_PART = re.compile(
    rf"\d+(?:[.,]\d+)*|[^\W\d]+|[^\w\s{_JOINS}]|(?:(?<=\d)|(?<=\d ))[{_JOINS}](?= ?\d)"
)


def unaccounted(typed: Sequence[str], accounted: Iterable[str]) -> list[str]:
    """Gives the typed cells of which some part is missing from the accounted texts."""
    known = list(accounted)
    spare = Counter(known) - Counter(typed)
    parts = Counter(part for text in spare.elements() for part in _parts(text))
    lost = []
    for cell in (Counter(typed) - Counter(known)).elements():
        needed = Counter(_parts(cell))
        if needed and needed <= parts:
            parts.subtract(needed)
        else:
            lost.append(cell)
    return lost


def run_on(numbers: Sequence[int]) -> bool:
    """Tells a list's numbers from its contents. They may start again at 1, and skip a few."""
    steps = [after == before + 1 or after == 1 for before, after in pairwise(numbers)]
    return 4 * sum(steps) >= 3 * len(steps)


def _parts(text: str) -> list[str]:
    return _PART.findall(text.casefold())
