"""A deck as it was understood, for `lokogen check`."""

from collections import Counter

from lokogen.building.examining import IllustratedDeck
from lokogen.deck.model import Tile


def load_of(illustrated: IllustratedDeck, tile: Tile) -> str:
    """Library pictures go by their ids, which show what a word was taken to mean."""
    counts = Counter(illustrated.art.loads.by_entry[tile.entry].sources)
    return ", ".join(f"{n} x {name}" if n > 1 else name for name, n in counts.items()) or "blank"


def summary(illustrated: IllustratedDeck) -> dict[str, object]:
    deck = illustrated.deck

    def described(tile: Tile) -> dict[str, object]:
        pictures = illustrated.art.loads.by_entry[tile.entry].sources
        numbered = {} if tile.number is None else {"number": tile.number, "label": tile.label}
        return {**numbered, "pictures": pictures, "caption": illustrated.art.caption(tile)}

    return {
        "title": deck.title,
        "language": deck.language,
        "theme": deck.theme,
        "players": deck.player_range,
        "tile_size": illustrated.settings.tile_size,
        "sheets": illustrated.layout.sheets,
        "trains": [
            {
                "colour": train.colour.name,
                "ink": train.colour.ink,
                "symbol": train.colour.symbol,
                "locomotive": described(train.locomotive),
                "wagons": [described(wagon) for wagon in train.wagons],
            }
            for train in deck.trains
        ],
        "bonus": [described(tile) for tile in deck.bonus_tiles],
    }
