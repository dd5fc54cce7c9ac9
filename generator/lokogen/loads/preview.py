"""A whole picture file as a small image, for choosing and framing it."""

from pathlib import Path

from PIL import Image

from lokogen.photos.decoding import Need, decoded
from lokogen.photos.formats import opened
from lokogen.photos.photo import reduced
from lokogen.photos.srgb import in_srgb
from lokogen.problems import DeckError


def preview(path: Path, side: int) -> Image.Image:
    """Upright RGB or RGBA in sRGB, with no metadata and at most `side` pixels either way.

    Raises DeckError for a file that a deck could not use.
    """
    try:
        with opened(path) as (file, kind):
            if kind == "SVG":
                from lokogen.svg.pixels import render
                from lokogen.svg.reading import read_svg

                return in_srgb(render(read_svg(file)[0], side), None)
            with decoded(file, kind, lambda size: Need(side / max(size))) as photo:
                return reduced(photo, side)
    except DeckError as error:
        raise DeckError(error.problems[0].moved(None, name=path.name)) from error
