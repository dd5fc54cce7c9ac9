"""A deck's tiles as figures. Sheets, booklet, studio and exports all show these."""

from dataclasses import dataclass
from functools import lru_cache

from lokogen.art.backs import draw_backs
from lokogen.art.bonus import bonus_panel, draw_bonus
from lokogen.art.captions import caption_on, signage_for
from lokogen.art.locomotive import draw_locomotive
from lokogen.art.look import SPARE, Livery, Look, livery_of
from lokogen.art.measures import TILE
from lokogen.art.scenery import panel
from lokogen.art.track import track
from lokogen.art.wagon import draw_wagon
from lokogen.deck.model import Kind, Tile
from lokogen.drawing.box import Box
from lokogen.drawing.figure import Figure
from lokogen.drawing.pen import Pen
from lokogen.drawing.picture import Load, Loads, Picture


@dataclass(frozen=True)
class TileArt:
    """Each figure is a tile of 100 units from the origin, with its bleed round it."""

    look: Look
    loads: Loads

    def caption(self, tile: Tile) -> str:
        """What is printed: nothing in place of a caption that does not fit."""
        load = self.loads.by_entry.get(tile.entry, Load(()))
        caption = load.name if tile.entry.caption is None else tile.entry.caption
        written = caption_on(tile.kind, caption, tile.label, self.look, signage_for(load.pictures))
        return caption if written.fits else ""

    def front(self, tile: Tile) -> Figure:
        """A picture that could not be read is left blank."""
        return self._drawn(tile, True)

    def vehicle(self, tile: Tile) -> Figure:
        """The front without its scenery."""
        return self._drawn(tile, False)

    def _drawn(self, tile: Tile, scenery: bool) -> Figure:
        pictures = self.loads.by_entry.get(tile.entry, Load(())).pictures
        livery = livery_of(tile.colour, self.look.ink) if tile.colour else SPARE
        caption = self.caption(tile)
        return _front(tile.kind, pictures, tile.label, caption, livery, self.look, scenery)

    def spare(self, word: str) -> Figure:
        """A white wagon to colour in, marked with the word for a spare."""
        return _spare(word, self.look)

    def back(self) -> Figure:
        return _back(self.look)


def _with_bleed(look: Look) -> Box:
    return TILE.grown(100 * look.bleed / look.tile_size)


@lru_cache(maxsize=4096)
def _front(
    kind: Kind,
    pictures: tuple[Picture, ...],
    label: str,
    caption: str,
    livery: Livery,
    look: Look,
    scenery: bool = True,
) -> Figure:
    pen = Pen(look.typeface)
    inset = 50 * (1 - look.shrink)
    if scenery:
        ground = bonus_panel() if kind is Kind.BONUS else panel(look.theme, livery, look.ink)
        pen.place(ground, inset, inset, look.shrink)
    pen.place(track(look.shrink, kind is Kind.WAGON, kind is not Kind.BONUS))
    with pen.moved(inset, inset, look.shrink):
        match kind:
            case Kind.LOCOMOTIVE:
                draw_locomotive(pen, pictures, caption, livery, look)
            case Kind.WAGON:
                draw_wagon(pen, pictures, label, caption, livery, look)
            case Kind.BONUS:
                draw_bonus(pen, pictures, caption, look)
    return pen.figure(_with_bleed(look))


@lru_cache(maxsize=16)
def _spare(word: str, look: Look) -> Figure:
    pen = Pen(look.typeface)
    pen.place(_front(Kind.WAGON, (), " ", "", SPARE, look))
    inset = 50 * (1 - look.shrink)
    with pen.moved(inset, inset, look.shrink):
        pen.write(word, Box(16, 11.5, 68, 8), 6, SPARE.trim, bold=False)
    return pen.figure(_with_bleed(look))


@lru_cache(maxsize=16)
def _back(look: Look) -> Figure:
    pen = Pen()
    tile = Box(0, 0, look.tile_size, look.tile_size)
    with pen.moved(0, 0, 100 / look.tile_size):
        draw_backs(pen, tile.grown(look.bleed), tile, look.tile_size + 2 * look.bleed, look.ink)
    return pen.figure(_with_bleed(look))
