"""Each train has one locomotive and an unbroken run of wagons."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from lokogen.deck.model import Colour, Deck, Entry, Tile, Train
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import Problem, whereabouts


def _names(trains: list[Train]) -> list[str]:
    return list(dict.fromkeys(train.colour.name for train in trains))


def _repeats(entries: tuple[Entry, ...]) -> Iterator[tuple[Entry, Entry]]:
    """Yields each entry that claims a spot already taken, after the entry that took it."""
    first: dict[tuple[Colour | None, int], Entry] = {}
    for entry in entries:
        spot = entry.colour, entry.number
        if spot in first:
            yield first[spot], entry
        first.setdefault(spot, entry)


def two_locomotives(deck: Deck) -> Iterator[Problem]:
    for first, second in _repeats(deck.locomotives):
        yield Problem.of(
            "two-locomotives",
            None if second.colour else "every-train",
            at=second.at("colour"),
            colour=second.colour and second.colour.name,
            where=whereabouts(first.at()),
        )


def numbers_twice(deck: Deck) -> Iterator[Problem]:
    for first, second in _repeats(deck.wagons):
        counted_on = second.place and "number" not in second.places
        yield Problem.of(
            "number-twice",
            "one-train" if second.colour else None,
            "counted-on" if counted_on else None,
            at=second.at("number"),
            colour=second.colour and second.colour.name,
            number=second.number,
            where=whereabouts(first.at("number")),
        )


def trains_without_wagons(deck: Deck) -> Iterator[Problem]:
    empty = [train for train in deck.trains if not train.wagons]
    if empty:
        yield Problem.of(
            "no-wagons",
            "some-trains" if deck.wagons else None,
            at=empty[0].colour.at() or deck.at("wagons") if deck.wagons else deck.at("wagons"),
            trains=_names(empty),
            n=len(empty),
        )


def gaps_in_numbers(deck: Deck) -> Iterator[Problem]:
    # A wagon attaches only beside a laid one, so nothing can cross a gap.
    gaps: dict[tuple[int, int], list[tuple[Train, Entry]]] = defaultdict(list)
    for train in deck.trains:
        for before, after, culprit in _gaps(train):
            gaps[before, after].append((train, culprit))
    for (before, after), found in gaps.items():
        first, last, culprit = before + 1, after - 1, found[0][1]
        trains = [train for train, _ in found]
        if len(trains) == len(deck.trains):
            case = None if first == last else "several"
        else:
            case = "some-trains" if first == last else "several-in-some-trains"
        yield Problem.of(
            "wagon-gap",
            case,
            at=culprit.at("number"),
            first=first,
            last=last,
            before=before,
            after=after,
            number=culprit.number,
            trains=_names(trains),
            n=len(trains),
        )


def _gaps(train: Train) -> list[tuple[int, int, Entry]]:
    """The numbers on either side of each gap, and the wagon to point at."""
    wagons = [tile.entry for tile in train.wagons]
    gaps = [(a.number, b.number, b) for a, b in pairwise(wagons) if b.number > a.number + 1]
    if len(gaps) == 2:
        # 1, 2, 33, 4 has two gaps and one slip.
        (before, after, next_wagon), (_, _, stray) = gaps
        typed_in_the_gap = stray.index is not None and stray.index + 1 == next_wagon.index
        if after == before + 2 and stray is wagons[-1] and typed_in_the_gap:
            return [(before, after, stray)]
    return gaps


def unequal_trains(deck: Deck) -> Iterator[Problem]:
    lengths = [len(train.wagons) for train in deck.trains]
    if len(set(lengths)) > 1:
        shortest = [train for train in deck.trains if len(train.wagons) == min(lengths)]
        longest = deck.trains[lengths.index(max(lengths))]
        numbers = {tile.number for tile in shortest[0].wagons}
        extra = next(tile for tile in longest.wagons if tile.number not in numbers)
        yield Problem.of(
            "unequal-trains",
            at=extra.entry.at(),
            trains=_names(shortest),
            n=len(shortest),
            wagons=Phrase("booklet.wagons", n=min(lengths)),
            longest=longest.colour.name,
            most=max(lengths),
        )


def trains_of_one_wagon(deck: Deck) -> Iterator[Problem]:
    short = [train for train in deck.trains if len(train.wagons) == 1]
    if short:
        yield Problem.of(
            "one-wagon",
            "some-trains" if len(short) < len(deck.trains) else None,
            at=short[0].wagons[0].entry.at(),
            trains=_names(short),
            n=len(short),
        )


def numbers_not_from_one(deck: Deck) -> Iterator[Problem]:
    starts: dict[int, list[Train]] = defaultdict(list)
    for train in deck.trains:
        if train.wagons and train.wagons[0].number != 1:
            starts[train.wagons[0].entry.number].append(train)
    for number, trains in starts.items():
        yield Problem.of(
            "not-from-one",
            "some-trains" if len(trains) < len(deck.trains) else None,
            at=trains[0].wagons[0].entry.at("number"),
            number=number,
            trains=_names(trains),
            n=len(trains),
        )


def labels_twice(deck: Deck) -> Iterator[Problem]:
    for train in deck.trains:
        seen: dict[str, Tile] = {}
        for wagon in train.wagons:
            first = seen.setdefault(wagon.label, wagon)
            if first is not wagon and wagon.label:
                yield Problem.of(
                    "label-twice",
                    at=(wagon if wagon.entry.label else first).entry.at("label"),
                    first=first.number,
                    second=wagon.number,
                    label=wagon.label,
                )
