"""Tiles as pages of their own, and as pixels."""

import io
from collections.abc import Iterator, Sequence

from PIL.Image import Image

from lokogen.graphics.figure import Figure
from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.pictures.photos.framing import MM_PER_INCH
from lokogen.tiles.look import Look

_PNG_EFFORT = 3  # the usual 6 takes half as long again, to save a tenth of the bytes


def tile_page(figure: Figure, size: float, bleed: float) -> Page:
    pen = Pen()
    pen.place(figure, bleed, bleed, size / 100)
    return Page.of(pen, size + 2 * bleed, size + 2 * bleed)._replace(bleed=bleed)


def rasters(
    figures: Sequence[Figure], look: Look, pixels: int, bleed: float = 0
) -> Iterator[Image]:
    """Each tile as the PDF draws it, so many pixels square with its bleed."""
    side = look.tile_size + 2 * bleed
    pages = (tile_page(figure, look.tile_size, bleed) for figure in figures)
    pdf = pdf_bytes(pages, grey=not look.ink.has_colour)
    return (image.convert("RGB") for image in page_images(pdf, pixels / side * MM_PER_INCH))


def png_bytes(image: Image, dpi: float | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=_PNG_EFFORT, dpi=dpi and (dpi, dpi))
    return file.getvalue()
