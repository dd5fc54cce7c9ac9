"""Which part of an image can be seen."""

from PIL import Image

from lokogen.graphics.figure import Bounds
from lokogen.pictures.photos.refusals import refusal

_FAINTEST = 8  # of 255; erasers and background removers leave specks fainter than this
_SOLID = 240
_LEAST_CLEAR = 0.02  # rounded corners or a soft rim do not make a photo a cut-out


def visible_part(image: Image.Image) -> Bounds:
    """Returns bounds as shares of the width and height of an RGBA image."""
    box = image.getchannel("A").point([0] * _FAINTEST + [255] * (256 - _FAINTEST)).getbbox()
    if box is None:
        raise refusal("picture-invisible")
    return box[0] / image.width, box[1] / image.height, box[2] / image.width, box[3] / image.height


def is_cut_out(image: Image.Image) -> bool:
    if image.mode != "RGBA":
        return False
    clear = sum(image.getchannel("A").histogram()[:_SOLID])
    return clear > _LEAST_CLEAR * image.width * image.height


def on_white(image: Image.Image) -> Image.Image:
    if image.mode != "RGBA":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
