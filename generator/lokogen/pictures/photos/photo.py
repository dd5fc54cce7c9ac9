"""A file of pixels as a picture: cropped, trimmed or cut out, and scaled for print."""

import math
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import BinaryIO

from PIL import Image

from lokogen.deck.model import Fit
from lokogen.graphics.figure import Bounds, Figure
from lokogen.graphics.picture import Cargo, Picture, Prepared
from lokogen.pictures.photos.decoding import Decoded, Turnstiles, decoded
from lokogen.pictures.photos.encoding import raster_from
from lokogen.pictures.photos.faces import turned
from lokogen.pictures.photos.framing import (
    WHOLE,
    Frame,
    Framing,
    PixelBox,
    Size,
    in_pixels,
    turned_size,
)
from lokogen.pictures.photos.mounting import mounted
from lokogen.pictures.photos.srgb import in_srgb
from lokogen.pictures.photos.transparency import is_cut_out, on_white, visible_part

_SPARE = 1.25  # with no more pixels than this to spare, resampling would only blur
_STRIP_ROWS = 256
_FIRST_PIXELS = 1500  # for a picture that is yet to be looked at: enough for most zooms


def prepare_photo(file: BinaryIO, kind: str, framing: Framing, turnstiles: Turnstiles) -> Prepared:
    with _decoded_for(framing, file, kind, turnstiles) as photo:
        photo, framing = looked_at(photo, framing)
        needed = min(1, _scale_for(photo.size, framing)) * photo.size[0]
        has_enough = photo.part or needed <= 1.02 * photo.image.width
        if kind != "JPEG" or framing.view.is_drawing or has_enough:
            return prepared(photo, framing)
    del photo  # the closer look needs more pixels, which are not to be held beside these
    file.seek(0)
    with _decoded_for(framing, file, kind, turnstiles) as photo:
        return prepared(photo, framing)


def _decoded_for(
    framing: Framing, file: BinaryIO, kind: str, turnstiles: Turnstiles
) -> AbstractContextManager[Decoded]:
    view = framing.view
    part_for = (lambda size: framing.in_window(size).part) if view.is_plain_crop else None
    scale_for = partial(_scale_for, framing=framing)
    return decoded(file, kind, scale_for, turnstiles, view.page, part_for)


def looked_at(photo: Decoded, framing: Framing) -> tuple[Decoded, Framing]:
    """Fills in the framing that the deck leaves open, and makes a drawing's paper white."""
    if not (framing.view.is_open or framing.view.is_drawing) or is_cut_out(photo.image):
        return photo, framing
    from lokogen.pictures.photos.auto_framing import SHEET_PIXELS, chosen  # which loads OpenCV

    at_any_size = cache(lambda side: on_white(reduced(photo, side)))
    view, drawing = chosen(at_any_size, photo.size, framing)
    if drawing:
        photo = _in_place_of(Decoded(at_any_size(SHEET_PIXELS), photo.size), drawing)
    return photo, framing._replace(view=view)


def _in_place_of(photo: Decoded, image: Image.Image) -> Decoded:
    """Replaces a photo's image with another whose pixels are as large."""
    scale = photo.size[0] / photo.image.width
    return Decoded(image, (round(image.width * scale), round(image.height * scale)))


def _scale_for(size: tuple[int, int], framing: Framing) -> float:
    view = framing.view
    if view.is_drawing:
        return _FIRST_PIXELS / max(size)
    size = turned_size(size, view.turn)
    frame = framing.in_window(size)
    # A little over, since cropping to whole pixels loses one or two.
    scale = 1.01 * framing.dpi / frame.dpi(size[0])
    return max(scale, _FIRST_PIXELS / max(size)) if view.is_open else scale


def prepared(photo: Decoded, framing: Framing) -> Prepared:
    """The photo must have been through `looked_at`."""
    view = framing.view
    photo = photo._replace(
        image=turned(photo.image, view.turn), size=turned_size(photo.size, view.turn)
    )
    if view.fit is Fit.PAPER and not is_cut_out(photo.image):
        photo = _in_place_of(photo, mounted(photo.image, framing.room))
    frame, cargo = frame_for(photo.image, photo.size, framing)
    return Prepared(_framed(photo, frame, cargo, framing.dpi), frame.dpi(photo.size[0]), view)


def frame_for(image: Image.Image, size: Size, framing: Framing) -> tuple[Frame, Cargo]:
    if is_cut_out(image):
        return framing.standing(size, visible_part(image)), Cargo.THING
    return framing.in_window(size), Cargo.PHOTO


def _framed(photo: Decoded, frame: Frame, cargo: Cargo, dpi: int) -> Picture:
    part = WHOLE if photo.part else frame.part
    image = in_srgb(_shrunk(photo.image, part, frame.pixels(dpi)), photo.profile)
    if cargo is Cargo.PHOTO:
        image = on_white(image)
    width, height = (max(0.001, round(side, 3)) for side in frame.size)
    raster = raster_from(image, photograph=photo.from_camera)
    figure = Figure((f"{width} 0 0 {-height} 0 {height} cm", raster), (0, 0, width, height))
    return Picture(figure, width, height, cargo, frame.share)


def reduced(photo: Decoded, side: int) -> Image.Image:
    """Returns the whole photo in sRGB, with at most `side` pixels either way."""
    width, height = (n * side / max(photo.size) for n in photo.size)
    return in_srgb(_shrunk(photo.image, WHOLE, (width, height), spare=1, gap=1), photo.profile)


def _shrunk(
    image: Image.Image, part: Bounds, wanted: Size, spare: float = _SPARE, gap: int = 2
) -> Image.Image:
    """Crops the image to `part`, with the pixels `wanted` if it has them. It is never enlarged.

    It is first shrunk roughly, to about `gap` times those pixels.
    """
    box = left, top, right, bottom = in_pixels(part, image.size)
    excess = min((right - left) / wanted[0], (bottom - top) / wanted[1])
    # Cropping comes first, so that nothing outside the crop is blended into its edge.
    factor = max(1, int(excess / gap))
    width, height = (max(1, math.ceil(side - 1e-6)) for side in wanted)
    if excess <= spare:
        return image.crop(box)
    if factor > 1:
        cropped = image.reduce(factor, box)
    else:
        cropped = _narrowed(image, box, width) if image.mode == "RGB" else image.crop(box)
    return cropped.resize((width, height), Image.Resampling.HAMMING)


def _narrowed(image: Image.Image, box: PixelBox, width: int) -> Image.Image:
    """Crops and scales across a strip at a time, so that a large photo is never held twice."""
    left, top, right, bottom = box
    narrow = Image.new(image.mode, (width, bottom - top))
    for y in range(top, bottom, _STRIP_ROWS):
        strip = image.crop((left, y, right, min(bottom, y + _STRIP_ROWS)))
        narrow.paste(strip.resize((width, strip.height), Image.Resampling.HAMMING), (0, y - top))
    return narrow
