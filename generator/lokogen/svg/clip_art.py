"""An SVG file as a picture: vectors where they are faithful, and otherwise pixels."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO
from xml.etree.ElementTree import Element

from lokogen.deck.model import Fit
from lokogen.drawing.figure import Bounds
from lokogen.drawing.picture import Cargo, Picture, Prepared
from lokogen.photos.decoding import Decoded
from lokogen.photos.faces import turned
from lokogen.photos.framing import Framing
from lokogen.photos.photo import frame_for, prepared
from lokogen.problems import DeckError
from lokogen.svg.pixels import render
from lokogen.svg.reading import read_svg
from lokogen.svg.style import Unsupported
from lokogen.svg.vector import figure_from

_SURVEY_PIXELS = 768
_MOST_PIXELS = 5000
_MOST_PATH_DATA = 250_000
_FINER_SECONDS = 1.5


def prepare_svg(file: BinaryIO, framing: Framing) -> Prepared:
    root, warnings = read_svg(file)
    return replace(_prepared(root, framing), warnings=warnings)


def _prepared(root: Element, framing: Framing) -> Prepared:
    """Clip art was drawn to be seen whole, so it is cropped only if the deck asks."""
    view = framing.view
    if view.is_open and not (view.fit or view.zoom):
        framing = replace(framing, view=replace(view, fit=Fit.WHOLE))
    image = render(root, _SURVEY_PIXELS)
    upright = turned(image, view.turn)
    frame, cargo = frame_for(upright, upright.size, framing)
    if view.fit is not Fit.CUTOUT or cargo is not Cargo.PHOTO:
        with suppress(Unsupported):
            figure = figure_from(root, _unturned(frame.part, view.turn or 0), _MOST_PATH_DATA)
            picture = Picture(figure, figure.bounds[2], figure.bounds[3], cargo)
            return Prepared(picture.turned(view.turn), view=framing.view)
    # A little over, since trimming to whole pixels loses one or two.
    side = math.ceil(1.02 * _SURVEY_PIXELS * framing.dpi / frame.dpi(upright.width))
    side = max(side, 2 * _SURVEY_PIXELS) if view.fit is Fit.CUTOUT else side
    if side > _SURVEY_PIXELS:
        with suppress(DeckError):  # the survey serves, if a finer one takes too long
            image = render(root, min(side, _MOST_PIXELS), _FINER_SECONDS)
    return prepared(Decoded(image, image.size), framing)


def _unturned(part: Bounds, turn: int) -> Bounds:
    left, top, right, bottom = part
    return _unturned((top, 1 - right, bottom, 1 - left), turn - 90) if turn else part
