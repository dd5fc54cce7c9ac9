"""How a deck is to be printed. Every length is in millimetres."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
    "legal": Paper("Legal", 215.9, 355.6),
    "a5": Paper("A5", 148, 210),
}
CARD_THICKNESS = 0.5  # of a finished tile, for sizing the box


class Backs(StrEnum):
    DUPLEX = "duplex"
    DUPLEX_SHORT = "duplex-short"
    SEPARATE = "separate"
    FOLD = "fold"
    NONE = "none"


class InkUse(StrEnum):
    FULL = "full"
    LOW = "low"
    GREY = "grey"
    OUTLINE = "outline"

    @property
    def has_colour(self) -> bool:
        return self in (InkUse.FULL, InkUse.LOW)


# The fields of `PrintSettings` that one source (flags, a deck, the saved printer) has a wish for.
PrintChoices = Mapping[str, Any]


@dataclass(frozen=True)
class PrintSettings:
    paper: Paper = PAPERS["a4"]
    tile_size: float = 45.0
    backs: Backs = Backs.DUPLEX
    back_offset: tuple[float, float] = (0.0, 0.0)  # right and down, seen from the back
    margin: float = 6.0
    bleed: float = 0.0
    ink: InkUse = InkUse.FULL
