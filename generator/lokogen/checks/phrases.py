"""Phrases that several rules' messages share."""

from collections.abc import Sequence

from lokogen.deck.model import Deck, Train
from lokogen.deck.phrases import listed
from lokogen.problems import Place


def on_line(place: Place | None) -> str:
    return f"on line {place.line}" if place else "earlier in the deck"


def the_trains(trains: Sequence[Train]) -> str:
    names = listed(dict.fromkeys(train.colour.name for train in trains))
    return f"the {names} train{'s' if len(trains) > 1 else ''}"


def only_in(trains: Sequence[Train], deck: Deck, preposition: str = "in") -> str:
    """Words to add when a problem concerns some trains, and none when it concerns them all."""
    return "" if len(trains) == len(deck.trains) else f" {preposition} {the_trains(trains)}"
