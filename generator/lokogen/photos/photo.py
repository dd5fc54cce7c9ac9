"""A file of pixels as a picture: cropped or trimmed, and scaled for print."""

import math
from typing import BinaryIO

from PIL import Image

from lokogen.drawing.figure import Bounds, Figure
from lokogen.drawing.picture import Cargo, Picture, Prepared
from lokogen.photos.decoding import Decoded, Turnstiles, decoded
from lokogen.photos.encoding import raster_from
from lokogen.photos.framing import Frame, Framing, Size
from lokogen.photos.srgb import in_srgb
from lokogen.photos.transparency import is_cut_out, on_white, visible_part

_SPARE = 1.25  # with no more pixels than this to spare, resampling would only blur


def prepare_photo(file: BinaryIO, kind: str, framing: Framing, turnstiles: Turnstiles) -> Prepared:
    def scale_for(size: tuple[int, int]) -> float:
        # A little over, since cropping to whole pixels loses one or two.
        return 1.01 * framing.dpi / framing.in_window(size).dpi(size[0])

    with decoded(file, kind, scale_for, turnstiles) as photo:
        frame, cargo = frame_for(photo.image, photo.size, framing)
        return Prepared(framed(photo, frame, cargo, framing.dpi), frame.dpi(photo.size[0]))


def frame_for(image: Image.Image, size: Size, framing: Framing) -> tuple[Frame, Cargo]:
    if is_cut_out(image):
        return framing.standing(size, visible_part(image)), Cargo.THING
    return framing.in_window(size), Cargo.PHOTO


def framed(photo: Decoded, frame: Frame, cargo: Cargo, dpi: int) -> Picture:
    image = in_srgb(shrunk(photo.image, frame.part, frame.pixels(dpi)), photo.profile)
    if cargo is Cargo.PHOTO:
        image = on_white(image)
    width, height = (max(0.001, round(side, 3)) for side in frame.size)
    raster = raster_from(image, photograph=photo.from_camera)
    figure = Figure((f"{width} 0 0 {-height} 0 {height} cm", raster), (0, 0, width, height))
    return Picture(figure, width, height, cargo)


def shrunk(image: Image.Image, part: Bounds, wanted: Size, spare: float = _SPARE) -> Image.Image:
    """That part of the image, with the pixels `wanted` if it has them. It is never enlarged."""
    left, right = _whole_pixels(part[0], part[2], image.width)
    top, bottom = _whole_pixels(part[1], part[3], image.height)
    excess = min((right - left) / wanted[0], (bottom - top) / wanted[1])
    # Cropping comes first, so that nothing outside the crop is blended into its edge.
    cropped = _reduced(image, (left, top, right, bottom), max(1, int(excess / 3)))
    if excess <= spare:
        return cropped
    width, height = (max(1, math.ceil(side - 1e-6)) for side in wanted)
    return cropped.resize((width, height), Image.Resampling.HAMMING)


def _reduced(image: Image.Image, box: tuple[int, int, int, int], factor: int) -> Image.Image:
    return image.crop(box) if factor == 1 else image.reduce(factor, box)


def _whole_pixels(start: float, end: float, side: int) -> tuple[int, int]:
    span = max(1, round((end - start) * side))
    first = min(round(start * side), side - span)
    return first, first + span
