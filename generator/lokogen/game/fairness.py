"""Telling a real advantage from luck."""

from collections.abc import Sequence
from math import sqrt

# So strict that one of twelve equal trains is wrongly named in under one playtest in a hundred.
_STANDARD_ERRORS = 3.5
# Enough games make any difference significant; a smaller one than this goes unnoticed at a table.
_NOTICEABLE = 1.1


def favoured(wins: Sequence[int]) -> tuple[int, ...]:
    """The seats or colours that won clearly more than an equal share, best first."""
    games, share = sum(wins), 1 / len(wins)
    fair = games * share
    bar = max(fair + _STANDARD_ERRORS * sqrt(fair * (1 - share)), fair * _NOTICEABLE)
    return tuple(sorted((n for n, won in enumerate(wins) if won > bar), key=lambda n: -wins[n]))
