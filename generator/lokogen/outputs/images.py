"""Tiles as PNG images."""

import re

from PIL import ImageDraw
from PIL.Image import Image, new

from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Whole
from lokogen.deck.model import Tile
from lokogen.languages.problems import DeckError, Problem
from lokogen.languages.spelling import fold
from lokogen.outputs.output import CORNERS, Job, Made, Output
from lokogen.outputs.rasterising import png_bytes, rasters
from lokogen.pictures.photos.framing import MM_PER_INCH, PRINT_DPI

_MOST_PIXELS = 8000  # a side
_MOST_WAITING = 6_000_000  # pixels that are drawn, and wait for a thread to compress them


def _rounded(image: Image, radius: float) -> Image:
    """`radius` is a share of the side."""
    side = image.width * min(4, max(1, 4000 // image.width))  # drawn large, for a smooth edge
    mask = new("L", (side, side))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, side - 1, side - 1), radius * side, fill=255)
    image.putalpha(mask.reduce(side // image.width))
    return image


def _make(job: Job) -> Made:
    """The names sort train by train, with the back last."""
    art, dpi, corners = job.illustrated.art, job.options["dpi"], job.options["corners"]
    look, tiles = art.look, art.deck.train_by_train
    pixels = round((look.tile_size + 2 * look.bleed) / MM_PER_INCH * dpi)
    if pixels > _MOST_PIXELS:
        raise DeckError(Problem.of("image-too-large", pixels=pixels, limit=_MOST_PIXELS))
    digits = max(3, len(str(len(tiles))))
    names = [f"{n:0{digits}}-{_name(tile)}.png" for n, tile in enumerate(tiles, 1)]
    names.append(job.free_name("back.png", "back-of-tiles.png"))
    images = rasters([*map(art.front, tiles), art.back()], look, pixels, look.bleed)
    radius = (min(corners, look.tile_size / 2) + look.bleed) / look.pitch

    def compressed(image: Image) -> bytes:
        return png_bytes(_rounded(image, radius) if corners else image, dpi)

    files: dict[str, bytes] = {}
    for data in job.inputs.each(compressed, images, _MOST_WAITING / pixels**2):
        files[names[len(files)]] = data
        job.progress(len(files), len(names))
    return Made(files)


def _name(tile: Tile) -> str:
    colour = fold(tile.colour.name)[:30] if tile.colour else ""
    number = "" if tile.number is None else tile.number
    return re.sub(r"\W+", "-", f"{colour} {tile.kind} {number}").strip("-")


PNG = Output(
    "An image of each tile, and one of the back.",
    _make,
    options=(Key("dpi", Whole(10, 2400), "Dots an inch.", default=300, in_studio=False), CORNERS),
    print_keys=("bleed", "tile_size", "ink"),
    dpi=lambda options: max(options["dpi"], PRINT_DPI),
)
