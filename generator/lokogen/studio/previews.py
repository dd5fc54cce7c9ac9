"""Images for the page, rasterised from the figures that the PDFs are made of."""

import io
from collections import OrderedDict
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from lokogen.art.measures import TILE
from lokogen.art.stowing import draw_picture
from lokogen.art.tiles import TileArt
from lokogen.deck.model import Tile
from lokogen.drawing.pdf import Page, pdf_bytes
from lokogen.drawing.pen import Pen
from lokogen.drawing.raster import page_images
from lokogen.library.pack import library_ids, library_picture
from lokogen.photos.transparency import on_white
from lokogen.studio.bad_request import BadRequest, asked_for

_TILE_PIXELS = 360
_PAGE_PIXELS = 1100
_THUMBNAIL_PIXELS = 144
_MOST_KEPT = 6000
_MOST_DRAWN = 600


class Previews:
    """An image's name is a digest of what it shows, so the browser may keep it for good."""

    def __init__(self) -> None:
        self._offered: OrderedDict[str, tuple[Page, bool, int]] = OrderedDict()

    def tiles(self, tiles: Sequence[Tile], art: TileArt) -> str:
        """In a row, without their bleed."""
        pen = Pen()
        for index, tile in enumerate(tiles):
            with pen.moved(100 * index, 0), pen.clipped(TILE.shape()):
                pen.place(art.front(tile))
        pixels = _TILE_PIXELS if len(tiles) == 1 else _TILE_PIXELS // 2 * len(tiles)
        return self._offer(Page.of(pen, 100 * len(tiles), 100), art, pixels)

    def page(self, page: Page, art: TileArt) -> str:
        return self._offer(page, art, _PAGE_PIXELS)

    def image(self, name: str) -> bytes:
        return _drawn(*asked_for(name, self._offered))

    def _offer(self, page: Page, art: TileArt, pixels: int) -> str:
        grey = not art.look.ink.has_colour
        name = f"{page.figure.name}-grey" if grey else page.figure.name
        self._offered.setdefault(name, (page, grey, pixels))
        self._offered.move_to_end(name)
        while len(self._offered) > _MOST_KEPT:
            self._offered.popitem(last=False)
        return f"image/{name}"


@lru_cache(maxsize=_MOST_DRAWN)
def _drawn(page: Page, grey: bool, pixels: int) -> bytes:
    dpi = pixels / max(page.width, page.height) * 25.4
    (image,) = page_images(pdf_bytes([page], grey=grey), dpi)
    return as_jpeg(image)


@lru_cache(maxsize=2000)
def thumbnail(id: str) -> bytes:
    if id not in library_ids():
        raise BadRequest(f"the library has no {id!r}")
    pen = Pen()
    pen.fill(TILE.shape(), "#eef4fb")
    draw_picture(pen, library_picture(id), TILE.grown(-7))
    return _drawn.__wrapped__(Page.of(pen, 100, 100), False, _THUMBNAIL_PIXELS)


def as_jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    on_white(image).save(file, "JPEG", quality=92, subsampling="4:4:4")
    return file.getvalue()
