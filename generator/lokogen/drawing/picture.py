"""What the art needs to know of a picture, wherever it came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from lokogen.deck.model import Entry, Shows
from lokogen.drawing.figure import Figure
from lokogen.problems import Problem

Progress = Callable[[int, int], None]  # is told the work done, and the work in all


class Cargo(StrEnum):
    """The sort of thing that a picture shows, which decides the wagon that carries it."""

    ANIMAL = "animal"
    SWIMMER = "swimmer"
    PERSON = "person"
    FOOD = "food"
    THING = "thing"
    PHOTO = "photo"  # an opaque rectangle, which rides behind a window


@dataclass(frozen=True)
class Picture:
    """`figure` fills the box from (0, 0) to (width, height), y down, with no empty rim."""

    figure: Figure
    width: float
    height: float
    cargo: Cargo


@dataclass(frozen=True)
class Prepared:
    """A picture made from a file."""

    picture: Picture
    dpi: float | None = None  # that the file has pixels for; None for a drawing


@dataclass(frozen=True)
class Load:
    """All that one entry's tile carries. No pictures means a blank."""

    pictures: tuple[Picture, ...]  # with `count` applied
    name: str = ""  # the default caption, in the deck's language
    sources: tuple[str, ...] = ()  # for each picture, its library id or its path as typed


@dataclass(frozen=True)
class Room:
    """The space in millimetres that one of an entry's pictures gets on the printed tile."""

    window: tuple[float, float]  # a photo is cropped to this shape
    standing: tuple[float, float]  # a cut-out fits inside this


@dataclass(frozen=True)
class Loads:
    """A deck's pictures. An entry with a picture that could not be read is left out."""

    by_entry: Mapping[Entry, Load]
    shows: Shows
    problems: tuple[Problem, ...]
