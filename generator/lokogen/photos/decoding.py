"""A photo's pixels, upright, and no more of them than are needed."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import BinaryIO

from PIL import Image

from lokogen.deck import limits
from lokogen.photos.refusals import refusal, too_many_pixels
from lokogen.photos.srgb import eight_bit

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
_ORIENTATION = 0x0112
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
# Each block read takes the interpreter's lock back, and may have to wait for it.
_BLOCK = 1 << 20


@dataclass(frozen=True)
class Decoded:
    image: Image.Image  # L, RGB, RGBA or CMYK
    size: tuple[int, int]  # of the upright original, which may be larger than `image`
    profile: bytes | None = None
    from_camera: bool = False


class Turnstiles:
    """Lets only a few large pictures be held in memory at once."""

    def __init__(self) -> None:
        # From so many pixels, so many pictures.
        self._gates = (30_000_000, threading.Semaphore(1)), (4_000_000, threading.Semaphore(2))

    @contextmanager
    def passed(self, pixels: int) -> Iterator[None]:
        with ExitStack() as stack:
            for least, gate in self._gates:
                if pixels > least:
                    stack.enter_context(gate)
            yield


def read_header(file: BinaryIO, kind: str) -> Image.Image:
    """Refuses a picture with too many pixels without decoding any."""
    module, reader = _READERS[kind]
    with _as_damage():
        image: Image.Image = getattr(import_module(module), reader)(file)
    if image.width * image.height > limits.PICTURE_PIXELS:
        raise too_many_pixels(image.width * image.height)
    return image


@contextmanager
def decoded(
    file: BinaryIO,
    kind: str,
    scale_for: Callable[[tuple[int, int]], float],
    turnstiles: Turnstiles | None = None,
) -> Iterator[Decoded]:
    """`scale_for` says, given the upright size, how far a JPEG may be shrunk as it is decoded.

    Other threads wait with their large pictures until the block is left.
    """
    image = read_header(file, kind)
    held = image.width * image.height
    size = None
    if kind == "JPEG":
        size = (image.height, image.width) if _orientation(image) in _SIDEWAYS else image.size
        scale = scale_for(size)
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        if not image.info.get("progressive"):  # which is held whole whatever the scale
            held = image.width * image.height
    with (turnstiles or Turnstiles()).passed(held):
        with _as_damage():
            image.decodermaxblock = _BLOCK  # type: ignore[attr-defined]
            image.load()
            turn, profile = _TURNS.get(_orientation(image)), image.info.get("icc_profile")
            image = eight_bit(image)
        if turn is not None:
            image = image.transpose(turn)
        yield Decoded(image, size or image.size, profile, from_camera=kind in ("JPEG", "HEIC"))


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
