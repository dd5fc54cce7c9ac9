"""How to show a picture that has to be looked at first."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from PIL import Image

from lokogen.deck.model import Fit, View
from lokogen.pictures.cutout.whitening import may_be_paper, whitened
from lokogen.pictures.photos.faces import SURE, Face, turned, upright_faces
from lokogen.pictures.photos.framing import WHOLE, Framing, sheet_part, turned_size
from lokogen.pictures.photos.people import main_faces, view_of
from lokogen.pictures.photos.subject import subject_beside, subject_focus

SHEET_PIXELS = 1400  # along a sheet of paper, for finding the drawing on it
_SURVEY_PIXELS = 480
# Scores of a face on paper, or before a wall. A drawn one gets the first more often than a pet's.
_MAY_BE_REAL, _NEVER_DRAWN = 0.9, 0.93


def chosen(
    photo: Callable[[int], Image.Image], size: tuple[int, int], framing: Framing
) -> tuple[View, Image.Image | None]:
    """Returns the deck's view with the rest filled in, and for a drawing, what is to be printed.

    `photo` gives it at a size, in RGB. A drawing may get a plainer `fit` than was asked for.
    """
    if framing.view.fit is Fit.PAPER:
        return _on_paper(photo, framing.view)
    asked, survey = framing.view, photo(_SURVEY_PIXELS)
    turn, faces = upright_faces(photo, asked.turn)
    score = max((face.score for face in faces), default=0)
    if asked.is_drawing or (asked.fit is None and asked.zoom is None):
        on_paper = score < _NEVER_DRAWN and may_be_paper(survey)
        is_portrait = score >= (_MAY_BE_REAL if on_paper else SURE)
        if on_paper or (asked.is_drawing and not is_portrait):
            drawing = whitened(photo(SHEET_PIXELS), asked.fit)
            unframed = replace(asked, focus=None, zoom=None)
            if drawing and (drawing.is_in_strokes or not is_portrait):
                return replace(unframed, fit=drawing.fit), drawing.image
            if not is_portrait:
                return replace(unframed, fit=Fit.WHOLE), None
        asked = View(turn=asked.turn, page=asked.page)
    framing = framing._replace(view=replace(asked, turn=turn or asked.turn))
    return _framed(turned(survey, turn), faces, turned_size(size, turn), framing), None


def _on_paper(photo: Callable[[int], Image.Image], asked: View) -> tuple[View, Image.Image | None]:
    """Whitens what is in the frame, unless someone is there who could be taken for the table."""
    part = sheet_part(asked)

    def framed(side: int) -> Image.Image:
        image = turned(photo(side), asked.turn)
        left, top, right, bottom = (n * image.size[at % 2] for at, n in enumerate(part))
        image = image.crop((int(left), int(top), ceil(right), ceil(bottom)))
        return turned(image, -asked.turn if asked.turn else None)

    score = max((face.score for face in upright_faces(framed, asked.turn)[1]), default=0)
    is_portrait = score >= _MAY_BE_REAL or (
        score >= SURE and not may_be_paper(framed(_SURVEY_PIXELS))
    )
    drawing = None if is_portrait else whitened(framed(SHEET_PIXELS), Fit.PAPER)
    if part != WHOLE:
        return asked, drawing.image if drawing else framed(SHEET_PIXELS)
    unframed = replace(asked, focus=None, zoom=None)
    return (unframed, drawing.image) if drawing else (replace(unframed, fit=Fit.WHOLE), None)


def _framed(
    survey: Image.Image, faces: list[Face], size: tuple[int, int], framing: Framing
) -> View:
    if not faces:
        return replace(framing.view, focus=subject_focus(survey, framing.in_window(size)))
    beside = None if framing.room.close_up else subject_beside(survey, faces)
    return view_of(main_faces(faces), size, framing, beside)
