"""A photo's pixels, upright, and no more of them than are needed."""

import io
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import BinaryIO, NamedTuple

from PIL import Image

from lokogen.deck import limits
from lokogen.files.machine import machine
from lokogen.graphics.box import Bounds
from lokogen.pictures.photos.framing import PixelBox, in_pixels
from lokogen.pictures.photos.jpeg_markers import ends_in_filler, with_end_marker, with_height
from lokogen.pictures.photos.nclx import nclx_profile
from lokogen.pictures.photos.refusals import refusal, too_many_pixels
from lokogen.pictures.photos.srgb import eight_bit

# Image.open would import five readers, and has a pixel limit that is not ours.
_READERS = {
    "JPEG": ("PIL.JpegImagePlugin", "JpegImageFile"),
    "PNG": ("PIL.PngImagePlugin", "PngImageFile"),
    "GIF": ("PIL.GifImagePlugin", "GifImageFile"),
    "WEBP": ("PIL.WebPImagePlugin", "WebPImageFile"),
    "AVIF": ("PIL.AvifImagePlugin", "AvifImageFile"),
    "BMP": ("PIL.BmpImagePlugin", "BmpImageFile"),
    "TIFF": ("PIL.TiffImagePlugin", "TiffImageFile"),
    "HEIC": ("pillow_heif", "HeifImageFile"),
}
_MOST_PIXELS = {
    **dict.fromkeys(("PNG", "GIF", "BMP", "TIFF"), limits.PLAIN_PIXELS),
    **dict.fromkeys(("WEBP", "AVIF"), limits.OTHER_PIXELS),
    "JPEG": limits.JPEG_PIXELS,
    "HEIC": limits.HEIC_PIXELS,
}
_SHORTEST = 200  # a row or a column costs as much as so many pixels, however short it is
_MOST_KEPT = 36_000_000  # pixels, of which the later steps make a few copies
_STRIP = 1_000_000
_CLEAR_LEVELS = {"L;2": 85, "L;4": 17}
_ORIENTATION = 0x0112
_SUBFILE_TYPE, _NO_PAGE = 0x00FE, 0b101
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_MIRRORED, _UPSIDE_DOWN = (2, 3, 6, 7), (3, 4, 7, 8)  # once it is the right way round
_SPARE_ROWS = 32  # below a part, since a row's colour is blended with the next one's
# Each block read takes the interpreter's lock back, and may have to wait for it.
_BLOCK = 1 << 20


class Decoded(NamedTuple):
    image: Image.Image  # L, RGB, RGBA or CMYK
    size: tuple[int, int]  # of the upright original, which may be larger than `image`
    profile: bytes | None = None
    from_camera: bool = False
    part: Bounds | None = None  # of the original, if `image` is no more than that


class Turnstiles:
    """Lets only a few large pictures be held in memory at once."""

    def __init__(self) -> None:
        # Each gate limits how many pictures of at least that many pixels are held at once.
        self._gates = (30_000_000, threading.Semaphore(1)), (4_000_000, threading.Semaphore(2))

    @contextmanager
    def passed(self, pixels: int) -> Iterator[None]:
        with ExitStack() as stack:
            for least, gate in self._gates:
                if pixels > least:
                    stack.enter_context(gate)
            yield


def read_header(file: BinaryIO, kind: str, page: int | None = None) -> Image.Image:
    """Refuses a picture with too many pixels without decoding any."""
    module, reader = _READERS[kind]
    if kind in machine().lacking_formats:
        raise refusal("picture-beyond-browser", format=kind)
    with _as_damage():
        image: Image.Image = getattr(import_module(module), reader)(file)
        pages = pages_of(image) if page else []
        if page and page <= len(pages):
            image.seek(pages[page - 1])
    if page and page > len(pages):
        raise refusal("picture-page-missing", page=page, n=len(pages))
    most = limits.PLAIN_PIXELS if image.info.get("progressive") else _MOST_PIXELS[kind]
    pixels = max(image.width, _SHORTEST) * max(image.height, _SHORTEST)
    is_held_whole = kind != "JPEG" or image.info.get("progressive")
    if pixels > (most := min(most, (is_held_whole and machine().most_scaled) or most)):
        raise too_many_pixels(pixels, most)
    if is_held_whole and pixels > (machine().most_pixels or most):
        raise refusal("picture-beyond-browser", "large")
    return image


def pages_of(image: Image.Image) -> list[int]:
    """The frames of a TIFF that are no thumbnails or masks. Any other picture has one."""
    if image.format != "TIFF":
        return [0]
    pages = []
    with suppress(EOFError):
        for frame in range(2 * limits.PAGES):
            image.seek(frame)
            if not image.getexif().get(_SUBFILE_TYPE, 0) & _NO_PAGE:
                pages.append(frame)
    image.seek(0)
    return pages or [0]


def page_count(file: BinaryIO, kind: str) -> int:
    if kind != "TIFF":
        return 1
    image = read_header(file, kind)
    with _as_damage():
        count = len(pages_of(image))
    file.seek(0)
    return count


@contextmanager
def decoded(
    file: BinaryIO,
    kind: str,
    scale_for: Callable[[tuple[int, int]], float],
    turnstiles: Turnstiles | None = None,
    page: int | None = None,
    part_for: Callable[[tuple[int, int]], Bounds] | None = None,
) -> Iterator[Decoded]:
    """A JPEG is decoded no larger than `scale_for` says, and no further than `part_for` does.

    Both are given the upright size. Other threads wait with their large pictures until the block
    is left.
    """
    image = read_header(file, kind, page)
    held, stored, part, box = image.width * image.height, image.size, None, None
    if kind == "JPEG":
        orientation = _orientation(image)
        upright = stored[::-1] if orientation in _SIDEWAYS else stored
        scale, part = scale_for(upright), part_for(upright) if part_for else None
        scale = min(scale, 0.49) if held > 2 * _MOST_KEPT else scale
        least = math.ceil(image.width * scale), math.ceil(image.height * scale)
        image.draft(None, least)
        box = part and _as_stored(part, image.size, orientation)
        if not image.info.get("progressive"):  # which is held whole whatever the scale
            held = image.width * image.height
    with (turnstiles or Turnstiles()).passed(held):
        with _as_damage():
            if box:
                image = _down_to(box[3], image, file, stored[1])
                image = _loaded_jpeg(image, file, least).crop(box)
            elif kind == "JPEG":
                image = _loaded_jpeg(image, file, least)
            else:
                _load(image)
            stored = stored if kind == "JPEG" else image.size  # Pillow turns a TIFF as it loads
            orientation = _orientation(image)
            profile = image.info.get("icc_profile") or nclx_profile(image, file, kind)
            image = _of_a_size_to_keep(image)
        if orientation in _TURNS:
            image = image.transpose(_TURNS[orientation])
        size = stored[::-1] if orientation in _SIDEWAYS else stored
        yield Decoded(image, size, profile, kind in ("JPEG", "HEIC"), part)


def _load(image: Image.Image) -> None:
    # Pillow brings a PNG's pixels to eight bits, but not the colour that stands for none.
    packing = image.tile[0].args if image.format == "PNG" else None  # type: ignore[attr-defined]
    if (clear := image.info.get("transparency")) is not None:
        if packing in _CLEAR_LEVELS:
            image.info["transparency"] = clear * _CLEAR_LEVELS[packing]
        elif packing == "RGB;16B":
            image.info["transparency"] = tuple(level >> 8 for level in clear)
    image.decodermaxblock = _BLOCK  # type: ignore[attr-defined]
    image.load()


def _as_stored(part: Bounds, size: tuple[int, int], orientation: int) -> PixelBox:
    """Finds a part of the upright photo among the pixels of that size, as the file has them."""
    width, height = size[::-1] if orientation in _SIDEWAYS else size
    left, top, right, bottom = in_pixels(part, (width, height))
    if orientation in _MIRRORED:
        left, right = width - right, width - left
    if orientation in _UPSIDE_DOWN:
        top, bottom = height - bottom, height - top
    return (top, left, bottom, right) if orientation in _SIDEWAYS else (left, top, right, bottom)


def _loaded_jpeg(image: Image.Image, file: BinaryIO, least: tuple[int, int]) -> Image.Image:
    with suppress(OSError):
        _load(image)
        return image
    return _with_its_end_marked(file, least)


def _down_to(row: int, image: Image.Image, file: BinaryIO, height: int) -> Image.Image:
    """Opens a JPEG of that height again at the image's scale, without what is far below the row."""
    if (rows := row + _SPARE_ROWS) >= image.height:
        return image
    shorter = with_height(file, rows * round(height / image.height))
    if shorter is None:
        return image
    top = read_header(shorter, "JPEG")
    top.draft(None, (1, rows))
    return top


def _with_its_end_marked(file: BinaryIO, least: tuple[int, int]) -> Image.Image:
    file.seek(0)
    image = read_header(io.BytesIO(with_end_marker(file.read())), "JPEG")
    image.draft(None, least)
    _load(image)
    if ends_in_filler(image):
        raise OSError("cut off")
    return image


def _of_a_size_to_keep(image: Image.Image) -> Image.Image:
    """A large picture is converted and shrunk strip by strip, so that it is never held twice."""
    factor = math.ceil(math.sqrt(image.width * image.height / _MOST_KEPT))
    if factor == 1:
        return eight_bit(image)
    rows = factor * math.ceil(_STRIP / image.width / factor)
    mode = eight_bit(image.crop((0, 0, 1, 1))).mode
    kept = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(image.height, top + rows)))
        kept.paste(eight_bit(strip).reduce(factor), (0, top // factor))
    return kept


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(_ORIENTATION, 1))
    except Exception:  # viewers show a photo whatever the state of its metadata
        return 1


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (MemoryError, Image.DecompressionBombError) as error:
        raise refusal("picture-out-of-memory") from error
    except ImportError:
        raise
    except Exception as error:  # each decoder has exceptions of its own for bad data
        raise refusal("picture-damaged") from error
