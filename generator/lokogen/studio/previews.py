"""Images for the page, rasterised from the figures that the PDFs are made of."""

import io
from base64 import b64encode
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from PIL import Image

from lokogen.deck.model import Tile
from lokogen.graphics.figure import Figure
from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.pictures.library.pack import library_ids, library_picture
from lokogen.pictures.photos.transparency import on_white
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.tiles.art import TileArt
from lokogen.tiles.load_layout import draw_picture
from lokogen.tiles.measures import TILE

_TILE_PIXELS = 320
_SMALL_TILE_PIXELS = 192  # enough for an ordinary screen
_ROW_PIXELS = 180  # for each tile
_PAGE_PIXELS = 1100
_THUMBNAIL_PIXELS = 144
_MOST_KEPT = 8000
_MOST_DRAWN = 600
_MOST_ENCLOSED = 16

T = TypeVar("T")


class _Offer(NamedTuple):
    page: Page
    pixels: int
    grey: bool = False
    on_paper: bool = True

    @property
    def name(self) -> str:
        shade, kind = "-grey" if self.grey else "", "jpg" if self.on_paper else "png"
        return f"{self.page.figure.name}{shade}.{kind}"


class Previews:
    """An image's name is a digest of what it shows, so the browser may keep it for good."""

    def __init__(self) -> None:
        self._offered: OrderedDict[str, _Offer] = OrderedDict()
        self._new: list[str] = []

    def layers(self, tile: Tile, art: TileArt) -> list[str]:
        """The scenery is an image apart from the rest, so that a new theme redraws no wagon."""
        offers = _square(art.ground(tile), art), _square(art.vehicle(tile), art, on_paper=False)
        new = [offer.name for offer in offers if offer.name not in self._offered]
        self._new = [*self._new, *new][-_MOST_ENCLOSED - 1 :]
        return [self._offer(offer) for offer in offers]

    def back(self, art: TileArt) -> str:
        return self._offer(_square(art.back(), art))

    def page(self, page: Page, art: TileArt) -> str:
        return self._offer(_Offer(page, _PAGE_PIXELS, _is_grey(art)))

    def image(self, name: str, *, small: bool = False) -> bytes:
        return _drawn(self._sized(name, small))

    def enclosing(self, offer: Callable[[], T], *, small: bool) -> tuple[T, dict[str, str]]:
        """What `offer` gives, and the tile images that it brought, as data URLs by their address.

        To send a few along is quicker than a request for each. Many would hold up the answer.
        """
        self._new = []
        result, images = offer(), {}
        names = self._new if len(self._new) <= _MOST_ENCLOSED else []
        for kind in set(map(media_type, names)):
            alike = {name: self._sized(name, small) for name in names if media_type(name) == kind}
            for name, data in zip(alike, _drawn_together([*alike.values()]), strict=True):
                images[f"image/{name}"] = f"data:{kind};base64,{b64encode(data).decode()}"
        return result, images

    def _sized(self, name: str, small: bool) -> _Offer:
        offer = asked_for(name, self._offered)
        return offer._replace(pixels=_SMALL_TILE_PIXELS) if small else offer

    def _offer(self, offer: _Offer) -> str:
        self._offered.setdefault(offer.name, offer)
        self._offered.move_to_end(offer.name)
        while len(self._offered) > _MOST_KEPT:
            self._offered.popitem(last=False)
        return f"image/{offer.name}"


def media_type(name: str) -> str:
    return "image/png" if name.endswith(".png") else "image/jpeg"


def row_image(tiles: Sequence[Tile], art: TileArt, pixels: int = _ROW_PIXELS) -> bytes:
    pen = Pen()
    for index, tile in enumerate(tiles):
        with pen.moved(100 * index, 0), pen.clipped(TILE.shape()):
            pen.place(art.front(tile))
    page = Page.of(pen, 100 * len(tiles), 100)
    return _drawn.__wrapped__(_Offer(page, pixels * len(tiles), _is_grey(art)))


@lru_cache(maxsize=2000)
def thumbnail(id: str) -> bytes:
    if id not in library_ids():
        raise BadRequest(f"the library has no {id!r}")
    pen = Pen()
    pen.fill(TILE.shape(), "#eef4fb")
    draw_picture(pen, library_picture(id), TILE.grown(-7))
    return _drawn.__wrapped__(_Offer(Page.of(pen, 100, 100), _THUMBNAIL_PIXELS))


def as_jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    on_white(image).save(file, "JPEG", quality=92, subsampling="4:4:4")
    return file.getvalue()


def _square(figure: Figure, art: TileArt, *, on_paper: bool = True) -> _Offer:
    """Offers a tile's square without its bleed."""
    return _Offer(Page(TILE.width, TILE.height, figure), _TILE_PIXELS, _is_grey(art), on_paper)


def _is_grey(art: TileArt) -> bool:
    return not art.look.ink.has_colour


@lru_cache(maxsize=_MOST_DRAWN)
def _drawn(offer: _Offer) -> bytes:
    (data,) = _drawn_together([offer])
    return data


def _drawn_together(offers: Sequence[_Offer]) -> Iterator[bytes]:
    """The offers must differ only in their figures. In one PDF, what they share is made once."""
    page, pixels, grey, on_paper = offers[0]
    pdf = pdf_bytes([offer.page for offer in offers], grey=grey)
    for image in page_images(pdf, pixels / max(page.width, page.height) * 25.4, on_paper=on_paper):
        yield as_jpeg(image) if on_paper else _as_png(image)


def _as_png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()
