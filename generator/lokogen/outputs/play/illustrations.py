"""The page's pictures, as `data:` addresses.

Each is pixels of what the print's own code draws, so no part of a photo's file goes with it.
"""

import io
from base64 import b64encode
from collections.abc import Iterable, Iterator
from math import sqrt
from typing import Any

from PIL import Image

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
from lokogen.tiles.track import track

_BUNTING = Box(0, 0, 100, 14)


def illustrations(art: TileArt, animals: Iterable[str]) -> dict[str, Any]:
    deck, look = art.deck, art.look
    # The fewer the tiles, the larger each is shown.
    pixels = min(512, max(160, round(2200 / sqrt(len(deck.tiles)))))
    fronts = rasters([art.front(tile) for tile in deck.train_by_train], look, pixels)
    (back,) = rasters([art.back()], look, 2 * pixels)  # shrunk after, or its pattern would shimmer
    vehicles = (
        _above_rails(art.off_its_tile(t), art) for train in deck.trains for t in train.tiles
    )
    faces = [*animals, "robot", "sun", "crescent-moon"]
    return {
        "fronts": [_address(image) for image in fronts],
        # The page cuts a vehicle out of its tile with these, for a fraction of a picture's bytes.
        "silhouettes": [_address(_silhouette(image)) for image in _cut_out(vehicles, pixels)],
        "back": _address(back.reduce(2)),
        "signs": dict(zip(Outcome, _stickers(map(_sign, Outcome), 144), strict=True)),
        "faces": dict(zip(faces, _stickers(map(_face, faces), 160), strict=True)),
        "wide": _backdrop(art, Box(0, 0, 100, 80), 1800),
        "tall": _backdrop(art, Box(0, 0, 100, 140), 1000),
        "track": _stickers([track(look.shrink, False, False)], 300)[0],
        "bunting": _stickers([_bunting()], 800, _BUNTING)[0],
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


def _backdrop(art: TileArt, box: Box, pixels: int) -> str:
    """Draws the country of the booklet's cover, in a box that is 100 wide."""
    draw_backdrop(pen := Pen(), box, art.look.theme)
    return _address(next(_drawn([pen.figure(box)], pixels, box)))


def _bunting() -> Figure:
    pen = Pen()
    draw_bunting(pen, 0, 100, 0.5, 8.5)
    return pen.figure(_BUNTING)


def _drawn(
    figures: Iterable[Figure], pixels: int, box: Box = TILE, ground: str = "#ffffff"
) -> Iterator[Image.Image]:
    def page(figure: Figure) -> Page:
        pen = Pen()
        pen.fill(box.grown(1).shape(), ground)
        pen.place(figure)
        return Page(box.width, box.height, pen.figure(box.grown(1)))

    images = page_images(pdf_bytes(map(page, figures)), pixels / box.width * 25.4)
    return (image.convert("RGB") for image in images)


def _cut_out(figures: Iterable[Figure], pixels: int, box: Box = TILE) -> Iterator[Image.Image]:
    """A pixel is clear as far as it differs between white paper and black."""
    import numpy as np

    kept = list(figures)
    on_black = _drawn(kept, pixels, box, "#000000")
    for light, dark in zip(_drawn(kept, pixels, box), on_black, strict=True):
        paint = np.asarray(dark, np.float32)
        alpha = 255 - (np.asarray(light)[..., 1:2] - paint[..., 1:2]).clip(0, 255)
        channels = np.dstack([paint * 255 / alpha.clip(1), alpha])
        yield Image.fromarray(channels.clip(0, 255).astype(np.uint8))


def _stickers(figures: Iterable[Figure], pixels: int, box: Box = TILE) -> list[str]:
    return [_address(image) for image in _cut_out(figures, pixels, box)]


def _silhouette(cut_out: Image.Image) -> Image.Image:
    shape = Image.new("RGBA", cut_out.size)
    # A few steps of softness are enough, and leaning to clear keeps the scenery off the edge.
    shape.putalpha(cut_out.getchannel("A").point(lambda alpha: alpha // 64 * 85))
    return shape


def _address(image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=82, method=3)
    return "data:image/webp;base64," + b64encode(file.getvalue()).decode()
