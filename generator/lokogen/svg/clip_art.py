"""An SVG file as a picture: vectors where they are faithful, and otherwise pixels."""

import math
import os
from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO
from xml.etree.ElementTree import Element

from lokogen.deck import limits
from lokogen.deck.model import Fit
from lokogen.drawing.figure import Bounds
from lokogen.drawing.picture import Cargo, Picture, Prepared
from lokogen.photos.decoding import Decoded
from lokogen.photos.faces import turned
from lokogen.photos.framing import Framing
from lokogen.photos.photo import frame_for, prepared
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
    """Clip art was drawn to be seen whole, so it is cropped only if the deck asks."""
    root, view = read_svg(file), framing.view
    if view.is_open and not (view.fit or view.zoom):
        framing = replace(framing, view=replace(view, fit=Fit.WHOLE))
    image = turned(render(root, _SURVEY_PIXELS), view.turn)
    frame, cargo = frame_for(image, image.size, framing)
    if view.fit is not Fit.CUTOUT or cargo is not Cargo.PHOTO:
        with suppress(Unsupported):
            figure = figure_from(root, _unturned(frame.part, view.turn or 0))
            picture = Picture(figure, figure.bounds[2], figure.bounds[3], cargo)
            return Prepared(picture.turned(view.turn), view=framing.view)
    # A little over, since trimming to whole pixels loses one or two.
    side = math.ceil(1.02 * _SURVEY_PIXELS * framing.dpi / frame.dpi(image.width))
    least = 2 * _SURVEY_PIXELS if view.fit is Fit.CUTOUT else _SURVEY_PIXELS
    image = render(root, max(least, min(side, _MOST_PIXELS)))
    return prepared(Decoded(image, image.size), framing)


def _unturned(part: Bounds, turn: int) -> Bounds:
    left, top, right, bottom = part
    return _unturned((top, 1 - right, bottom, 1 - left), turn - 90) if turn else part
