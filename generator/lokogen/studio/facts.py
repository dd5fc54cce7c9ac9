"""A deck as single values by id, so that two versions of it can be compared value by value."""

from collections.abc import Mapping

from lokogen.authoring.theme_edits import SWAPPABLE
from lokogen.deck.format import keys
from lokogen.deck.model import LESSONS
from lokogen.studio.identities import Identities

Subject = tuple[str, str]  # the id of a tile, of a train or `DECK`, and one of its keys
Facts = Mapping[Subject, object]

DECK = "deck"
BEHIND = "behind"  # the key for a place in a row: the id that comes before
# The deck's single values, by the names that the page and `Deck.places` have for them.
SETTINGS = {
    **{key.name: key for key in keys.DECK.keys if key.name not in (*keys.BELOW, "format")},
    **{
        f"{name}.{key.name}": key
        for name, section in keys.BELOW.items()
        for key in section.keys
        if not section.short_for
    },
}


def facts_of(identities: Identities) -> Facts:
    deck = identities.deck
    facts: dict[Subject, object] = {
        (DECK, name): deck.print.get(key.name)
        if name.startswith("print.")
        else getattr(deck, key.attribute)
        for name, key in SETTINGS.items()
    }
    for part in SWAPPABLE:
        named = getattr(deck.themed, part)
        facts[DECK, f"theme.{part}"] = named and named.folder / named.text
    for id, train in identities.trains.items():
        facts[id, "name"] = train.colour.named or train.colour.name
        facts[id, "shows"] = train.colour.shows
        facts[id, "ink"], facts[id, "symbol"] = train.colour.ink, train.colour.symbol
    for id, tile in identities.tiles.items():
        # A tile has one load, so a new picture and a new text are two changes to one value.
        facts[id, "load"] = tile.entry.pictures, *(getattr(tile.entry, key) for key in LESSONS)
        for key in keys.of_tile(tile.kind).keys:
            value = getattr(tile.entry, key.attribute)
            if key.in_studio and key.name not in ("picture", *LESSONS) and value is not None:
                facts[id, key.name] = value
    for row in identities.rows.values():
        facts |= {(id, BEHIND): before for id, before in zip(row, ["", *row], strict=False)}
    return facts


def differences(one: Facts, other: Facts) -> set[Subject]:
    return {subject for subject in {*one, *other} if one.get(subject) != other.get(subject)}
