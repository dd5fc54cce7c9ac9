"""A tile to a page, with bleed and no marks, as a print shop takes them."""

from lokogen.art.tiles import TileArt
from lokogen.deck.model import Deck
from lokogen.drawing.pdf import pdf_bytes
from lokogen.exports.images import tile_page
from lokogen.game.shape import in_play

USUAL_BLEED = 3.0


def print_shop_files(deck: Deck, art: TileArt) -> dict[str, bytes]:
    """By file name. The fronts go train by train."""
    look = art.look
    figures = {"fronts.pdf": map(art.front, in_play(deck, deck.trains)), "back.pdf": [art.back()]}
    return {
        name: pdf_bytes(
            (tile_page(figure, look.tile_size, look.bleed) for figure in each),
            title=deck.title,
            language=deck.language,
            grey=not look.ink.has_colour,
        )
        for name, each in figures.items()
    }
