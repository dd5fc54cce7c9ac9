"""A deck's tiles as figures. Sheets, booklet, studio and exports all show these."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from lokogen.deck.games import usual_for
from lokogen.deck.model import Colour, Deck, Entry, Kind, Shown, Tile
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.line_art import line_art
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Load, Loads, Picture
from lokogen.pictures.parts.part import Part
from lokogen.pictures.wording import text_shown
from lokogen.tiles.backs import Pattern, draw_backs
from lokogen.tiles.bodies import Body, body_for, body_for_all
from lokogen.tiles.bonus import bonus_panel, draw_bonus, own_panel
from lokogen.tiles.captions import Signs, Wording, signs_along
from lokogen.tiles.carriage import draw_badge
from lokogen.tiles.deck_signs import Written, carried_by, signwriting
from lokogen.tiles.locomotive import draw_locomotive
from lokogen.tiles.look import SPARE, Livery, Look, livery_of
from lokogen.tiles.measures import SYMBOL_CORNER, TILE
from lokogen.tiles.own_backs import OwnBack, pattern_for
from lokogen.tiles.scenery import panel
from lokogen.tiles.theme_art import lacks_ink
from lokogen.tiles.track import thin_track, track
from lokogen.tiles.wagon import draw_art_tile, draw_wagon


@dataclass(frozen=True)
class TileArt:
    """Each figure is a tile of 100 units from the origin, with its bleed round it."""

    look: Look
    loads: Loads
    deck: Deck
    own_back: OwnBack = field(default_factory=OwnBack)
    whole_tiles: Mapping[Entry, Part] = field(default_factory=dict)  # those that have `art`
    set_number: int = 1

    @property
    def pattern(self) -> Pattern:
        back, look = self.own_back._replace(set_number=self.set_number), self.look
        return pattern_for(back, look.ink, look.pitch, look.typeface)

    @cached_property
    def written(self) -> dict[Tile, Written]:
        return signwriting(self.deck, self.loads, self.look)

    def caption(self, tile: Tile) -> str:
        """Gives the caption as it is printed, which is not at all if it does not fit."""
        return self.written[tile].printed.caption.replace("\xad", "")

    def text(self, tile: Tile) -> str:
        """Gives the tile's load if that is text, and otherwise an empty string."""
        load = self.loads.by_entry.get(tile.entry, Load(()))
        code = self.deck.language_of(tile.entry)
        return text_shown(tile.entry, load, code, self.deck.letters) or tile.entry.text or ""

    def front(self, tile: Tile) -> Figure:
        """A picture that could not be read is left blank."""
        return self._drawn(tile, True)

    def vehicle(self, tile: Tile) -> Figure:
        """Draws the front without its scenery."""
        return self._drawn(tile, False)

    def off_its_tile(self, tile: Tile) -> Figure:
        """Draws the vehicle for a poster, where a symbol in the tile's corner would float."""
        return self._drawn(tile, False, has_corner=False)

    def ground(self, tile: Tile) -> Figure:
        """Draws the scenery alone, which is the same along a train."""
        pen = Pen()
        _draw_ground(pen, tile.kind, self._livery(tile), self.look)
        return pen.figure(TILE)

    def _livery(self, tile: Tile) -> Livery:
        return livery_of(tile.colour, self.look.ink) if tile.colour else SPARE

    def _drawn(self, tile: Tile, scenery: bool, has_corner: bool = True) -> Figure:
        pictures = self.loads.by_entry.get(tile.entry, Load(())).pictures
        written, livery = self.written[tile], self._livery(tile)
        body = self._disguises.get(tile.colour) or body_for(pictures)
        look = self.look.of(tile.entry)
        own = None if written.asked.in_carriage else body
        # A train that shows words in place of its loads does so for an artist's tiles too.
        whole = (
            None if self.text(tile) else self.whole_tiles.get(replace(tile.entry, shown=Shown.BOTH))
        )
        is_driven = tile.kind is Kind.LOCOMOTIVE and bool(tile.entry.pictures)
        return _front(
            tile.kind,
            pictures,
            own,
            written.signs,
            livery,
            look,
            scenery,
            whole,
            is_driven,
            has_corner,
        )

    @cached_property
    def _disguises(self) -> dict[Colour | None, Body]:
        trains = self.deck.trains if usual_for(self.deck.game).hides_order else ()
        return {each.colour: body_for_all(carried_by(each.wagons, self.loads)) for each in trains}

    def spare(self, word: str) -> Figure:
        """Draws a white wagon to colour in, marked with the word for a spare."""
        return _spare(word, self.look)

    def back(self) -> Figure:
        return _back(self.look, self.pattern)


def _with_bleed(look: Look) -> Box:
    return TILE.grown(100 * look.bleed / look.tile_size)


def _draw_ground(pen: Pen, kind: Kind, livery: Livery, look: Look) -> None:
    inset, is_outline = 50 * (1 - look.shrink), look.ink is InkUse.OUTLINE
    theme = look.theme
    if kind is Kind.BONUS:
        own = theme.bonus_ground if look.ink is InkUse.FULL else None
        ground = own_panel(own) if own else bonus_panel()
        pen.place(line_art(ground) if is_outline else ground, inset, inset, look.shrink)
    elif not is_outline:
        framed = bool(livery.symbol) and (lacks_ink(theme.locomotive) or lacks_ink(theme.wagon))
        pen.place(panel(theme.scenery, livery, look.ink, framed=framed), inset, inset, look.shrink)


@lru_cache(maxsize=4096)
def _front(
    kind: Kind,
    pictures: tuple[Picture, ...],
    body: Body | None,
    signs: Signs,
    livery: Livery,
    look: Look,
    scenery: bool = True,
    whole: Part | None = None,
    is_driven: bool = False,
    has_corner: bool = True,
) -> Figure:
    pen, vehicle = Pen(), Pen(look.tile_typeface)
    inset, is_outline = 50 * (1 - look.shrink), look.ink is InkUse.OUTLINE
    if scenery and not whole:
        _draw_ground(pen, kind, livery, look)
    couplings = kind is Kind.WAGON, kind is not Kind.BONUS
    pen.place((thin_track if is_outline else track)(look.shrink, *couplings))
    match kind:
        case _ if whole:
            draw_art_tile(vehicle, whole, signs, livery, look)
        case Kind.LOCOMOTIVE:
            draw_locomotive(vehicle, pictures, signs, livery, look.theme, is_driven)
            if look.theme.locomotive and has_corner:
                draw_badge(vehicle, SYMBOL_CORNER, livery)
        case Kind.WAGON:
            draw_wagon(vehicle, pictures, body, signs, livery, look)
        case Kind.BONUS:
            on_art = look.ink is InkUse.FULL and look.theme.bonus_ground is not None
            draw_bonus(vehicle, pictures, signs, on_art=on_art)
    drawn = vehicle.figure(TILE)
    if is_outline:
        drawn = line_art(drawn, {picture.figure for picture in pictures if picture.is_painted})
    pen.place(drawn, inset, inset, look.shrink)
    return pen.figure(_with_bleed(look))


@lru_cache(maxsize=16)
def _spare(word: str, look: Look) -> Figure:
    pen = Pen(look.typeface)
    (signs,) = signs_along((Wording(Kind.WAGON, " "),), look)
    pen.place(_front(Kind.WAGON, (), body_for(()), signs, SPARE, look))
    inset = 50 * (1 - look.shrink)
    with pen.moved(inset, inset, look.shrink):
        pen.write(word, Box(16, 11.5, 68, 8), 6, SPARE.trim, bold=False)
    return pen.figure(_with_bleed(look))


@lru_cache(maxsize=16)
def _back(look: Look, pattern: Pattern) -> Figure:
    pen = Pen()
    tile = Box(0, 0, look.tile_size, look.tile_size)
    with pen.moved(0, 0, 100 / look.tile_size):
        draw_backs(pen, tile.grown(look.bleed), tile, look.pitch, pattern)
    return pen.figure(_with_bleed(look))
