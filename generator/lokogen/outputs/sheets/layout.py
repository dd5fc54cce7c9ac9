"""Where each tile or card goes on which page. Millimetres from the page's top left."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.printing import Backs, Paper, PrintSettings
from lokogen.graphics.box import Box

RIM = 5.0  # round the tiles: for guides on the front, and for the printer's drift on the back
_RIM_OPPOSITE_FOLD = 4.0  # holds ticks alone, and lets A4 take two columns of 45 mm
_SLIGHTLY_SMALLER = 0.85
_SLACK = 1e-6


class Spot(NamedTuple):
    page: int  # from 1
    box: Box  # the cut lines


class Placement(NamedTuple):
    front: Spot
    back: Spot | None


class _Field(NamedTuple):
    """A part of the page that fronts may fill."""

    box: Box
    mirrors_x: bool  # whether the sheet turns or folds about an upright line


@dataclass(frozen=True)
class Layout:
    """The grid is centred and the same on every sheet. Use it only if `per_sheet` is not 0."""

    settings: PrintSettings
    count: int
    spares: bool = True  # whether a row of the last sheet's empty places is printed too
    cell: tuple[float, float] | None = None  # the width and height of a place, if not a tile's

    @property
    def pitch(self) -> float:
        return self.settings.tile_size + 2 * self.settings.bleed

    @property
    def size(self) -> tuple[float, float]:
        return self.cell or (self.settings.tile_size, self.settings.tile_size)

    @property
    def _steps(self) -> tuple[float, float]:
        return self.size[0] + 2 * self.settings.bleed, self.size[1] + 2 * self.settings.bleed

    @cached_property
    def _field(self) -> _Field:
        return max(_fields(self.settings), key=lambda field: math.prod(self._fitting(field)))

    def _fitting(self, field: _Field) -> tuple[int, int]:
        across, down = field.box.width / self._steps[0], field.box.height / self._steps[1]
        return max(0, int(across + _SLACK)), max(0, int(down + _SLACK))

    @property
    def columns(self) -> int:
        return self._fitting(self._field)[0]

    @property
    def rows(self) -> int:
        return self._fitting(self._field)[1]

    @property
    def mirrors_x(self) -> bool:
        return self._field.mirrors_x

    @cached_property
    def per_sheet(self) -> int:
        return self.columns * self.rows

    @property
    def sheets(self) -> int:
        return math.ceil(self.count / self.per_sheet)

    @property
    def places(self) -> int:
        """This counts the spares, which fill the last row, or else one more if there is room."""
        return min((self.count // self.columns + 1) * self.columns, self.sheets * self.per_sheet)

    @cached_property
    def grid(self) -> Box:
        """This box holds all the places for fronts, with their bleed."""
        (across, down), field = self._steps, self._field.box
        width, height = self.columns * across, self.rows * down
        return Box(field.centre_x - width / 2, field.centre_y - height / 2, width, height)

    def pages_of(self, sheet: int) -> tuple[int, int | None]:
        """Gives the pages of a sheet's fronts and backs. Sheets count from 0."""
        match self.settings.backs:
            case Backs.DUPLEX | Backs.DUPLEX_SHORT:
                return 2 * sheet + 1, 2 * sheet + 2
            case Backs.SEPARATE:
                return sheet + 1, self.sheets + sheet + 1
            case Backs.FOLD:
                return sheet + 1, sheet + 1
        return sheet + 1, None

    def on_sheet(self, sheet: int) -> list[Placement]:
        end = min((sheet + 1) * self.per_sheet, self.places if self.spares else self.count)
        return [self.place(index) for index in range(sheet * self.per_sheet, end)]

    def place(self, index: int) -> Placement:
        settings, (across, down) = self.settings, self._steps
        sheet, position = divmod(index, self.per_sheet)
        row, column = divmod(position, self.columns)
        corner = Box(self.grid.x + settings.bleed, self.grid.y + settings.bleed, *self.size)
        front = corner.moved(column * across, row * down)
        front_page, back_page = self.pages_of(sheet)
        if back_page is None:
            return Placement(Spot(front_page, front), None)
        back = behind(front, settings.paper, self.mirrors_x)
        if settings.backs is not Backs.FOLD:  # one pass through the printer has no drift
            back = back.moved(*settings.back_offset)
        return Placement(Spot(front_page, front), Spot(back_page, back))


def behind(front: Box, paper: Paper, mirrors_x: bool) -> Box:
    """Places a back so that it lands behind its front once the sheet is turned or folded."""
    if mirrors_x:
        return front._replace(x=paper.width - front.right)
    return front._replace(y=paper.height - front.bottom)


def long_edge_is_upright(paper: Paper) -> bool:
    return paper.height >= paper.width


def _fields(settings: PrintSettings) -> list[_Field]:
    paper, margin = settings.paper, settings.margin
    whole = Box(0, 0, paper.width, paper.height).grown(-margin - RIM)
    if settings.backs is not Backs.FOLD:
        on_long_edge = settings.backs is not Backs.DUPLEX_SHORT
        return [_Field(whole, on_long_edge == long_edge_is_upright(paper))]
    left = margin + _RIM_OPPOSITE_FOLD
    return [
        _Field(whole._replace(x=left, width=paper.width / 2 - RIM - left), True),
        _Field(whole._replace(height=paper.height / 2 - RIM - whole.y), False),
    ]


def cell_for(settings: PrintSettings, per_sheet: int) -> tuple[float, float]:
    """Finds the width and height that fill a sheet with so many cards, shaped like postcards."""
    cells = (
        (field.box.width / columns, field.box.height / (per_sheet // columns))
        for field in _fields(settings)
        for columns in range(1, per_sheet + 1)
        if per_sheet % columns == 0
    )
    width, height = max(cells, key=lambda cell: min(max(cell) / 1.45, min(cell)))
    return width - 2 * settings.bleed, height - 2 * settings.bleed


def largest_tile(settings: PrintSettings) -> int:
    side = max(min(field.box.width, field.box.height) for field in _fields(settings))
    return math.floor(side - 2 * settings.bleed + _SLACK)


def thriftier(layout: Layout) -> Layout | None:
    """Finds the largest slightly smaller tile that takes fewer sheets, if there is one."""
    size = layout.settings.tile_size
    least = math.ceil(max(size * _SLIGHTLY_SMALLER, limits.TILE_SIZE[0]))
    smaller = (
        Layout(replace(layout.settings, tile_size=side), layout.count)
        for side in range(math.ceil(size) - 1, least - 1, -1)
    )
    return next((other for other in smaller if other.sheets < layout.sheets), None)
