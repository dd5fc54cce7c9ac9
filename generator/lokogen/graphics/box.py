"""A rectangle, with y running down."""

from collections.abc import Sequence
from typing import NamedTuple

from lokogen.graphics.shapes import Shape, rect

Bounds = tuple[float, float, float, float]  # least x, least y, most x, most y


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def hanging(self, share: float) -> "Box":
        """Shrinks the box to this share of each side, keeping the middle of its top."""
        width = self.width * share
        return Box(self.centre_x - width / 2, self.y, width, self.height * share)

    def scaled(self, across: float, down: float) -> "Box":
        return Box(self.x * across, self.y * down, self.width * across, self.height * down)

    def holding(self, width: float, height: float) -> "Box":
        """The largest box of those proportions that fits in the middle of this one."""
        scale = min(self.width / width, self.height / height)
        width, height = width * scale, height * scale
        return Box(self.centre_x - width / 2, self.centre_y - height / 2, width, height)

    def shape(self, radius: float = 0) -> Shape:
        return rect(self.x, self.y, self.width, self.height, radius)


def enclosing(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
