"""Where a tile's caption and label go, and how large they can be."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lokogen.art.look import Look
from lokogen.art.stowing import has_photo
from lokogen.deck.model import Kind
from lokogen.drawing.box import Box
from lokogen.drawing.picture import Picture
from lokogen.drawing.typeface import Lettering

SMALLEST_POINTS = 7.0
EASY_POINTS = 7.5


@dataclass(frozen=True)
class Signage:
    """Where a wagon has room for words."""

    roundel: Box
    side: Box
    board: Box  # hung over the wheel, when the side is too small
    plate: Box  # for a label too long for the roundel

    @property
    def under_plate(self) -> list[Box]:
        return [Box(12, self.plate.y + 11.4, 76, 6.8), Box(12, self.plate.y + 13.2, 76, 16)]


ON_WAGON = Signage(
    Box(7, 53.6, 24, 24),
    Box(33, 60.6, 55, 14.6),
    Box(33, 58.5, 56.5, 27.5),
    Box(13, 57.4, 74, 17.6),
)
ON_CARRIAGE = Signage(
    Box(6, 54.4, 24, 24), Box(32, 64.9, 59, 12.8), Box(32, 62.4, 59, 27.5), Box(13, 60.6, 74, 17.6)
)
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
    is_round: bool = False

    @property
    def fits(self) -> bool:
        return self.points >= SMALLEST_POINTS


def signage_for(pictures: Sequence[Picture]) -> Signage:
    return ON_CARRIAGE if has_photo(pictures) else ON_WAGON


@lru_cache(maxsize=1024)
def label_on(label: str, captioned: bool, look: Look, signage: Signage) -> Inscription:
    """In the roundel if it fits there, or else on a plate along the wagon."""
    width = look.typeface.width(label) or 1
    size = min(21.0, 19.5 / (width**2 + 0.42) ** 0.5)  # its diagonal is the roundel's diameter
    box, plate = signage.roundel, signage.plate
    if size < max(9.5, SMALLEST_POINTS / look.unit_points):
        box = Box(plate.x, plate.y, plate.width, 11.6) if captioned else plate
        size = min(box.height * 0.74, (box.width - 6) / width)
    lettering = Lettering((" ".join(label.splitlines()),), size)
    return Inscription(lettering, box, size * look.unit_points, is_round=box is signage.roundel)


@lru_cache(maxsize=1024)
def caption_on(
    kind: Kind, caption: str, label: str, look: Look, signage: Signage = ON_WAGON
) -> Inscription:
    """The caption in the first place where it is easy to read, or else where it is largest."""
    if kind is not Kind.WAGON:
        boxes = [STEAM if kind is Kind.LOCOMOTIVE else SIGN]
    elif label_on(label, True, look, signage).is_round:
        boxes = [signage.side, signage.board]
    else:
        boxes = signage.under_plate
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
