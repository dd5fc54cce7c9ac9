"""A photo, a painting or a child's drawing as a part."""

from pathlib import Path

from PIL import Image, ImageOps

from lokogen.deck.model import Fit, View
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Picture, Room
from lokogen.pictures.parts.part import Part
from lokogen.pictures.photos.decoding import Turnstiles
from lokogen.pictures.photos.encoding import raster_from
from lokogen.pictures.photos.formats import opened
from lokogen.pictures.photos.framing import Framing
from lokogen.pictures.photos.photo import prepare_photo
from lokogen.pictures.photos.transparency import is_cut_out
from lokogen.pictures.preview import preview

_SQUARE = 1.03
# Where a drawing stands on the rail. A wagon's keeps clear of most of its load.
_STANDS = {"locomotive": Box(8, 20, 84, 71), "wagon": Box(6, 50, 88, 41)}


def picture_of(image: Image.Image) -> Picture:
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    width, height = image.size
    steps = f"{width} 0 0 {-height} 0 {height} cm", raster_from(image, photograph=False)
    return Picture(Figure(steps, (0, 0, width, height)), width, height, Cargo.PHOTO)


def ground_part(path: Path, pixels: int, shape: float | None) -> Part:
    """Cuts out the middle, so much taller than wide. The rest of a photo is in no file of ours."""
    image = preview(path, 2 * pixels)
    if shape:
        width = round(min(pixels, image.width, image.height / shape)) or 1
        image = ImageOps.fit(image, (width, round(width * shape) or 1), Image.Resampling.LANCZOS)
    else:
        image.thumbnail((pixels, pixels))
    return Part(picture_of(image), pixels=image.width)


def vehicle_part(path: Path, pixels: int, role: str) -> Part:
    """A square with a clear ground is a whole tile. Anything else is taken off its paper."""
    image = preview(path, pixels)
    if max(image.size) < _SQUARE * min(image.size) and is_cut_out(image):
        return Part(picture_of(image), pixels=image.width)
    side = (25.4, 25.4)  # an inch, so that its dots an inch are its pixels
    with opened(path) as (file, kind):
        framing = Framing(Room(side, side, (side, side)), View(fit=Fit.CUTOUT), pixels)
        cut = prepare_photo(file, kind, framing, Turnstiles())
    pen, drawing, room = Pen(), cut.picture, _STANDS[role]
    spot = room.holding(drawing.width, drawing.height)
    pen.place(drawing.figure, spot.x, room.bottom - spot.height, spot.width / drawing.width)
    tile = Picture(pen.figure(Box(0, 0, 100, 100)), 100, 100, Cargo.PHOTO)
    across = (cut.dpi or pixels) * 100 / max(spot.width, spot.height)
    return Part(tile, pixels=round(across), is_drawing=True)
