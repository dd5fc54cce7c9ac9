"""What every deck needs, whatever is made of it. One mistake gets one message."""

from collections.abc import Iterator

from lokogen.deck.games import usual_for
from lokogen.deck.model import Deck
from lokogen.games.checks import colour_checks, ink_checks, train_checks
from lokogen.languages.problems import Problem


def deck_problems(deck: Deck, unread: frozenset[str]) -> Iterator[Problem]:
    """`unread` names the sections that have mistakes of their own, and so are not judged here."""
    if deck.goal and not usual_for(deck.game).hides_order:
        yield Problem.of("goal-unused", at=deck.at("rules.goal"))
    if "colours" not in unread:
        yield from colour_checks.no_colours(deck)
        yield from colour_checks.colours_alike(deck)
        yield from ink_checks.inks_look_alike(deck)
        yield from ink_checks.inks_vanish(deck)
    if "locomotives" not in unread:
        yield from train_checks.two_locomotives(deck)
    if "wagons" not in unread:
        yield from train_checks.numbers_twice(deck)
    if are_wagons_clear(deck, unread):
        yield from train_checks.trains_without_wagons(deck)


def are_wagons_clear(deck: Deck, unread: frozenset[str]) -> bool:
    """Whether it is known which wagons each train has."""
    # The wagon with the wrong number is also missing from its right place.
    if "wagons" in unread or any(train_checks.numbers_twice(deck)):
        return False
    return "colours" not in unread or not any(wagon.colour for wagon in deck.wagons)
