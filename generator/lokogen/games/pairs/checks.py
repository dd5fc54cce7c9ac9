"""Whether every wagon has a partner, and no right answer is refused."""

from collections.abc import Iterator

from lokogen.deck.model import Deck, Shows, Tile
from lokogen.games.checks.validator import are_wagons_clear
from lokogen.games.pairing import look_of, pairing_of
from lokogen.languages.problems import Problem


def problems(deck: Deck, shows: Shows, unread: frozenset[str]) -> Iterator[Problem]:
    if "colours" not in unread and len(deck.colours) % 2:
        yield Problem.of("pairs-odd-trains", at=deck.at("colours"), count=len(deck.colours))
    if are_wagons_clear(deck, unread) and all(train.wagons for train in deck.trains):
        yield from wagons_without_partners(deck)
        yield from wagons_alike(deck, shows)


def wagons_without_partners(deck: Deck) -> Iterator[Problem]:
    numbers = [{wagon.number for wagon in train.wagons} for train in deck.trains]
    told = set()
    for wagon in (wagon for train in deck.trains for wagon in train.wagons):
        pairs = zip(deck.colours, numbers, strict=True)
        lacking = [colour.name for colour, own in pairs if wagon.number not in own]
        if lacking and wagon.number not in told:
            told.add(wagon.number)
            yield Problem.of(
                "pairs-no-partner", at=wagon.entry.at(), number=wagon.number, trains=lacking
            )


def wagons_alike(deck: Deck, shows: Shows) -> Iterator[Problem]:
    """Warns of look-alike wagons in a tangled group, where it matters which of them is turned."""
    seen: dict[object, Tile] = {}
    for wagon, is_tangled in zip(deck.train_by_train, pairing_of(deck, shows).tangled, strict=True):
        if not (is_tangled and wagon.colour and (look := look_of(wagon.entry, shows))):
            continue
        if (first := seen.setdefault((wagon.colour, look), wagon)) is not wagon:
            yield Problem.of(
                "pairs-alike",
                at=wagon.entry.at(),
                first=first.number,
                second=wagon.number,
                train=wagon.colour.name,
            )
