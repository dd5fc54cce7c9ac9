"""The back that a deck chooses for itself, and those of a class's sets."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from lokogen.deck.inks import DARK, WHITE, lettering_on, luminance, mix
from lokogen.deck.model import Deck
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Load, Picture
from lokogen.graphics.shapes import around, circle, line, star
from lokogen.graphics.typeface import SMALLEST_POINTS, Typeface
from lokogen.pictures.parts.part import Part, painted
from lokogen.tiles.backs import CELL, Back, Pattern, pattern_of, wheels
from lokogen.tiles.load_layout import draw_picture
from lokogen.tiles.symbols import draw_symbol
from lokogen.tiles.theme_art import NO_TRAIN

Motif = Callable[[Pen, str, str, str], None]

PALEST = 0.42  # the luminance of a ground that still hides the front
_SMALLEST_MM = SMALLEST_POINTS * 25.4 / 72
_SUN, _NAVY = "#f5c65d", "#26356b"
# For the second set and on. Neighbours differ in shape, in size and in lightness, for a grey print.
_SETS = (
    ("#b3261e", "heart", 22.5),
    ("#14452f", "circle", 9),
    ("#d9731a", "star", 22.5),
    ("#3d1a63", "moon", 15),
    ("#12879c", "square", 15),
    ("#23242b", "bolt", 45),
    ("#c2417f", "flower", 45),
    ("#b07c45", "triangle", 22.5),
    ("#5c9422", "cross", 11),
    ("#1247a8", "drop", 45),
    ("#6f7580", "diamond", 45),
)
_DARK_SYMBOLS = ("triangle", "diamond")


class OwnBack(NamedTuple):
    """This is all that a back is made from, the sheets' settings aside."""

    themed: Back | None = None
    colour: str | None = None
    picture: Picture | None = None
    text: str = ""
    art: Picture | None = None
    set_number: int = 1  # the first set has the deck's own back

    @property
    def ground(self) -> str:
        """Gives the first set's colour, as it is in full ink."""
        return self.colour or (self.themed.ground if self.themed else _NAVY)


def back_of(deck: Deck, parts: Mapping[str, Part], motif: Load | None) -> OwnBack:
    """What the deck says of its back comes before what its theme says."""
    theme, themed = deck.themed, None
    if (pinwheel := theme.pinwheel) and "motif" in parts:
        ground = pinwheel.colour or _NAVY
        ink, drawing = pinwheel.ink or mix(ground, WHITE, 0.55), parts["motif"].picture
        themed = Back(ground, ink, pinwheel.accent or _SUN, drawing)
    return OwnBack(
        themed,
        deck.back_colour or theme.back_colour,
        motif.pictures[0] if motif and motif.pictures else None,
        deck.back_text or theme.back_text or "",
        _in_ink(parts["back_art"]) if "back_art" in parts else None,
    )


def _in_ink(part: Part) -> Picture:
    return part.picture._replace(figure=painted(part, NO_TRAIN, NO_TRAIN))


@lru_cache(maxsize=64)
def pattern_for(own: OwnBack, ink_use: InkUse, pitch: float, typeface: Typeface) -> Pattern:
    if own == OwnBack(themed := own.themed):
        return pattern_of(themed, ink_use)
    ground = own.ground
    motif: Motif = themed.motif if themed else _wheel
    period = 22.5 if own.picture or own.text else 15.0
    if own.set_number > 1:
        ground, symbol, period = _SETS[own.set_number - 2]
        motif = partial(_symbol, symbol)
    elif own.picture:
        motif = partial(_pictured, own.picture)
    is_pale = luminance(ground) > PALEST
    ink, accent = mix(ground, DARK if is_pale else WHITE, 0.55), WHITE if is_pale else _SUN
    if ink_use is InkUse.LOW:
        ground, ink = WHITE, mix(ground, WHITE, 0.35)
    if own.art:
        draw_picture(crest := Pen(), own.art, CELL.grown(-2))
        return Pattern(ground, crest.figure(CELL.grown(3)), pitch)
    if motif is _wheel and not own.text:
        return wheels(ground, ink, accent)
    cells = max(1, round(pitch / period))
    while (
        own.text
        and cells > 1
        and _word_size(own.text, typeface) * pitch / cells / 10 < _SMALLEST_MM
    ):
        cells -= 1
    return Pattern(ground, _cell(motif, own.text, (ink, accent, ground), typeface), pitch / cells)


def word_fits(text: str, pitch: float, typeface: Typeface) -> bool:
    return _word_size(text, typeface) * pitch / 10 >= _SMALLEST_MM


def _word_size(text: str, typeface: Typeface) -> float:
    """The size is in a cell's units."""
    return min(1.35, 4.5 / typeface.ink(text).width, 1.4 / typeface.ink(text).height)


def _cell(motif: Motif, text: str, paints: tuple[str, str, str], typeface: Typeface) -> Figure:
    """Four of the motif with its word, each a quarter turn on from the last."""
    ink, accent, ground = paints
    one, cell = Pen(typeface), Pen()
    with one.moved(0, -0.72 if text else 0, 0.175 if text else 0.25):
        motif(one, ink, accent, ground)
    if text:
        size, shape = _word_size(text, typeface), typeface.ink(text)
        lettering = ink if ground == WHITE else lettering_on(ground)
        one.text(text, -shape.centre_x * size, 1.6 - shape.centre_y * size, size, lettering)
    quarter = one.figure(Box(-2.5, -2.5, 5, 5))
    for turn in (0, 90, 180, 270):
        with cell.moved(5, 5, 1, turn):
            cell.place(quarter, -2.5, -2.5)
    radius = 0.45 if text else 0.85
    cell.fill("".join(star(n, n, radius, radius * 0.38, 4) for n in (0, 5)), accent)
    cell.fill(circle(5, 0, 0.22) + circle(0, 5, 0.22), ink)
    return cell.figure(CELL.grown(3))


def _wheel(pen: Pen, ink: str, accent: str, ground: str) -> None:
    tips = around(0, 0, 7.6, 8)
    pen.stroke(circle(0, 0, 7.8), ink, 1.6)
    pen.stroke("".join(line(tips[i], tips[i + 4]) for i in range(4)), ink, 0.85)
    pen.fill(circle(0, 0, 2.2), ink)


def _symbol(symbol: str, pen: Pen, ink: str, accent: str, ground: str) -> None:
    paint = mix(ground, DARK if symbol in _DARK_SYMBOLS else WHITE, 0.72)
    draw_symbol(pen, symbol, 0, 0, 8.2, ink if ground == WHITE else paint)


def _pictured(picture: Picture, pen: Pen, ink: str, accent: str, ground: str) -> None:
    """The picture stands on a disc, so that a green dinosaur shows on a green back."""
    disc = circle(0, 0, 9)
    if picture.cargo is Cargo.PHOTO:
        side = 18 * max(picture.width, picture.height) / min(picture.width, picture.height)
        with pen.clipped(disc):
            draw_picture(pen, picture, Box(-side / 2, -side / 2, side, side))
        pen.stroke(disc, ink, 0.7)
    else:
        pen.fill(disc, mix(ink, WHITE, 0.7 if ground == WHITE else 0.35))
        draw_picture(pen, picture, Box(-7.2, -7.2, 14.4, 14.4))
