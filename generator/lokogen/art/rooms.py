"""How much room a tile has for each of its pictures."""

import math

from lokogen.art.measures import CAB_PHOTO, CAB_WINDOW, LOAD, bonus_window, window_for
from lokogen.deck.model import Entry, Kind
from lokogen.drawing.box import Box
from lokogen.drawing.picture import Room

_PANE_GAP = 1.2


def panes(window: Box, count: int) -> list[Box]:
    """A window divided for that many pictures, each pane as near a square as may be."""

    def pane(rows: int) -> tuple[float, float]:
        columns = math.ceil(count / rows)
        return (
            (window.width - _PANE_GAP * (columns - 1)) / columns,
            (window.height - _PANE_GAP * (rows - 1)) / rows,
        )

    rows = max(range(1, count + 1), key=lambda rows: min(pane(rows)))
    width, height = pane(rows)
    boxes = []
    for row in range(rows):
        length = count * (row + 1) // rows - count * row // rows
        left = window.centre_x - (length * (width + _PANE_GAP) - _PANE_GAP) / 2
        top = window.y + row * (height + _PANE_GAP)
        boxes += [Box(left + i * (width + _PANE_GAP), top, width, height) for i in range(length)]
    return boxes


def room_for(entry: Entry, unit_mm: float) -> Room:
    captioned = bool(entry.caption or entry.second_caption)
    window, standing = {
        Kind.LOCOMOTIVE: (CAB_PHOTO, CAB_WINDOW),
        Kind.WAGON: (window_for(captioned), LOAD),
        Kind.BONUS: (bonus_window(captioned), bonus_window(captioned)),
    }[entry.kind]
    pane = panes(window, max(1, len(entry.pictures) * entry.count))[0]
    return Room(
        window=(pane.width * unit_mm, pane.height * unit_mm),
        standing=(standing.width * unit_mm, standing.height * unit_mm),
        close_up=entry.kind is Kind.LOCOMOTIVE,
    )
