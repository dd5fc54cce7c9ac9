"""What the art needs to know of a picture, wherever it came from."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple

from lokogen.deck.model import Entry, Shows, View
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.languages.problems import Problem

Progress = Callable[[int, int], None]  # is told the work done, and the work in all


class Cargo(StrEnum):
    """The sort of thing that a picture shows, which decides the wagon that carries it."""

    ANIMAL = "animal"
    SWIMMER = "swimmer"
    PERSON = "person"
    FOOD = "food"
    THING = "thing"
    PHOTO = "photo"  # an opaque rectangle, which rides behind a window
    TEXT = "text"  # lettering, which needs a board behind it
    SIGN = "sign"  # a flat card
    DIAL = "dial"


class Picture(NamedTuple):
    """`figure` fills the box from (0, 0) to (width, height), y down, with no empty rim."""

    figure: Figure
    width: float
    height: float
    cargo: Cargo
    share: float = 1  # of its window's sides, for a photo that keeps clear of the number

    @property
    def is_painted(self) -> bool:
        """A painted picture may have light and shade, unlike lettering or a diagram."""
        return self.cargo not in (Cargo.TEXT, Cargo.SIGN, Cargo.DIAL)

    def turned(self, turn: int | None) -> "Picture":
        """`turn` is in degrees clockwise, and a multiple of 90."""
        if not turn:
            return self
        width, height = (self.width, self.height) if turn == 180 else (self.height, self.width)
        matrix = {90: f"0 1 -1 0 {width} 0", 180: f"-1 0 0 -1 {width} {height}"}
        steps = f"{matrix.get(turn, f'0 -1 1 0 0 {height}')} cm", self.figure
        figure = Figure(steps, (0, 0, width, height))
        return Picture(figure, width, height, self.cargo, self.share)


class Prepared(NamedTuple):
    picture: Picture
    dpi: float | None = None  # that the file has pixels for; None for vectors
    view: View = View()  # as the deck gave it, or as it was chosen
    digest: str = ""  # of the file, which is the same for a copy of it
    warnings: tuple[Problem, ...] = ()  # with neither a place nor the file's name yet


class Load(NamedTuple):
    """A load is all that one entry's tile carries. With no pictures, it is a blank."""

    pictures: tuple[Picture, ...]  # with `count` applied
    name: str = ""  # the default caption, in the deck's language
    sources: tuple[str, ...] = ()  # for each picture, its library id or its path as typed
    view: View | None = None  # of a load that is one picture file
    second_name: str = ""  # the default caption in the deck's second language


class Room(NamedTuple):
    """The space in millimetres that one of an entry's pictures gets on the printed tile."""

    window: tuple[float, float]  # a photo is cropped to this shape
    standing: tuple[float, float]  # a cut-out fits inside this
    windows: tuple[tuple[float, float], ...]  # the window without a caption, then with one
    covered: tuple[Box, ...] = ()  # by the number and the symbol, which have round ends
    close_up: bool = False  # whether a head is to fill the window


class Loads(NamedTuple):
    """A deck's pictures. An entry with a picture that could not be read is left out."""

    by_entry: Mapping[Entry, Load]
    shows: Shows
    problems: tuple[Problem, ...]
