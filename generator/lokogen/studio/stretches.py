"""A few tiles of a deck as one small picture, for a card or a list."""

from collections.abc import Sequence
from dataclasses import replace

from lokogen.deck.format.reader import ParsedDeck
from lokogen.deck.model import Shown, Tile
from lokogen.files.inputs import Inputs
from lokogen.outputs.checking import check_deck
from lokogen.studio.bad_request import BadRequest
from lokogen.studio.previews import row_image


def stretch_image(parsed: ParsedDeck, tiles: Sequence[Tile]) -> bytes:
    """Opens only the photos that these tiles show."""
    # A tile's entry says what its train shows, which the deck's own entry does not.
    wanted = {replace(tile.entry, shown=Shown.BOTH) for tile in tiles}
    deck = parsed.deck
    short = deck and replace(deck, wagons=tuple(each for each in deck.wagons if each in wanted))
    draft = check_deck(parsed._replace(deck=short), Inputs()).draft
    if draft is None:
        raise BadRequest("there is nothing to show")
    own = {(tile.entry, tile.colour): tile for tile in draft.deck.tiles}
    return row_image([own[tile.entry, tile.colour] for tile in tiles], draft.art)
