"""An SVG file as a picture: vectors where they are faithful, and otherwise pixels."""

import math
import os
from typing import BinaryIO
from xml.etree.ElementTree import Element

from lokogen.deck import limits
from lokogen.drawing.picture import Picture, Prepared
from lokogen.photos.decoding import Decoded
from lokogen.photos.framing import Framing
from lokogen.photos.photo import frame_for, framed
from lokogen.photos.refusals import too_many_bytes
from lokogen.svg.pixels import render
from lokogen.svg.sanitising import safe_tree
from lokogen.svg.style import Unsupported
from lokogen.svg.vector import figure_from

_SURVEY_PIXELS = 768
_MOST_PIXELS = 5000


def read_svg(file: BinaryIO) -> Element:
    size = os.fstat(file.fileno()).st_size
    if size > limits.SVG_BYTES:
        raise too_many_bytes(size, limits.SVG_BYTES)
    return safe_tree(file.read())


def prepare_svg(file: BinaryIO, framing: Framing) -> Prepared:
    root = read_svg(file)
    image = render(root, _SURVEY_PIXELS)
    frame, cargo = frame_for(image, image.size, framing)
    try:
        figure = figure_from(root, frame.part)
    except Unsupported:
        # A little over, since trimming to whole pixels loses one or two.
        side = math.ceil(1.02 * _SURVEY_PIXELS * framing.dpi / frame.dpi(image.width))
        if side > _SURVEY_PIXELS:
            image = render(root, min(side, _MOST_PIXELS))
            frame, cargo = frame_for(image, image.size, framing)
        picture = framed(Decoded(image, image.size), frame, cargo, framing.dpi)
        return Prepared(picture, frame.dpi(image.width))
    return Prepared(Picture(figure, figure.bounds[2], figure.bounds[3], cargo))
