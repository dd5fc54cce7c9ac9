"""How to show a picture whose deck does not say."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from lokogen.deck.model import Fit, View
from lokogen.photos.faces import SURE, turned, upright_faces
from lokogen.photos.framing import Framing, turned_size
from lokogen.photos.people import main_faces, view_of
from lokogen.photos.subject import subject_focus

_SURVEY_PIXELS = 480
_WHITISH = 225


def chosen_view(
    photo: Callable[[int], Image.Image], size: tuple[int, int], framing: Framing
) -> View:
    """What the deck says, with the rest filled in. `photo` gives it at a size, in RGB."""
    from lokogen.drawings.recognition import Sort, sort_of

    asked, survey = framing.view, photo(_SURVEY_PIXELS)
    sort = sort_of(survey) if asked.fit is None and asked.zoom is None else Sort.PHOTO
    # A sheet of paper is not turned for the sake of a drawn face.
    turn, faces = upright_faces(photo, asked.turn if sort is Sort.PHOTO else asked.turn or 0)
    if sort is not Sort.PHOTO and all(face.score < SURE for face in faces):
        on_paper = sort is Sort.DRAWING or _has_white_backdrop(survey)
        return replace(asked, fit=Fit.CUTOUT if on_paper else Fit.WHOLE)
    asked, size = replace(asked, turn=turn or asked.turn), turned_size(size, turn)
    if not faces:
        return replace(asked, focus=subject_focus(turned(survey, turn), framing.in_window(size)))
    view = view_of(main_faces(faces), size, framing.room, asked.zoom)
    if view.fit and asked.fit is Fit.CROP:
        view = view_of(main_faces(faces), size, framing.room, zoom=1)
    return replace(view, turn=asked.turn, fit=asked.fit or view.fit)


def _has_white_backdrop(image: Image.Image) -> bool:
    return min(image.crop((0, 0, 1, 1)).tobytes()) >= _WHITISH
