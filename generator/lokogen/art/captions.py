"""Where a tile's caption and label go, and how large they can be."""

from dataclasses import dataclass
from functools import lru_cache

from lokogen.art.look import Look
from lokogen.deck.model import Kind
from lokogen.drawing.box import Box
from lokogen.drawing.typeface import Lettering

SMALLEST_POINTS = 7.0
EASY_POINTS = 7.5

ROUNDEL = Box(8.6, 57.4, 24, 24)
NAME_PLATE = Box(13, 57.4, 74, 17.6)  # for a label too long for the roundel
SIDE = Box(34.5, 60.6, 53.5, 15.2)
BOARD = Box(34.5, 58.5, 55, 27.5)  # hung over the wheel, when the side is too small
_UNDER_PLATE = Box(12, 68.8, 76, 6.8)
_BOARD_UNDER_PLATE = Box(12, 70.6, 76, 16)
STEAM = Box(27, 7, 60, 13.6)
SIGN = Box(15, 71.6, 70, 15.6)

_LARGEST = 10.0
_ENOUGH = 7.2  # a caption shrinks to this on one line before it wraps


@dataclass(frozen=True)
class Inscription:
    lettering: Lettering
    box: Box
    points: float  # its size on paper
    on_board: bool = False

    @property
    def fits(self) -> bool:
        return self.points >= SMALLEST_POINTS


@lru_cache(maxsize=1024)
def label_on(label: str, captioned: bool, look: Look) -> Inscription:
    """In the roundel if it fits there, or else on a plate along the wagon."""
    width = look.typeface.width(label) or 1
    size = min(21.0, 19.5 / (width**2 + 0.42) ** 0.5)  # its diagonal is the roundel's diameter
    box = ROUNDEL
    if size < max(9.5, SMALLEST_POINTS / look.unit_points):
        box = Box(NAME_PLATE.x, NAME_PLATE.y, NAME_PLATE.width, 11.6) if captioned else NAME_PLATE
        size = min(box.height * 0.74, (box.width - 6) / width)
    lettering = Lettering((" ".join(label.splitlines()),), size)
    return Inscription(lettering, box, size * look.unit_points)


@lru_cache(maxsize=1024)
def caption_on(kind: Kind, caption: str, label: str, look: Look) -> Inscription:
    """The caption in the first place where it is easy to read, or else where it is largest."""
    if kind is not Kind.WAGON:
        boxes = [STEAM if kind is Kind.LOCOMOTIVE else SIGN]
    elif label_on(label, True, look).box == ROUNDEL:
        boxes = [SIDE, BOARD]
    else:
        boxes = [_UNDER_PLATE, _BOARD_UNDER_PLATE]
    easy = EASY_POINTS / look.unit_points * 1.001
    tried: list[Inscription] = []
    for box in boxes:
        lettering = look.typeface.fit(
            caption,
            box.width,
            box.height,
            max(_LARGEST, easy),
            enough=max(_ENOUGH, easy),
            leading=1.05,
        )
        tried.append(Inscription(lettering, box, lettering.size * look.unit_points, bool(tried)))
        if tried[-1].points >= EASY_POINTS:
            break
    return max(tried, key=lambda inscription: inscription.points)
