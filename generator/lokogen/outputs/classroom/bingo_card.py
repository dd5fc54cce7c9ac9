"""A bingo card: a locomotive, and one tall wagon with a window for each item."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Train
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import circle, rect
from lokogen.languages.language import Language
from lokogen.outputs.classroom.bingo_deal import Grid
from lokogen.tiles.art import TileArt
from lokogen.tiles.look import livery_of
from lokogen.tiles.measures import COUPLING_HEIGHT, IRON, WHEEL_RADIUS
from lokogen.tiles.poster import draw_scenery, draw_sign
from lokogen.tiles.track import draw_wheel, thin_track, track


@dataclass(frozen=True)
class CardArt:
    art: TileArt
    card: Box  # in millimetres
    grid: Grid
    rule: str  # how to win

    @cached_property
    def _scene(self) -> Box:
        """The white rim forgives crooked scissors."""
        return self.card.grown(-self.card.height * 0.022)

    @cached_property
    def _engine(self) -> Box:
        side = self._scene.width * 0.27
        return Box(self._scene.x, self._scene.bottom - side, side, side)

    @cached_property
    def _wagon(self) -> Box:
        scene, engine = self._scene, self._engine
        left, top = engine.right + engine.width * 0.04, scene.y + scene.height * 0.04
        bottom = engine.y + engine.height * 0.785
        return Box(left, top, scene.right - scene.width * 0.02 - left, bottom - top)

    @cached_property
    def windows(self) -> list[Box]:
        """Lists the windows in reading order."""
        (columns, rows), gap = self.grid, self._wagon.height * 0.007
        wall = self._wagon.grown(-2.4 * gap)
        width, height = wall.width / columns, wall.height / rows
        return [
            Box(wall.x + column * width, wall.y + row * height, width, height).grown(-gap)
            for row in range(rows)
            for column in range(columns)
        ]

    @property
    def inside_window(self) -> Box:
        """This is measured from the window's corner."""
        window = self.windows[0]
        return Box(0, 0, window.width, window.height).grown(-window.height * 0.055)

    def drawn(self, number: int, faces: Sequence[Figure]) -> Figure:
        pen, engine = Pen(self.art.look.typeface), self._engine
        pen.place(self._trains[(number - 1) % len(self._trains)])
        for face, window in zip(faces, self.windows, strict=True):
            pen.place(face, window.x, window.y)
        radius = engine.width * 0.19
        x, y = engine.centre_x, engine.y - radius * 1.3
        pen.fill(circle(x, y, radius), WHITE)
        pen.stroke(circle(x, y, radius), DARK, radius * 0.08)
        pen.write(str(number), Box(x, y, 0, 0).grown(radius * 0.78), radius * 1.25, DARK)
        return pen.figure(self.card)

    @cached_property
    def _trains(self) -> list[Figure]:
        return [self._empty(train) for train in self.art.deck.trains]

    def _empty(self, train: Train) -> Figure:
        art, scene, engine, wagon = self.art, self._scene, self._engine, self._wagon
        pen, unit = Pen(art.look.typeface), engine.width / 100
        livery, is_outline = livery_of(train.colour, art.look.ink), art.look.ink is InkUse.OUTLINE
        with pen.clipped(scene.shape(8 * unit)):
            draw_scenery(pen, scene, art)
            rails = (thin_track if is_outline else track)(1, False, False)
            for index in range(1, 4):
                pen.place(rails, engine.x + index * engine.width, engine.y, unit)
            pen.place(art.off_its_tile(train.locomotive), engine.x, engine.y, unit)
        with pen.moved(engine.x, engine.y, unit):
            pen.fill(rect(99, COUPLING_HEIGHT - 1.1, 8, 2.2), IRON)
            for x in (128, 148, 320, 340):
                draw_wheel(pen, x, WHEEL_RADIUS, livery)
        pen.fill(wagon.shape(7 * unit), livery.ink if art.look.ink is InkUse.FULL else WHITE)
        pen.stroke(wagon.shape(7 * unit), livery.trim, unit)
        for window in self.windows:
            pen.fill(window.shape(4 * unit), WHITE)
            pen.stroke(window.shape(4 * unit), livery.trim, 0.6 * unit)
        above = Box(engine.x, scene.y, engine.width + 4 * unit, engine.y - scene.y - 46 * unit)
        self._draw_signs(pen, above.grown(-5 * unit), unit)
        return pen.figure(self.card)

    def _draw_signs(self, pen: Pen, room: Box, unit: float) -> None:
        deck, height = self.art.deck, min(26 * unit, room.height * 0.4)
        sign = Box(room.x, room.y, room.width, room.height - height - 3 * unit)
        draw_sign(pen, sign, deck.title, Language(deck.language).say("bingo.name"), 7 * unit)
        plate = Box(room.x, room.bottom - height, room.width, height)
        pen.fill(plate.shape(4 * unit), WHITE)
        pen.stroke(plate.shape(4 * unit), DARK, 0.5 * unit)
        pen.write(self.rule, plate.grown(-3 * unit), 8 * unit, DARK, bold=False)
