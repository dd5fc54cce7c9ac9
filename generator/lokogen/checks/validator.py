"""Which rules are checked, and when one must keep quiet so that a mistake gets one message."""

from collections.abc import Iterator

from lokogen.checks import bonus, colours, inks, trains, variant
from lokogen.deck.model import Deck, Shows
from lokogen.problems import Problem, in_file_order


def check_deck(deck: Deck, shows: Shows, unread: frozenset[str] = frozenset()) -> list[Problem]:
    """`unread` names the sections that have mistakes of their own, and so are not judged here."""
    return list(in_file_order(_problems(deck, shows, unread)))


def _problems(deck: Deck, shows: Shows, unread: frozenset[str]) -> Iterator[Problem]:
    if "colours" not in unread:
        yield from colours.too_few_colours(deck)
        yield from colours.more_players_than_colours(deck)
        yield from colours.colours_alike(deck)
        yield from inks.inks_look_alike(deck)
        yield from inks.inks_vanish(deck)
    if "locomotives" not in unread:
        yield from trains.two_locomotives(deck)
    if "bonus" not in unread:
        yield from bonus.too_few_bonus_tiles(deck)
        yield from bonus.spare_bonus_tiles(deck)
    if "wagons" in unread:
        return
    if twice := list(trains.numbers_twice(deck)):
        # The wagon with the wrong number is also missing from its right place.
        yield from twice
        return
    # With the colours in doubt, so is every train that has wagons of its own.
    if "colours" in unread and any(wagon.colour for wagon in deck.wagons):
        return
    broken = [*trains.trains_without_wagons(deck), *trains.gaps_in_numbers(deck)]
    yield from broken
    if not broken:
        yield from trains.unequal_trains(deck)
        yield from trains.trains_of_one_wagon(deck)
        yield from trains.numbers_not_from_one(deck)
    yield from trains.labels_twice(deck)
    yield from variant.pictures_on_two_numbers(deck, shows)
    if deck.same_picture and "bonus" not in unread:
        yield from variant.bonus_with_wagon_picture(deck, shows)
    whole = not broken and len(deck.colours) > 1 and unread.isdisjoint(("colours", "locomotives"))
    if deck.same_picture and whole:
        yield from variant.no_shared_picture(deck, shows)
