"""Where a wagon's pictures stand."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lokogen.graphics.box import Box
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Picture
from lokogen.tiles.rooms import panes

SHELF = 1.5  # its thickness
_GAP = 0.06  # between neighbours, as a share of their size


class Stowage(NamedTuple):
    spots: tuple[tuple[Picture, Box], ...]  # from back to front
    shelves: tuple[float, ...] = ()  # the top of each


def draw_picture(pen: Pen, picture: Picture, box: Box) -> None:
    box = box.holding(picture.width, picture.height)
    pen.place(picture.figure, box.x, box.y, box.width / picture.width)


def has_photo(pictures: Sequence[Picture]) -> bool:
    return any(picture.cargo is Cargo.PHOTO for picture in pictures)


def draw_afloat(pen: Pen, pictures: Sequence[Picture], hold: Box) -> None:
    spots = stow(pictures, hold).spots
    lift = (min(box.y for _, box in spots) - hold.y) / 2
    for picture, box in spots:
        draw_picture(pen, picture, box.moved(0, -lift))


def stow(pictures: Sequence[Picture], hold: Box) -> Stowage:
    """Stand the pictures on the floor of the hold, or on shelves, as large as they can be."""
    if 1 < len(pictures) <= 5 and all(p.cargo is Cargo.ANIMAL for p in pictures):
        tall = [p for p in pictures if p.width < 0.9 * p.height]
        low = [p for p in pictures if p not in tall]
        if tall and len(low) > 1:
            return _herd(tall, low, hold)
        if len(pictures) == 2:
            # Animals face left, so each covers only the tail of the one before it.
            return Stowage(tuple(_row(pictures, _scale(pictures, hold, -0.12), hold, -0.12)))
    options = (_shelved(pictures, hold, rows) for rows in range(1, min(len(pictures), 4) + 1))
    # A shelf is worth having only where it makes the pictures clearly larger.
    return max(options, key=lambda s: s.spots[0][1].width * 0.9 ** len(s.shelves))


def _herd(tall: Sequence[Picture], low: Sequence[Picture], hold: Box) -> Stowage:
    """Tall animals look over the backs of the others."""
    front = Box(hold.x, hold.bottom - hold.height * 0.6, hold.width, hold.height * 0.6)
    return Stowage(
        (
            *_row(tall, _scale(tall, hold, -0.24), hold, -0.24),
            *_row(low, _scale(low, front, _GAP), front, _GAP),
        )
    )


def _shelved(pictures: Sequence[Picture], hold: Box, count: int) -> Stowage:
    cuts = [len(pictures) * i // count for i in range(count + 1)]  # the longer rows go below
    rows = [pictures[cuts[i] : cuts[i + 1]] for i in range(count)]
    between = SHELF + 0.8
    if count > 1:
        hold = Box(hold.x + 2, hold.y, hold.width - 4, hold.height)
    deck = Box(hold.x, hold.y, hold.width, (hold.height - between * (count - 1)) / count)
    scale = min(_scale(row, deck, _GAP) for row in rows)
    spots: list[tuple[Picture, Box]] = []
    shelves = []
    floor = hold.bottom
    for row in reversed(rows):
        shelves.append(floor)
        spots += _row(row, scale, deck.moved(0, floor - deck.bottom), _GAP)
        floor -= scale * max(_size(picture)[1] for picture in row) + between
    return Stowage(tuple(spots), tuple(shelves[1:]))


def _size(picture: Picture) -> tuple[float, float]:
    """Scales the sides to an area of 1, so that a long picture and a tall one weigh the same."""
    width = math.sqrt(picture.width / picture.height)
    return width, 1 / width


def _length(row: Sequence[Picture], gap: float) -> float:
    widths = [_size(picture)[0] for picture in row]
    return sum(widths) + gap * min(widths) * (len(row) - 1)


def _scale(row: Sequence[Picture], hold: Box, gap: float) -> float:
    return min(hold.width / _length(row, gap), hold.height / max(_size(p)[1] for p in row))


def _row(row: Sequence[Picture], scale: float, hold: Box, gap: float) -> list[tuple[Picture, Box]]:
    narrowest = min(_size(picture)[0] for picture in row)
    # Spread into whatever room is left, so that nothing overlaps without need.
    spare = hold.width / scale - _length(row, gap)
    gap = min(max(gap, 0.14), gap + spare / narrowest / len(row))
    x = hold.centre_x - scale * _length(row, gap) / 2
    spots = []
    for picture in row:
        width, height = (scale * side for side in _size(picture))
        spots.append((picture, Box(x, hold.bottom - height, width, height)))
        x += width + scale * gap * narrowest
    return spots


def glazed(pictures: Sequence[Picture], window: Box) -> Box:
    """The window, made to fit a lone photo that has another shape."""
    if len(pictures) == 1 and has_photo(pictures):
        (photo,) = pictures
        return window.hanging(photo.share).holding(photo.width, photo.height)
    return window


def draw_in_window(pen: Pen, pictures: Sequence[Picture], window: Box, radius: float) -> None:
    """Photos fill their panes; cut-outs stand on the sill."""
    with pen.clipped(window.shape(radius)):
        for picture, pane in zip(pictures, panes(window, len(pictures)), strict=True):
            if picture.cargo is not Cargo.PHOTO:
                inside = pane.grown(-1).holding(picture.width, picture.height)
                pane = inside.moved(0, pane.bottom - inside.bottom if picture.is_painted else 0)
            draw_picture(pen, picture, pane)
