"""Any depth, palette or colour profile, as the sRGB that an image viewer would show."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_PROFILE_MODES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}


def eight_bit(image: Image.Image) -> Image.Image:
    """Converts to L, RGB, RGBA or CMYK, and leaves the image in its own colour profile."""
    if image.mode.startswith("I") or image.mode == "F":
        return _deep_grey(image)
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A new RGB or RGBA image, with no metadata."""
    mode = _PROFILE_MODES.get(profile[16:20]) if profile else None
    suits = mode is not None and (mode == "CMYK") == (image.mode == "CMYK")
    transform = _to_srgb(profile, mode) if suits else None
    if transform:
        result = transform.apply(image.convert(mode))
        if image.mode == "RGBA":
            result.putalpha(image.getchannel("A"))
    else:
        result = image.convert("RGBA" if image.mode == "RGBA" else "RGB")
    result.info = {}
    return result


def _deep_grey(image: Image.Image) -> Image.Image:
    # Converting straight to L clips at 255, which leaves a white rectangle.
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    clear = image.info.get("transparency")
    deep = image.convert("I")
    deep.info = {}
    grey = deep.point(lambda level: level / 257 + 0.5).convert("L")
    if clear is None:
        return grey
    alpha = deep.point([255 * (level != clear) for level in range(1 << 16)], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):  # viewers ignore a broken profile too
        return None
