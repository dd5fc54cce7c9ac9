"""What every sheet has: an engine that pulls the child's name, an instruction, and a footer."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.printing import InkUse, PrintSettings
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import circle, line
from lokogen.languages.language import Language
from lokogen.outputs.classroom.trains import unpainted
from lokogen.outputs.classroom.worksheets.icons import ICON, icon_of
from lokogen.outputs.classroom.worksheets.kinds import SheetKind
from lokogen.outputs.classroom.worksheets.outlines import draw_vehicle
from lokogen.tiles.art import TileArt
from lokogen.tiles.look import livery_of
from lokogen.tiles.measures import RAIL_TOP

LINE = 0.4  # mm, as are all measures here
SOFT = "#8c8c8c"
_LEAST_MARGIN = 9.0  # a photocopier loses the edges
_ENGINE = 27.0
_COUPLING = 66.0  # in the units of the engine's tile
_INSTRUCTION = 15.0
_FOOTER = 5.0
_SMALLEST_BODY = 110.0, 120.0


class Sheet(NamedTuple):
    """The figures are drawn where they lie on the page."""

    instruction: str  # its key in the catalogue
    task: Figure
    solved: Figure | None = None


def within_margins(settings: PrintSettings) -> Box:
    width, height = sorted((settings.paper.width, settings.paper.height))
    return Box(0, 0, width, height).grown(-max(settings.margin, _LEAST_MARGIN))


def body_of(settings: PrintSettings) -> Box:
    page, head = within_margins(settings), _ENGINE + _INSTRUCTION + 3
    return Box(page.x, page.y + head, page.width, page.height - head - _FOOTER)


def has_room(settings: PrintSettings) -> bool:
    body = body_of(settings)
    return body.width >= _SMALLEST_BODY[0] and body.height >= _SMALLEST_BODY[1]


@dataclass(frozen=True)
class Stationery:
    art: TileArt
    settings: PrintSettings

    @property
    def body(self) -> Box:
        return body_of(self.settings)

    @cached_property
    def to_trace(self) -> TileArt:
        """This is the art that outlines are taken from, whatever the printer's ink."""
        return unpainted(self.art)

    def say(self, key: str, **values: object) -> str:
        return Language(self.art.deck.language).say(f"classroom.worksheets.{key}", **values)

    def pen(self) -> Pen:
        return Pen(self.art.look.typeface)

    def figure(self, pen: Pen) -> Figure:
        return pen.figure(self.body.grown(_LEAST_MARGIN))

    def page(self, kind: SheetKind, sheet: Sheet, number: int) -> Page:
        pen, page = self.pen(), within_margins(self.settings)
        self._draw_name_train(pen, kind is SheetKind.MAT and self.art.look.ink.has_colour)
        top = page.y + _ENGINE
        pen.place(icon_of(kind), page.x, top, _INSTRUCTION / ICON.height)
        words = Box(page.x + _INSTRUCTION + 4, top, page.width - _INSTRUCTION - 4, _INSTRUCTION)
        pen.write(self.say(sheet.instruction), words, 6.2, DARK, align="left")
        pen.place(sheet.task)
        return self.finished(pen, number)

    def finished(self, pen: Pen, number: int) -> Page:
        page = within_margins(self.settings)
        title = pen.typeface.shortened(self.art.deck.title, (page.width - 15) / 3, bold=False)
        pen.text(title, page.x, page.bottom - 0.8, 3, DARK, bold=False)
        pen.text(str(number), page.right, page.bottom - 0.8, 3, DARK, align="right", bold=False)
        return Page.of(pen, page.right + page.x, page.bottom + page.y)

    def _draw_name_train(self, pen: Pen, in_colour: bool) -> None:
        page, train, unit = within_margins(self.settings), self.art.deck.trains[0], _ENGINE / 100
        engine = Box(page.x, page.y, _ENGINE, _ENGINE)
        rail, coupling = (page.y + y * unit for y in (RAIL_TOP, _COUPLING))
        with pen.clipped(engine._replace(height=rail - page.y).shape()):
            if in_colour:
                pen.place(self.art.off_its_tile(train.locomotive), page.x, page.y, unit)
            else:
                draw_vehicle(pen, self.to_trace.deck.trains[0].locomotive, self.to_trace, engine)
        ink = livery_of(train.colour, InkUse.FULL).trim if in_colour else DARK
        wagon = Box(engine.right + 1, page.y + 2.5, page.width - _ENGINE - 2, 17.5)
        pen.stroke(line((page.x, rail), (page.right, rail)), DARK, LINE)
        pen.stroke(line((engine.right - 2.4, coupling), (wagon.x + 3, coupling)), DARK, 0.8)
        draw_truck(pen, wagon, rail, ink)
        name, baseline = self.say("name"), wagon.bottom - 5
        pen.text(name, wagon.x + 4, baseline, 5, DARK, bold=False)
        start = wagon.x + 6 + pen.typeface.width(name, 5, bold=False)
        pen.stroke(line((start, baseline), (wagon.right - 5, baseline)), SOFT, 0.3)


def draw_truck(pen: Pen, side: Box, rail: float, ink: str, width: float = LINE) -> None:
    """Draws a plain white wagon, whose wheels show beneath its side."""
    radius = (rail - side.bottom) * 0.85
    for x in (side.x + side.width * 0.2, side.right - side.width * 0.2):
        pen.fill(circle(x, rail - radius, radius), WHITE if ink == DARK else ink)
        pen.stroke(circle(x, rail - radius, radius), DARK, LINE)
        pen.fill(circle(x, rail - radius * 0.8, radius * 0.22), DARK)
    pen.fill(side.shape(3), WHITE)
    pen.stroke(side.shape(3), ink, width)
