"""The page's pictures, as `data:` addresses.

Each is pixels of what the print's own code draws, so no part of a photo's file goes with it.
"""

import io
from base64 import b64encode
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import sqrt
from typing import Any

from PIL import Image, ImageChops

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
from lokogen.tiles.track import track

_BUNTING = Box(0, 0, 100, 14)


def illustrations(
    art: TileArt, animals: Iterable[str], inputs: Inputs | None = None
) -> dict[str, Any]:
    """Each picture is compressed on a thread of `inputs`, while this one draws the next."""
    deck, look = art.deck, art.look
    # The fewer the tiles, the larger each is shown.
    pixels = min(512, max(160, round(2200 / sqrt(len(deck.tiles)))))
    fronts = rasters([art.front(tile) for tile in deck.train_by_train], look, pixels)
    (back,) = rasters([art.back()], look, 2 * pixels)  # shrunk after, or its pattern would shimmer
    vehicles = (
        _above_rails(art.off_its_tile(t), art) for train in deck.trains for t in train.tiles
    )
    faces = [*animals, "robot", "sun", "crescent-moon"]
    # The largest come first, since they take the longest to compress.
    images = chain(
        _backdrop(art, Box(0, 0, 100, 80), 1800),
        _backdrop(art, Box(0, 0, 100, 140), 1000),
        _cut_out([track(look.shrink, False, False)], 300),
        _cut_out([_bunting()], 800, _BUNTING),
        [back.reduce(2)],
        _cut_out(map(_sign, Outcome), 144),
        _cut_out(map(_face, faces), 160),
        fronts,
        _silhouettes(vehicles, pixels),
    )
    addresses = iter(list((inputs or Inputs()).each(_address, images)))
    wide, tall, rails, bunting, behind = islice(addresses, 5)
    signs = {outcome: next(addresses) for outcome in Outcome}
    heads = {id: next(addresses) for id in faces}
    return {
        "fronts": list(islice(addresses, len(deck.train_by_train))),
        # The page cuts a vehicle out of its tile with these, for a fraction of a picture's bytes.
        "silhouettes": list(addresses),
        "back": behind,
        "signs": signs,
        "faces": heads,
        "wide": wide,
        "tall": tall,
        "track": rails,
        "bunting": bunting,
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


def _backdrop(art: TileArt, box: Box, pixels: int) -> Iterator[Image.Image]:
    """Draws the country of the booklet's cover, in a box that is 100 wide."""
    draw_backdrop(pen := Pen(), box, art.look.theme)
    return _drawn([pen.figure(box)], pixels, box)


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


def _on_white_and_black(
    figures: Iterable[Figure], pixels: int, box: Box
) -> Iterator[tuple[Image.Image, Image.Image]]:
    """A pixel is clear as far as it differs between white paper and black."""
    kept = list(figures)
    return zip(_drawn(kept, pixels, box), _drawn(kept, pixels, box, "#000000"), strict=True)


def _cut_out(figures: Iterable[Figure], pixels: int, box: Box = TILE) -> Iterator[Image.Image]:
    import numpy as np

    for light, dark in _on_white_and_black(figures, pixels, box):
        paint = np.asarray(dark, np.float32)
        alpha = 255 - (np.asarray(light)[..., 1:2] - paint[..., 1:2]).clip(0, 255)
        channels = np.dstack([paint * 255 / alpha.clip(1), alpha])
        yield Image.fromarray(channels.clip(0, 255).astype(np.uint8))


def _silhouettes(figures: Iterable[Figure], pixels: int) -> Iterator[Image.Image]:
    for light, dark in _on_white_and_black(figures, pixels, TILE):
        clear = ImageChops.subtract(light.getchannel("G"), dark.getchannel("G"))
        shape = Image.new("RGBA", clear.size)
        # A few steps of softness are enough, and leaning to clear keeps the scenery off the edge.
        shape.putalpha(clear.point(lambda level: (255 - level) // 64 * 85))
        yield shape


def _address(image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=82, method=3)
    return "data:image/webp;base64," + b64encode(file.getvalue()).decode()
