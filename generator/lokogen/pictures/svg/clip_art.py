"""An SVG file as a picture: vectors where they are faithful, and otherwise pixels."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import BinaryIO
from xml.etree.ElementTree import Element

from PIL import Image

from lokogen.deck import limits
from lokogen.deck.model import Fit, View
from lokogen.graphics.figure import Bounds
from lokogen.graphics.picture import Cargo, Picture, Prepared
from lokogen.languages.problems import DeckError
from lokogen.pictures.photos.decoding import Decoded
from lokogen.pictures.photos.faces import turned
from lokogen.pictures.photos.framing import Framing, base_scale
from lokogen.pictures.photos.photo import frame_for, looked_at, prepared
from lokogen.pictures.photos.transparency import is_cut_out
from lokogen.pictures.svg.loading import read_svg
from lokogen.pictures.svg.pixels import render
from lokogen.pictures.svg.style import Unsupported
from lokogen.pictures.svg.vector import figure_from

_SURVEY_PIXELS = 768
_MOST_PIXELS = 5000
_MOST_PATH_DATA = 250_000
_FINER_SECONDS = 1.5
_WHITISH = 245
_FILLED = 0.85  # of the window
_LEAST_ZOOM = 1.25


def prepare_svg(file: BinaryIO, framing: Framing) -> Prepared:
    root, warnings = read_svg(file)
    return _prepared(root, framing)._replace(warnings=warnings)


def _prepared(root: Element, framing: Framing) -> Prepared:
    """Clip art was drawn to be seen whole, so it is cropped only if the deck asks."""
    view = framing.view
    image = render(root, _SURVEY_PIXELS)
    upright = turned(image, view.turn)
    if view.is_open and not (view.fit or view.zoom):
        framing = framing._replace(view=_whole_drawing(upright, framing))
    frame, cargo = frame_for(upright, upright.size, framing)
    if not view.is_drawing or cargo is not Cargo.PHOTO:
        with suppress(Unsupported):
            figure = figure_from(root, _unturned(frame.part, view.turn or 0), _MOST_PATH_DATA)
            picture = Picture(figure, figure.bounds[2], figure.bounds[3], cargo, frame.share)
            return Prepared(picture.turned(view.turn), view=framing.view)
    # A little over, since trimming to whole pixels loses one or two.
    side = math.ceil(1.02 * _SURVEY_PIXELS * framing.dpi / frame.dpi(upright.width))
    side = max(side, 2 * _SURVEY_PIXELS) if view.is_drawing else side
    if side > _SURVEY_PIXELS:
        with suppress(DeckError):  # the survey serves, if a finer one takes too long
            image = render(root, min(side, _MOST_PIXELS), _FINER_SECONDS)
    photo = Decoded(image, image.size)
    return prepared(*looked_at(photo, framing) if view.is_drawing else (photo, framing))


def _whole_drawing(image: Image.Image, framing: Framing) -> View:
    whole = replace(framing.view, fit=Fit.WHOLE)
    box = image.convert("L").point(lambda level: level < _WHITISH).getbbox()
    if box is None or is_cut_out(image):
        return whole
    (left, top, right, bottom), window = box, framing.room.window
    closest = base_scale((right - left, bottom - top), window, Fit.WHOLE)
    zoom = _FILLED * closest / base_scale(image.size, window, Fit.WHOLE)
    if zoom < _LEAST_ZOOM:
        return whole
    focus = (
        round(50 * (left + right) / image.width, 1),
        round(50 * (top + bottom) / image.height, 1),
    )
    return replace(whole, focus=focus, zoom=round(min(zoom, limits.ZOOM[1]), 1))


def _unturned(part: Bounds, turn: int) -> Bounds:
    left, top, right, bottom = part
    return _unturned((top, 1 - right, bottom, 1 - left), turn - 90) if turn else part
