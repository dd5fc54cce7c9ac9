"""The page's pictures, as `data:` addresses.

Each is pixels of what the print's own code draws, so no part of a photo's file goes with it.
"""

import io
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from math import sqrt
from typing import Any

from PIL import Image

from lokogen.files.inputs import Inputs
from lokogen.games.booklet.tabletop import draw_badge
from lokogen.games.match import Outcome
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.outputs.rasterising import rasters
from lokogen.pictures.library.pack import library_picture
from lokogen.tiles.art import TileArt
from lokogen.tiles.bonus import draw_bunting
from lokogen.tiles.measures import RAIL_TOP, TILE
from lokogen.tiles.poster import draw_backdrop
from lokogen.tiles.theme_art import ThemeArt
from lokogen.tiles.track import track

_BUNTING = Box(0, 0, 100, 14)
_MOST_WAITING = 64  # pictures that are drawn, and not yet compressed
_FOUR_STEPS = [level // 64 * 85 for level in range(256)]
_QUICK_AND_LOSSLESS: dict[str, Any] = {"lossless": True, "quality": 0, "method": 0}


def illustrations(
    art: TileArt, animals: Iterable[str], inputs: Inputs | None = None
) -> dict[str, Any]:
    """Each picture is compressed on a thread of `inputs`, while another is drawn."""
    inputs, faces = inputs or Inputs(), (*animals, "robot", "sun", "crescent-moon")
    jobs = (
        partial(_tiles, art, inputs),
        partial(_surroundings, art.look.theme, art.look.shrink, faces),
    )
    tiles, surroundings = inputs.each(lambda job: job(), jobs)
    return tiles | surroundings


def _tiles(art: TileArt, inputs: Inputs) -> dict[str, Any]:
    deck, look = art.deck, art.look
    # The fewer the tiles, the larger each is shown.
    pixels = min(512, max(160, round(2200 / sqrt(len(deck.tiles)))))
    fronts = rasters([art.front(tile) for tile in deck.train_by_train], look, pixels)
    (back,) = rasters([art.back()], look, 2 * pixels)  # shrunk after, or its pattern would shimmer
    vehicles = (
        _above_rails(art.off_its_tile(t), art) for train in deck.trains for t in train.tiles
    )
    return {
        "fronts": list(inputs.each(_address, fronts, _MOST_WAITING)),
        # The page cuts a vehicle out of its tile with these, for a fraction of a picture's bytes.
        "silhouettes": list(inputs.each(_silhouette, _drawn(vehicles, pixels), _MOST_WAITING)),
        "back": _address(back.reduce(2)),
    }


@lru_cache(maxsize=8)
def _surroundings(theme: ThemeArt, shrink: float, faces: tuple[str, ...]) -> dict[str, Any]:
    """Gives what stays the same while a deck's tiles are edited."""
    signs, heads = _drawn(map(_sign, Outcome), 144), _drawn(map(_face, faces), 160)
    (rails,) = _drawn([track(shrink, False, False)], 300)
    (bunting,) = _drawn([_bunting()], 800, _BUNTING)
    return {
        "signs": dict(zip(Outcome, map(_address, signs), strict=True)),
        "faces": dict(zip(faces, map(_address, heads), strict=True)),
        "wide": _address(_backdrop(theme, Box(0, 0, 100, 80), 1800)),
        "tall": _address(_backdrop(theme, Box(0, 0, 100, 140), 1000)),
        "track": _address(rails),
        "bunting": _address(bunting),
    }


def _above_rails(vehicle: Figure, art: TileArt) -> Figure:
    """The rails stay where they are when a train moves."""
    pen = Pen()
    with pen.clipped(Box(0, 0, 100, 50 + (RAIL_TOP - 50) * art.look.shrink).shape()):
        pen.place(vehicle)
    return pen.figure(TILE)


def _sign(outcome: Outcome) -> Figure:
    pen = Pen()
    draw_badge(pen, outcome, 50, 50, 42.5)
    return pen.figure(TILE)


def _face(id: str) -> Figure:
    pen, picture = Pen(), library_picture(id)
    box = TILE.grown(-1).holding(picture.width, picture.height)
    pen.place(picture.figure, box.x, box.y, box.width / picture.width)
    return pen.figure(TILE)


def _backdrop(theme: ThemeArt, box: Box, pixels: int) -> Image.Image:
    """Draws the country of the booklet's cover, in a box that is 100 wide."""
    draw_backdrop(pen := Pen(), box, theme)
    (image,) = _drawn([pen.figure(box)], pixels, box, on_paper=True)
    return image


def _bunting() -> Figure:
    pen = Pen()
    draw_bunting(pen, 0, 100, 0.5, 8.5)
    return pen.figure(_BUNTING)


def _drawn(
    figures: Iterable[Figure], pixels: int, box: Box = TILE, *, on_paper: bool = False
) -> Iterator[Image.Image]:
    pages = (Page(box.width, box.height, figure) for figure in figures)
    return page_images(pdf_bytes(pages), pixels / box.width * 25.4, on_paper=on_paper)


def _address(image: Image.Image, *, lossless: bool = False) -> str:
    file = io.BytesIO()
    # Higher methods take twice as long, and save a thirtieth.
    image.save(file, "WEBP", **(_QUICK_AND_LOSSLESS if lossless else {"quality": 82, "method": 2}))
    return "data:image/webp;base64," + b64encode(file.getvalue()).decode()


def _silhouette(vehicle: Image.Image) -> str:
    shape = Image.new("RGBA", vehicle.size)
    # A few steps of softness are enough, and leaning to clear keeps the scenery off the edge.
    shape.putalpha(vehicle.getchannel("A").point(_FOUR_STEPS))
    return _address(shape, lossless=True)
