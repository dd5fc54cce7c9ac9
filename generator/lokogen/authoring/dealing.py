"""Sharing a long list out among the trains, so that each has wagons of its own."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from lokogen.authoring.draft import BLANK, Draft, Wagon, usual_colours

LONG_TRAIN = 12
T = TypeVar("T")


def shares(items: Sequence[T], trains: int, blank: T) -> list[list[T]]:
    """Cuts a list into equal trains, in order. The last ones end with a blank if it runs out."""
    cuts = [n * (len(items) // trains) + min(n, len(items) % trains) for n in range(trains + 1)]
    length = ceil(len(items) / trains)
    return [[*items[cuts[n] : cuts[n + 1]], blank][:length] for n in range(trains)]


def dealt(draft: Draft) -> Draft:
    """Shares the wagons among the usual trains, or among two if the list is too short for all."""
    colours = usual_colours(draft)
    colours = colours if len(draft.wagons) >= 2 * len(colours) else colours[:2]
    trains = zip(colours, shares(draft.wagons, len(colours), Wagon(BLANK)), strict=True)
    wagons = tuple(replace(wagon, colour=colour) for colour, own in trains for wagon in own)
    return replace(draft, wagons=wagons, first_number=1)
