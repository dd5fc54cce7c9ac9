"""What the same-picture variant asks of the pictures."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from lokogen.deck.model import Deck, Entry, Kind, Shows
from lokogen.languages.problems import Problem


def supports_variant(deck: Deck, shows: Shows) -> bool:
    """Whether switching the variant on would raise none of its errors."""
    problems = chain(
        pictures_on_two_numbers(deck, shows),
        bonus_with_wagon_picture(deck, shows),
        no_shared_picture(deck, shows),
    )
    return next(problems, None) is None


def offers_variant(deck: Deck, shows: Shows) -> bool:
    return deck.same_picture is not False and supports_variant(deck, shows)


def _pictured_wagons(deck: Deck, shows: Shows) -> Iterator[tuple[Entry, str]]:
    """The entries that some train uses, by number, with what they show."""
    for entry in dict.fromkeys(tile.entry for tile in deck.tiles if tile.kind is Kind.WAGON):
        if (picture := shows.get(entry)) is not None:
            yield entry, picture


def pictures_on_two_numbers(deck: Deck, shows: Shows) -> Iterator[Problem]:
    first: dict[str, int] = {}
    told: set[tuple[str, int]] = set()
    for entry, picture in _pictured_wagons(deck, shows):
        if first.setdefault(picture, entry.number) == entry.number:
            continue
        if (picture, entry.number) in told:
            continue
        told.add((picture, entry.number))
        at, numbers = entry.at("picture"), {"first": first[picture], "second": entry.number}
        if deck.same_picture:
            yield Problem.of("variant-picture-twice", at=at, **numbers)
        else:
            yield Problem.of("picture-twice", at=at, **numbers)


def bonus_with_wagon_picture(deck: Deck, shows: Shows) -> Iterator[Problem]:
    wagons = {picture: entry for entry, picture in _pictured_wagons(deck, shows)}
    for bonus in deck.bonus:
        picture = shows.get(bonus)
        if picture is not None and (wagon := wagons.get(picture)):
            yield Problem.of(
                "variant-bonus-picture",
                at=bonus.at("picture") or wagon.at("picture"),
                number=wagon.number,
            )


def no_shared_picture(deck: Deck, shows: Shows) -> Iterator[Problem]:
    # Every deck has the drawn drivers, so they are no reason to play the variant.
    pictured = [
        tile.entry
        for train in deck.trains
        for tile in train.tiles
        if tile.entry.pictures or tile.entry.lesson
    ]
    if any(entry not in shows for entry in pictured):
        return
    copies = Counter((entry.kind, shows[entry]) for entry in pictured if shows[entry] is not None)
    if max(copies.values(), default=0) < 2:
        yield Problem.of("variant-no-match", at=deck.at("rules.same_picture"))
