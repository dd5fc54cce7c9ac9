"""What the page shows beside the trains: pages, photos and games."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from lokogen.deck.format.reader import read_deck_text
from lokogen.deck.printing import InkUse
from lokogen.files.inputs import Inputs
from lokogen.games.listing import GAMES, booklet_of
from lokogen.outputs.box.pages import lid_top
from lokogen.outputs.checking import check_deck
from lokogen.outputs.tile_sheets import TileSheets
from lokogen.pictures.photos.faces import turned
from lokogen.pictures.picture_lookup import resolve
from lokogen.pictures.preview import preview
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.previews import as_jpeg, row_image
from lokogen.studio.workbench import Workbench

_PHOTO_PIXELS = 720


def view(bench: Workbench, name: str) -> list[str] | dict[str, list[str]]:
    """Gives the images for one of the page's tabs."""
    if name == "grey":
        illustrated, identities = bench.draft()
        art = replace(illustrated.art, look=illustrated.art.look._replace(ink=InkUse.GREY))
        return {id: bench.previews.layers(tile, art) for id, tile in identities.tiles.items()}
    game = bench.checked().passed()
    if name == "lid":
        return [bench.previews.page(lid_top(game), game.art)]
    is_booklet = asked_for(name, {"sheets": False, "booklet": True})
    pages = booklet_of(game.art) if is_booklet else TileSheets(game).pages()
    return [bench.previews.page(page, game.art) for page in pages]


def photo(bench: Workbench, tile: str, turn: str) -> bytes:
    """Gives the whole of a tile's photo, for cropping it."""
    illustrated, identities = bench.draft()
    entry = asked_for(tile, identities.tiles).entry
    sources = [resolve(name, illustrated.deck, bench.inputs) for name in entry.pictures]
    files = [source for source in sources if isinstance(source, Path)]
    if not files:
        raise BadRequest("the tile has no photo")
    degrees = asked_for(turn, {str(each): each for each in (0, 90, 180, 270)})
    return as_jpeg(turned(preview(files[0], _PHOTO_PIXELS, entry.page), degrees))


@cache
def game_image(name: str, code: str) -> bytes:
    """Draws a few tiles that show what the game is about."""
    game = asked_for(name, GAMES)
    colours = "[{name: red, shows: picture}, {name: blue, shows: word}]" if game.is_in_pairs else ""
    text = f"language: {code}\nrules: {{game: {name}}}\ncolours: {colours}\nwagons: [🐈, 🐕]"
    art = check_deck(read_deck_text(text, Path("deck")), Inputs()).passed().art
    return row_image(game.on_screen(art).emblem, art)
