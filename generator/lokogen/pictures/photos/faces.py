"""Where a photo's faces are. Nothing here can tell whose they are."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

from lokogen.graphics.box import Box

SURE = 0.88  # a score that only a human face gets; a pet's or a drawn one gets less
FAIRLY_SURE = 0.8
_LIKELY = 0.6
# Pixels along a photo's longer side.
_GLANCE, _LOOK, _STARE = 192, 480, 960
_SMALL, _SMALL_IF_UNSURE = 20, 40  # pixels; a face that has fewer is stared at


class Face(NamedTuple):
    box: Box  # from the hairline to the chin, in shares of the photo's width and height
    score: float


def _faces_in(image: Image.Image, side: int) -> list[Face]:
    """`image` is RGB, and is looked at with about `side` pixels along its longer side."""
    from lokogen.pictures.photos.yunet import detections

    scale = side / max(image.size)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    # The network misses a face that touches the edge of what it is shown.
    rim = 12  # no more, so that a phone's photo just fills the network's blocks of 32 rows
    canvas = Image.new("RGB", (size[0] + 2 * rim, size[1] + 2 * rim), "grey")
    canvas.paste(image.resize(size, Image.Resampling.BILINEAR), (rim, rim))
    return [
        Face(
            Box((x - rim) / size[0], (y - rim) / size[1], width / size[0], height / size[1]), score
        )
        for x, y, width, height, score in detections(canvas, str(side))
    ]


def upright_faces(photo: Callable[[int], Image.Image], turn: int | None) -> tuple[int, list[Face]]:
    """Returns the clockwise turn that the faces need, unless `turn` sets it, and the faces.

    `photo` gives it in RGB, with at most so many pixels either way.
    """
    turn, faces = _best_turn(partial(_look, photo), turn)
    return turn, [face for face in faces if face.score >= _LIKELY]


def _best_turn(look: Callable[[int, int], list[Face]], turn: int | None) -> tuple[int, list[Face]]:
    upright = look(_LOOK, turn or 0)
    if _best(upright) >= SURE:
        return turn or 0, upright
    # A face on its side gives at least a hint, so without one no other turn is tried.
    turns = (0, 90, 270, 180) if turn is None and upright else [turn or 0]
    # A glance is quicker, and also finds a face so close that it fills the photo.
    glances = {each: look(_GLANCE, each) for each in turns}
    upright = max(upright, glances.pop(turn or 0), key=_best)
    likeliest = max(glances, key=lambda each: _best(glances[each]), default=0)
    if likeliest and _best(glances[likeliest]) >= max(FAIRLY_SURE, _best(upright)):
        others = max(look(_LOOK, likeliest), glances[likeliest], key=_best)
        if _best(others) >= max(SURE, _best(upright) + 0.04):
            return likeliest, others
    return turn or 0, upright


def _look(photo: Callable[[int], Image.Image], side: int, turn: int) -> list[Face]:
    """Finds faces, and mere hints of a face too."""
    image = turned(photo(_LOOK).reduce(2) if side == _GLANCE else photo(side), turn)
    faces = _faces_in(image, side)
    likely = [face for face in faces if face.score >= _LIKELY]
    if side == _LOOK == max(image.size):
        # A distant face may be no more than a hint at this size.
        leads = [max(likely, key=lambda face: face.box.height)] if likely else faces
        if any(_is_small(face, image.height) for face in leads):
            closer = _look(photo, _STARE, turn)
            return closer if _best(closer) >= _LIKELY else faces
    return faces


def _is_small(face: Face, rows: int) -> bool:
    return face.box.height * rows < (_SMALL if face.score >= SURE else _SMALL_IF_UNSURE)


def turned(image: Image.Image, turn: int | None) -> Image.Image:
    return image.rotate(-turn, expand=True) if turn else image


def _best(faces: list[Face]) -> float:
    return max((face.score for face in faces), default=0)
