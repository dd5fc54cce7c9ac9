"""The measures of a tray and its lid, in millimetres."""

import math
from itertools import product
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Length
from lokogen.deck.printing import CARD_THICKNESS, PrintSettings
from lokogen.graphics.box import Box
from lokogen.outputs.booklet import booklet_paper

THICKNESS = Key(
    "card_thickness", Length(limits.CARD_THICKNESS), "Of a finished tile.", default=CARD_THICKNESS
)
PLAY = 4.0  # round the stacks, for fingers and for crooked cuts
HEADROOM = 3.0  # above the stacks; the rules lie on them
LID_PLAY = 2.0  # enough for a box of card up to 0.5 mm
FLAP = 10.0  # where the parts of a net that is split are glued together
HEADER = 10.0
MARK = 3.0  # the length of a mark beside the net, at each end of a fold
_DEPTHS = (15, 12, 10)  # the least is for a printer with wide margins
_BOOKLET_PLAY = 3.0
_HANDY_FLOOR = 95.0


class Net(NamedTuple):
    """A floor, a wall on each side, and a tab in each corner, with (0, 0) at the top left."""

    width: float
    length: float
    depth: float

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width + 2 * self.depth, self.length + 2 * self.depth)

    @property
    def floor(self) -> Box:
        return Box(self.depth, self.depth, self.width, self.length)

    @property
    def lid(self) -> "Net":
        return Net(self.width + LID_PLAY, self.length + LID_PLAY, self.depth)


def printable(settings: PrintSettings) -> Box:
    paper = Box(0, 0, settings.paper.width, settings.paper.height).grown(-settings.margin - 0.5)
    paper = paper.grown(-MARK)
    return Box(paper.x, paper.y + HEADER, paper.width, paper.height - HEADER)


def parts(net: Net, page: Box) -> list[Box]:
    """The pieces of the net, one to a sheet. Each leaves room for a flap where it is joined."""

    def spans(length: float, room: float) -> list[tuple[float, float]]:
        count = 1 if length <= room else math.ceil(length / max(1, room - FLAP))
        return [(length * index / count, length / count) for index in range(count)]

    return [
        Box(x, y, width, height)
        for y, height in spans(net.whole.height, page.height)
        for x, width in spans(net.whole.width, page.width)
    ]


def tray_for(tiles: int, thickness: float, settings: PrintSettings) -> Net:
    """Chooses the tray that takes the fewest sheets, and then one in which the booklet lies flat.

    Where no such tray fits the paper, the stacks are arranged so that the box is handy.
    """
    paper, page = booklet_paper(settings)[0], printable(settings)
    short, long = sorted((paper.width, paper.height))
    booklet = long / 2 + _BOOKLET_PLAY, short + _BOOKLET_PLAY

    def tray(across: int, along: int, floor: tuple[float, float], depth: float) -> Net:
        stack = math.ceil(tiles / (across * along)) * thickness
        width, length = (n * settings.tile_size + PLAY for n in (across, along))
        depth = max(depth, math.ceil(stack + HEADROOM))
        return Net(max(width, floor[0]), max(length, floor[1]), depth)

    def awkwardness(net: Net) -> tuple[bool, int, bool, bool, float, float]:
        is_tower = net.depth > min(net.width, net.length)
        is_small = net.width < booklet[0] or net.length < booklet[1]
        unhandy = abs(net.width - _HANDY_FLOOR) + 1.1 * abs(net.length - _HANDY_FLOOR)
        sheets, off_depth = len(parts(net.lid, page)), abs(net.depth - _DEPTHS[0])
        return is_tower, sheets, is_small, net.depth < _DEPTHS[0], unhandy, off_depth

    least = [((0.0, 0.0), _DEPTHS[0]), *((booklet, depth) for depth in _DEPTHS)]
    stacks = product(range(1, 11), range(1, 11), least)
    return min((tray(across, along, *size) for across, along, size in stacks), key=awkwardness)
