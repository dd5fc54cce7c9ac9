"""A deck as it was understood, for `lokogen check`."""

from collections import Counter

from lokogen.building.examining import Plan
from lokogen.deck.model import Tile


def load_of(plan: Plan, tile: Tile) -> str:
    """Library pictures go by their ids, which show what a word was taken to mean."""
    counts = Counter(plan.art.loads.by_entry[tile.entry].sources)
    return ", ".join(f"{n} x {name}" if n > 1 else name for name, n in counts.items()) or "blank"


def summary(plan: Plan) -> dict[str, object]:
    deck = plan.deck

    def described(tile: Tile) -> dict[str, object]:
        pictures = plan.art.loads.by_entry[tile.entry].sources
        numbered = {} if tile.number is None else {"number": tile.number, "label": tile.label}
        return {**numbered, "pictures": pictures, "caption": plan.art.caption(tile)}

    return {
        "title": deck.title,
        "language": deck.language,
        "theme": deck.theme,
        "players": deck.player_range,
        "tile_size": plan.settings.tile_size,
        "sheets": plan.layout.sheets,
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
