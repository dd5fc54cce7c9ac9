"""A theme's part is saved anew for a zip, with nothing that the tiles do not show."""

import base64
import io
from pathlib import Path

from PIL import Image

from lokogen.outputs.parcel.bare_pictures import Bare, bare_svg, saved
from lokogen.pictures.parts.from_svg import drop_unseen
from lokogen.pictures.parts.loading import read_part
from lokogen.pictures.parts.part import Part
from lokogen.pictures.parts.rendering import image_of
from lokogen.pictures.photos.formats import opened
from lokogen.pictures.svg.loading import read_svg

PIXELS = 2400


def bare_part(path: Path, role: str) -> tuple[Bare, bool]:
    """Also says whether it is a drawing that was taken off its paper."""
    with opened(path) as (file, kind):
        root = read_svg(file)[0] if kind == "SVG" else None
    if root is None:
        part = read_part(path, role, PIXELS)
        return as_shown(part), part.is_drawing
    drop_unseen(root)
    for image in root.iter("image"):
        if (data := image.get("href", "").partition("base64,")[2]).strip():
            with Image.open(io.BytesIO(base64.b64decode(data))) as photo:
                bare = saved(photo.convert("RGBA" if photo.has_transparency_data else "RGB"), False)
            encoded = base64.b64encode(bare.data).decode()
            image.set("href", f"data:{Image.MIME[_format(bare)]};base64,{encoded}")
    return bare_svg(root), False


def _format(bare: Bare) -> str:
    return Image.registered_extensions()[bare.suffix]


def as_shown(part: Part) -> Bare:
    image = image_of(part, min(part.pixels or PIXELS, PIXELS))
    return saved(image if _has_holes(image) else image.convert("RGB"), False)


def _has_holes(image: Image.Image) -> bool:
    """Its outermost pixels may be partly covered, through rounding alone."""
    inner = image.crop((1, 1, max(2, image.width - 1), max(2, image.height - 1)))
    return inner.getchannel("A").getextrema()[0] != 255
