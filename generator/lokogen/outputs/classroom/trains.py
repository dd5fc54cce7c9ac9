"""The trains of a deck that are worth printing whole."""

from dataclasses import replace

from lokogen.deck.inks import WHITE
from lokogen.deck.model import Colour, Entry, Shown, Train
from lokogen.deck.printing import InkUse
from lokogen.tiles.art import TileArt


def unpainted(art: TileArt) -> TileArt:
    """Makes every train white, with its loads in colour even where the game shows only words."""

    def white(colour: Colour) -> Colour:
        return replace(colour, ink=WHITE, shows=Shown.BOTH)

    def own(entry: Entry) -> Entry:
        return replace(entry, colour=entry.colour and white(entry.colour), highlight=None)

    deck = replace(
        art.deck,
        colours=tuple(map(white, art.deck.colours)),
        wagons=tuple(map(own, art.deck.wagons)),
        locomotives=tuple(map(own, art.deck.locomotives)),
    )
    loads = {own(entry): load for entry, load in art.loads.by_entry.items()}
    return replace(
        art,
        deck=deck,
        look=art.look._replace(ink=InkUse.FULL, bleed=0, highlight=""),
        loads=art.loads._replace(by_entry=loads),
        whole_tiles={own(entry): part for entry, part in art.whole_tiles.items()},
    )


def different_trains(art: TileArt) -> list[Train]:
    found: dict[object, Train] = {}
    for train in art.deck.trains:
        found.setdefault(tuple(wagon.entry for wagon in train.wagons), train)
    return list(found.values())
