"""How to show a picture whose deck does not say."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from lokogen.deck.model import Fit, View
from lokogen.drawing.figure import Bounds
from lokogen.photos.faces import FAIRLY_SURE, SURE, Face, turned, upright_faces
from lokogen.photos.framing import Framing, before_turning, turned_size
from lokogen.photos.people import main_faces, view_of
from lokogen.photos.subject import subject_focus, view_holding

_SURVEY_PIXELS = 480
_WHITISH = 225


def chosen_view(
    photo: Callable[[int], Image.Image], size: tuple[int, int], framing: Framing
) -> View:
    """What the deck says, with the rest filled in. `photo` gives it at a size, in RGB."""
    from lokogen.drawings.recognition import Finding, Sort, recognise

    asked, survey = framing.view, photo(_SURVEY_PIXELS)
    turn, faces = upright_faces(photo, asked.turn)
    # A sheet of paper is not turned for the sake of a drawn face.
    is_portrait = turn == (asked.turn or 0) and any(face.score >= SURE for face in faces)
    is_photo = is_portrait or asked.fit is not None or asked.zoom is not None
    found = Finding(Sort.PHOTO) if is_photo else recognise(survey)
    if found.sort is not Sort.PHOTO:
        on_paper = found.sort is Sort.DRAWING or _has_white_backdrop(survey)
        return replace(asked, fit=Fit.CUTOUT if on_paper else Fit.WHOLE)
    asked, size = replace(asked, turn=turn or asked.turn), turned_size(size, turn)
    if found.figure:
        figure = before_turning(found.figure, -turn % 360)
        if all(_may_be_drawn(face, figure) for face in faces):
            return replace(view_holding(figure, size, framing.room.window), turn=asked.turn)
    if not faces:
        return replace(asked, focus=subject_focus(turned(survey, turn), framing.in_window(size)))
    view = view_of(main_faces(faces), size, framing.room, asked.zoom)
    if view.fit and asked.fit is Fit.CROP:
        view = view_of(main_faces(faces), size, framing.room, zoom=1)
    return replace(view, turn=asked.turn, fit=asked.fit or view.fit)


def _may_be_drawn(face: Face, figure: Bounds) -> bool:
    """A drawn head is large, whereas a person far off has a small and doubtful face."""
    is_large = face.box.height > 0.25 * (figure[3] - figure[1])
    return face.score < (SURE if is_large else FAIRLY_SURE)


def _has_white_backdrop(image: Image.Image) -> bool:
    return min(image.crop((0, 0, 1, 1)).tobytes()) >= _WHITISH
