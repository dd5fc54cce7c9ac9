"""The measures of a tray and its lid, in millimetres."""

import math
from dataclasses import dataclass

from lokogen.deck import limits
from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Length
from lokogen.deck.printing import CARD_THICKNESS, PrintSettings
from lokogen.graphics.box import Box

THICKNESS = Key(
    "card_thickness", Length(limits.CARD_THICKNESS), "Of a finished tile.", default=CARD_THICKNESS
)
PLAY = 4.0  # round the stacks, for fingers and for crooked cuts
HEADROOM = 3.0  # above the stacks; the folded rules card lies on them
LID_PLAY = 2.0  # enough for a box of card up to 0.5 mm
FLAP = 10.0  # where the parts of a net that is split are glued together
HEADER = 10.0
_LEAST_DEPTH = 15.0
_HANDY_FLOOR = 95.0


@dataclass(frozen=True)
class Net:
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
    """Arranges the stacks so that the box takes the fewest sheets, and then so that it is handy."""

    def tray(across: int, along: int) -> Net:
        stack = math.ceil(tiles / (across * along)) * thickness
        width, length = (n * settings.tile_size + PLAY for n in (across, along))
        return Net(width, length, max(_LEAST_DEPTH, math.ceil(stack + HEADROOM)))

    def awkwardness(net: Net) -> tuple[bool, int, float]:
        is_tower = net.depth > min(net.width, net.length)
        unhandy = abs(net.width - _HANDY_FLOOR) + 1.1 * abs(net.length - _HANDY_FLOOR)
        return is_tower, len(parts(net.lid, printable(settings))), unhandy

    return min((tray(a, b) for a in range(1, 11) for b in range(1, 11)), key=awkwardness)
