"""Pixels in the form that a PDF holds them."""

import io
import zlib

from PIL import Image

from lokogen.graphics.figure import Raster

_JPEG_QUALITY = 90
_DEFLATE_LEVEL = 3
_SAMPLE = (48, 48)
_FLAT_COLOURS = 16


def raster_from(image: Image.Image, *, photograph: bool) -> Raster:
    """`image` is RGB or RGBA, and has no metadata."""
    photograph = photograph or not _is_flat(image)
    alpha = None
    if image.mode == "RGBA":
        opacity = image.getchannel("A")
        alpha = zlib.compress(opacity.tobytes(), _DEFLATE_LEVEL)
        # An erased background may still be there under the alpha. White takes its place,
        # since viewers blend it into the edge, where black would show as a dirty rim.
        seen = Image.new("RGB", image.size, "white")
        seen.paste(image, mask=opacity.point([0] + [255] * 255))
        image = seen
    if not photograph:
        return Raster(*image.size, "flate", zlib.compress(image.tobytes(), _DEFLATE_LEVEL), alpha)
    file = io.BytesIO()
    file.name = "photo.jpg"  # Pillow then loads the one writer, not five
    image.save(file, quality=_JPEG_QUALITY, subsampling="4:4:4")
    return Raster(*image.size, "jpeg", file.getvalue(), alpha)


def _is_flat(image: Image.Image) -> bool:
    """A picture is flat if a few colours cover most of it: JPEG would blur it and save little."""
    sample = image.resize(_SAMPLE, Image.Resampling.NEAREST).convert("RGBA")
    colours = sample.getcolors(_SAMPLE[0] * _SAMPLE[1]) or []
    counts = sorted((n for n, rgba in colours if isinstance(rgba, tuple) and rgba[3]), reverse=True)
    return sum(counts[:_FLAT_COLOURS]) >= 0.6 * sum(counts)
