"""Loads and vehicles in lines that are bold enough for a photocopier."""

import io
import re
import zlib
from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import lru_cache

from lokogen.deck.inks import WHITE, luminance, mix
from lokogen.deck.model import Tile
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure, Opacity, Raster
from lokogen.graphics.line_art import line_art
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.recolouring import recoloured
from lokogen.tiles.art import TileArt
from lokogen.tiles.bare_loads import draw_load
from lokogen.tiles.measures import RAIL_TOP

# Line art has one width of line, so a thing that is traced small and then enlarged is bolder.
_LOAD = Box(0, 0, 44, 36)
_VEHICLE = 0.66
_ABOVE_SLEEPERS = Box(0, 0, 100, RAIL_TOP + 0.4)  # which would look like a line to cut
_COLOURED = re.compile(  # a library picture's id
    r"(red|orange|yellow|green|light-blue|blue|purple|pink|brown|grey|black|white)-([a-z-]+)"
)
_LIGHTER = [round(255 * (level / 255) ** 0.62) for level in range(256)]


def draw_outlined(pen: Pen, pictures: tuple[Picture, ...], box: Box) -> None:
    own = _box_for(pictures)
    box = box.holding(own.width, own.height)
    pen.place(outlined_load(pictures), box.x, box.y, box.width / own.width)


@lru_cache(maxsize=256)
def outlined_load(pictures: tuple[Picture, ...]) -> Figure:
    """Lettering, dots and a clock's hands stay solid, since they are there to be read."""
    pen, box = Pen(), _box_for(pictures)
    draw_load(pen, pictures, box, InkUse.FULL)
    figure = pen.figure(box.grown(1))
    is_painted = any(picture.is_painted for picture in pictures)
    return _traced(figure, pictures) if is_painted else recoloured(figure, _grey_ink)


def likeness(pictures: tuple[Picture, ...], art: TileArt) -> Hashable:
    """Gives one value for loads that are alike in outline, such as a red circle and a blue one."""
    if all(picture.is_painted for picture in pictures):
        loads = art.loads.by_entry.values()
        sources = next((load.sources for load in loads if load.pictures == pictures), ())
        if any(map(_COLOURED.fullmatch, sources)):
            return tuple(_COLOURED.sub(r"\2", source) for source in sources)
    return outlined_load(pictures).name


def _box_for(pictures: tuple[Picture, ...]) -> Box:
    is_diagram = len(pictures) == 1 and not pictures[0].is_painted
    return Box(0, 0, pictures[0].width, pictures[0].height) if is_diagram else _LOAD


def draw_vehicle(pen: Pen, tile: Tile, art: TileArt, box: Box) -> None:
    """The art must be `unpainted`, and not yet in outline."""
    load = art.loads.by_entry.get(tile.entry)
    figure = _vehicle(art.off_its_tile(tile), load.pictures if load else ())
    pen.place(figure, box.x, box.y, box.width / 100 / _VEHICLE)


@lru_cache(maxsize=256)
def _vehicle(tile: Figure, pictures: tuple[Picture, ...]) -> Figure:
    pen = Pen()
    pen.place(tile, scale=_VEHICLE)
    return _traced(pen.figure(_ABOVE_SLEEPERS.scaled(_VEHICLE, _VEHICLE)), pictures)


def _traced(figure: Figure, pictures: Iterable[Picture]) -> Figure:
    """Line art makes a photo faint, and a copy of that would lose the faces."""
    lines = line_art(figure, {p.figure for p in pictures if p.is_painted})
    steps = (_grey(step) if isinstance(step, Raster) else step for step in lines.steps)
    return replace(lines, steps=tuple(step for step in steps if not isinstance(step, Opacity)))


def _grey_ink(ink: str) -> str:
    return mix("#000000", WHITE, luminance(ink) ** (1 / 2.2))


@lru_cache(maxsize=64)
def _grey(photo: Raster) -> Raster:
    from PIL import Image

    if photo.encoding == "jpeg":
        image = Image.open(io.BytesIO(photo.data)).convert("L")
    else:
        size = photo.width, photo.height
        image = Image.frombytes("RGB", size, zlib.decompress(photo.data)).convert("L")
    file = io.BytesIO()
    image.point(_LIGHTER).convert("RGB").save(file, "JPEG", quality=88)
    return replace(photo, encoding="jpeg", data=file.getvalue())
