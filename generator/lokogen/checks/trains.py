"""Each train has one locomotive and an unbroken run of wagons."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from lokogen.checks.phrases import on_line, only_in, the_trains
from lokogen.deck.model import Colour, Deck, Entry, Tile, Train
from lokogen.deck.phrases import counted
from lokogen.problems import Problem


def _repeats(entries: tuple[Entry, ...]) -> Iterator[tuple[Entry, Entry]]:
    """Each entry that claims a spot already taken, after the one that took it."""
    first: dict[tuple[Colour | None, int], Entry] = {}
    for entry in entries:
        spot = entry.colour, entry.number
        if spot in first:
            yield first[spot], entry
        first.setdefault(spot, entry)


def two_locomotives(deck: Deck) -> Iterator[Problem]:
    for first, second in _repeats(deck.locomotives):
        yield Problem.error(
            "two-locomotives",
            f"{second.colour.name if second.colour else 'every train'} has two locomotives: "
            f"the other is {on_line(first.at())}",
            at=second.at("colour"),
            why="A train has one locomotive, and an entry without `colour` serves every train.",
            hint="Remove one, or give each a `colour` of its own.",
        )


def numbers_twice(deck: Deck) -> Iterator[Problem]:
    for first, second in _repeats(deck.wagons):
        whose = f"{second.colour.name} " if second.colour else ""
        counted_on = second.places and "number" not in second.places
        yield Problem.error(
            "number-twice",
            f"{whose}wagon {second.number} is also {on_line(first.at('number'))}",
            at=second.at("number"),
            why="A train has each number once."
            + (" A wagon without `number` follows the one before it." if counted_on else ""),
            hint="Give one of them another number"
            + ("." if second.colour else ", or a `colour` if it is meant for one train only."),
        )


def trains_without_wagons(deck: Deck) -> Iterator[Problem]:
    empty = [train for train in deck.trains if not train.wagons]
    if empty:
        yield Problem.error(
            "no-wagons",
            f"there are no wagons{only_in(empty, deck) or ' in the deck'}",
            at=empty[0].colour.at() or deck.at("wagons") if deck.wagons else deck.at("wagons"),
            why="A player gets a colour by finding two of its tiles.",
            hint="Add wagons without a `colour`, which serve every train."
            if deck.wagons
            else "List their pictures: `wagons: [cow, horse, pig]`",
        )


def gaps_in_numbers(deck: Deck) -> Iterator[Problem]:
    # A wagon attaches only beside a laid one, so nothing can cross a gap.
    gaps: dict[tuple[int, int], list[tuple[Train, Entry]]] = defaultdict(list)
    for train in deck.trains:
        for before, after, culprit in _gaps(train):
            gaps[before, after].append((train, culprit))
    for (before, after), found in gaps.items():
        first, last, culprit = before + 1, after - 1, found[0][1]
        missing = f"wagon {first} is" if first == last else f"wagons {first} to {last} are"
        add = f"a wagon with number {first}" if first == last else "the missing wagons"
        yield Problem.error(
            "wagon-gap",
            f"{missing} missing{only_in([train for train, _ in found], deck, 'from')}",
            at=culprit.at("number"),
            why="Wagons attach only to their neighbours, "
            f"so nobody could get from {before} to {after}.",
            hint=f"Add {add}, or change this {culprit.number} to {first}.",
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
        yield Problem.warning(
            "unequal-trains",
            f"{the_trains(shortest)} {'is' if len(shortest) == 1 else 'are'} shorter: "
            f"{counted(min(lengths), 'wagon')}, where {longest.colour.name} has {max(lengths)}",
            at=extra.entry.at(),
            why="Whoever collects a shorter train has the advantage.",
            hint="Give every train as many wagons, unless this is a head start for the youngest.",
        )


def trains_of_one_wagon(deck: Deck) -> Iterator[Problem]:
    short = [train for train in deck.trains if len(train.wagons) == 1]
    if short:
        yield Problem.warning(
            "one-wagon",
            f"there is only one wagon{only_in(short, deck) or ' in each train'}",
            at=short[0].wagons[0].entry.at(),
            why="The first pair completes such a train, so there is nothing to attach.",
            hint="Add wagons. In square brackets, put commas between them.",
        )


def numbers_not_from_one(deck: Deck) -> Iterator[Problem]:
    starts: dict[int, list[Train]] = defaultdict(list)
    for train in deck.trains:
        if train.wagons and train.wagons[0].number != 1:
            starts[train.wagons[0].entry.number].append(train)
    for number, trains in starts.items():
        yield Problem.warning(
            "not-from-one",
            f"the numbers start at {number}{only_in(trains, deck)}",
            at=trains[0].wagons[0].entry.at("number"),
            why=f"The game works, with wagon {number} next to the locomotive, "
            "but children will look for wagon 1 there.",
            hint="Number the wagons from 1. To show something else on them, use `label`.",
        )


def labels_twice(deck: Deck) -> Iterator[Problem]:
    for train in deck.trains:
        seen: dict[str, Tile] = {}
        for wagon in train.wagons:
            first = seen.setdefault(wagon.label, wagon)
            if first is not wagon:
                yield Problem.warning(
                    "label-twice",
                    f"wagons {first.number} and {wagon.number} both show “{wagon.label}”",
                    at=(wagon if wagon.entry.label else first).entry.at("label"),
                    why="Players go by the label to see where a wagon attaches.",
                    hint="Give each wagon a label of its own.",
                )
