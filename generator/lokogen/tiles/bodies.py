"""A wagon's body, which suits its load: what is behind the pictures, and what is before them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lokogen.deck.inks import WHITE, mix
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Picture
from lokogen.graphics.shapes import circles, line, path, rect
from lokogen.tiles.load_layout import SHELF, draw_afloat, draw_picture, stow
from lokogen.tiles.look import Livery
from lokogen.tiles.measures import BODY, DARK_WOOD, LOAD, WOOD
from lokogen.tiles.patterns import paint

Part = Callable[[Pen, Livery], None]

_TANK = Box(11, 10, 78, 52)


def _nothing(pen: Pen, livery: Livery) -> None:
    """Some bodies have no part behind their load."""


def _rim(pen: Pen, livery: Livery) -> None:
    pen.fill(rect(BODY.x - 1.4, BODY.y - 0.4, BODY.width + 2.8, 3, 1.5), livery.trim)


def _plain_side(pen: Pen, livery: Livery) -> None:
    paint(pen, BODY.shape(3.5), livery)
    _rim(pen, livery)


def _fence(pen: Pen, livery: Livery) -> None:
    wood = mix(WOOD, WHITE, 0.35)
    pen.fill(rect(10, 46.5, 80, 2.8, 1) + rect(10, 52, 80, 2.8, 1), wood)
    pen.fill("".join(rect(x, 43.5, 3.2, 16, 1.4) for x in (9.4, 35.4, 61.4, 87.4)), WOOD)
    hay = path("M-6 59 L-5 53.6 L-2.6 56 L-1 52 L1 55.6 L4 52.8 L4 56 L7 55 L6 59 Z")
    for x in (19, 31, 44, 56, 68, 80):
        with pen.moved(x, 0):
            pen.fill(hay, "#f0c75e")


def _planked_side(pen: Pen, livery: Livery) -> None:
    paint(pen, BODY.shape(2), livery)
    if not livery.outlined:
        seams = line((10, 66), (90, 66)) + line((10, 72.2), (90, 72.2))
        pen.stroke(seams, mix(livery.ink, livery.trim, 0.35), 0.45)
    pen.fill(
        rect(BODY.x, BODY.y, 2.4, BODY.height, 1) + rect(88.6, BODY.y, 2.4, BODY.height, 1),
        livery.trim,
    )
    _rim(pen, livery)


def _hopper_side(pen: Pen, livery: Livery) -> None:
    paint(pen, path("M8 58 H92 L89.4 75 Q88.8 78.5 85 78.5 H15 Q11.2 78.5 10.6 75 Z"), livery)
    pen.fill(rect(6.6, 56.6, 86.8, 3.8, 1.9), livery.trim)
    pen.fill(circles(*((x, 58.5, 0.7) for x in range(36, 92, 6))), livery.shine)


def _stakes(pen: Pen, livery: Livery) -> None:
    for x in (7.6, 90):
        pen.fill(rect(x, 45, 2.4, 14, 1), livery.trim)
        pen.fill(circles((x + 1.2, 44.6, 1.9)), livery.trim)


def _flat_bed(pen: Pen, livery: Livery) -> None:
    paint(pen, BODY.shape(2), livery)
    pen.fill(rect(7, 57.2, 86, 3.2, 1.2), WOOD)
    pen.stroke("".join(line((x, 57.7), (x, 59.9)) for x in range(15, 90, 10)), DARK_WOOD, 0.4)


def _awning(pen: Pen, livery: Livery) -> None:
    pen.fill(rect(9.6, 12, 1.8, 48) + rect(88.6, 12, 1.8, 48), livery.trim)
    stripe = 86 / 9
    for index in range(9):
        with pen.moved(7 + index * stripe, 0):
            flap = path(f"M0 10 H{stripe} V12.4 C{stripe} 17.4 0 17.4 0 12.4 Z")
            pen.fill(flap, WHITE if index % 2 else livery.ink)
            if livery.outlined or index % 2:
                pen.stroke(flap, livery.trim if livery.outlined else livery.shine, 0.3)
    pen.fill(path("M7 10.6 Q8 7.2 14 7.2 H86 Q92 7.2 93 10.6 Z"), livery.trim)


def _tank(pen: Pen, livery: Livery) -> None:
    pen.fill(_TANK.shape(5), WHITE)
    waves = "".join(f" Q{x + 6.5} 19.4 {x + 13} 15" for x in range(11, 89, 13))
    pen.fill(path(f"M11 15{waves} V60 H11 Z"), "#d3eefb")
    pen.stroke(
        circles((17, 27, 1.6), (20, 22, 1), (83, 44, 1.5), (85, 38, 1), (82, 24, 1.2)), WHITE, 0.6
    )
    pen.stroke(_TANK.shape(5), livery.trim, 1.6)


def _drawing_paper(pen: Pen, livery: Livery) -> None:
    paper = rect(11, 10, 78, 52, 4)
    pen.fill(paper, WHITE)
    pen.stroke(paper, mix(livery.trim, WHITE, 0.4), 0.5, dash=(1.6, 1.8))


def _whiteboard(pen: Pen, livery: Livery) -> None:
    pen.fill(rect(9.6, 7.6, 80.8, 52, 4.4), WOOD)
    pen.fill(rect(11.8, 9.8, 76.4, 50, 2.6), WHITE)


def _clock_stand(pen: Pen, livery: Livery) -> None:
    _stakes(pen, livery)
    pen.fill(path("M33 58 L40 44 H64 L71 58 Z"), DARK_WOOD)


def _centred(pen: Pen, pictures: Sequence[Picture], hold: Box) -> None:
    draw_picture(pen, pictures[0], hold)


def _standing(pen: Pen, pictures: Sequence[Picture], hold: Box) -> None:
    stowage = stow(pictures, hold)
    if stowage.shelves:
        left, right, top = hold.x - 0.4, hold.right + 0.4, min(stowage.shelves)
        pen.fill("".join(rect(left, y, right - left, SHELF) for y in stowage.shelves), WOOD)
        posts = (rect(x, top - 2, 1.8, BODY.y - top + 3, 0.8) for x in (left, right - 1.8))
        pen.fill("".join(posts), DARK_WOOD)
    for picture, box in stowage.spots:
        draw_picture(pen, picture, box)


def _only(cargo: Cargo) -> Callable[[Sequence[Picture]], bool]:
    return lambda pictures: all(picture.cargo is cargo for picture in pictures)


class Body(NamedTuple):
    carries: Callable[[Sequence[Picture]], bool]
    behind: Part
    before: Part
    hold: Box = LOAD
    load: Callable[[Pen, Sequence[Picture], Box], None] = _standing  # draws them in the hold


# A wagon gets the first that carries its pictures. Photos have a carriage instead.
BODIES = (
    Body(lambda pictures: not pictures, _drawing_paper, _plain_side),
    Body(_only(Cargo.TEXT), _whiteboard, _plain_side, Box(14.5, 12.8, 71, 39), _centred),
    Body(_only(Cargo.SIGN), _whiteboard, _plain_side, Box(14, 11.6, 72, 43.4), _centred),
    Body(_only(Cargo.DIAL), _clock_stand, _flat_bed, Box(26, 5.6, 52, 52), _centred),
    Body(_only(Cargo.ANIMAL), _fence, _planked_side),
    Body(_only(Cargo.FOOD), _nothing, _hopper_side),
    Body(_only(Cargo.PERSON), _awning, _plain_side, Box(12.5, 16.5, 75, 42)),
    Body(_only(Cargo.SWIMMER), _tank, _plain_side, Box(15, 17, 70, 37.5), draw_afloat),
    Body(lambda pictures: True, _stakes, _flat_bed, Box(11, 8.5, 78, 49)),
)


_ANY_ON_A_BOARD = Body(lambda pictures: True, _whiteboard, _plain_side, BODIES[1].hold, draw_afloat)


def body_for_all(pictures: Sequence[Picture]) -> Body:
    """Picks one body for every wagon of a train that carries these pictures."""
    if all(picture.is_painted for picture in pictures) and pictures:
        return BODIES[-1]
    return (
        _ANY_ON_A_BOARD if len({picture.cargo for picture in pictures}) > 1 else body_for(pictures)
    )


def body_for(pictures: Sequence[Picture]) -> Body:
    return next(body for body in BODIES if body.carries(pictures))
