"""A deck that is yet to be written, and its text."""

from dataclasses import dataclass
from typing import NamedTuple

from lokogen.deck.palette import DEFAULT_COLOURS
from lokogen.editing.quoting import one_line, scalar
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.problems import Problem

BLANK = "blank"


@dataclass(frozen=True)
class Wagon:
    picture: str
    caption: str | None = None  # None: the picture's name
    label: str | None = None
    count: int = 1
    origin: Phrase | str = ""  # for messages: `row 4`, or a photo's name
    is_optional: bool = False  # whether to leave it out, or else blank, if the picture is no good
    remark: str = ""  # a comment above it


@dataclass(frozen=True)
class Draft:
    language: str
    wagons: tuple[Wagon, ...]
    first_number: int = 1
    notes: tuple[Phrase, ...] = ()  # how the source was understood
    warnings: tuple[Problem, ...] = ()  # where the deck is not what the source asked for


class Line(NamedTuple):
    text: str
    wagon: int | None = None  # the position of the wagon that it describes
    key: str = ""


def starter(code: str) -> Draft:
    return Draft(code, tuple(Wagon(word) for word in Language(code).find("starter.wagons")))


def lines_of(draft: Draft, title: str) -> list[Line]:
    """One key a line, so that a problem's line tells which value it is about."""
    say = Language(draft.language).say
    colours = (say(f"colours.{key}.name") for key in DEFAULT_COLOURS)
    above = [
        f"# {say('starter.comments.top')}",
        f"title: {scalar(title)}",
        f"language: {draft.language}",
        "",
        f"# {say('starter.comments.colours')}",
        f"colours: [{', '.join(map(scalar, colours))}]",
        "",
        f"# {say('starter.comments.wagons')}",
        "wagons:",
    ]
    below = [
        f"  # {say('starter.comments.example')}",
        f"  # - picture: {say('starter.example.picture')}",
        f"  #   caption: {say('starter.example.caption')}",
        "",
        f"# {say('starter.comments.print')}",
        "# print:",
        "#   paper: a4        # a4, letter, a3, legal, a5",
        "#   tile_size: 45    # mm",
        "#   backs: duplex    # duplex, duplex-short, separate, fold, none",
    ]
    wagons = (line for n in range(len(draft.wagons)) for line in _wagon_lines(draft, n))
    return [*map(Line, above), *wagons, *map(Line, below)]


def text_of(lines: list[Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


def _wagon_lines(draft: Draft, position: int) -> list[Line]:
    wagon = draft.wagons[position]
    values = {"picture": scalar(wagon.picture)}
    if wagon.caption is not None:
        values["caption"] = scalar(wagon.caption)
    if wagon.label:
        values["label"] = scalar(wagon.label)
    if wagon.count != 1:
        values["count"] = str(wagon.count)
    if position == 0 and draft.first_number != 1:
        values["number"] = str(draft.first_number)
    lines = [Line(f"  # {one_line(wagon.remark)}")] if wagon.remark else []
    for key, value in values.items():
        lines.append(Line(f"  {'-' if key == 'picture' else ' '} {key}: {value}", position, key))
    return lines
