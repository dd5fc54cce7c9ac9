"""A wagon with its load, number and caption."""

from functools import cache, lru_cache

from lokogen.art.bodies import BODIES, WINDOW_RADIUS, Body, body_for
from lokogen.art.captions import ROUNDEL, SIDE, Inscription, caption_on, label_on
from lokogen.art.look import Livery, Look
from lokogen.art.measures import (
    BODY,
    COUPLING_HEIGHT,
    DARK_WOOD,
    IRON,
    TILE,
    WHEEL_RADIUS,
    WHEEL_XS,
    WOOD,
)
from lokogen.art.stowing import SHELF, draw_in_window, draw_picture, stow
from lokogen.art.symbols import draw_symbol
from lokogen.art.track import draw_wheel
from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Kind
from lokogen.drawing.box import Box
from lokogen.drawing.figure import Figure
from lokogen.drawing.pen import Pen
from lokogen.drawing.picture import Cargo, Picture
from lokogen.drawing.shapes import line, rect

_SYMBOL_ROOM = 13


def draw_wagon(
    pen: Pen, pictures: tuple[Picture, ...], label: str, caption: str, livery: Livery, look: Look
) -> None:
    body = body_for({picture.cargo for picture in pictures})
    behind, before = _body(body, livery)
    pen.place(behind)
    if pictures:
        pen.place(_load(pictures, body))
    pen.place(before)
    plate = label_on(label, bool(caption), look)
    _draw_caption(pen, caption_on(Kind.WAGON, caption, label, look), plate.box == ROUNDEL, livery)
    _draw_label(pen, plate, livery)


@cache
def _body(body: Body, livery: Livery) -> tuple[Figure, Figure]:
    behind, before = Pen(), Pen()
    behind.fill(rect(13, COUPLING_HEIGHT, 74, 4.6, 1.5), IRON)
    body.behind(behind, livery)
    body.before(before, livery)
    for x in WHEEL_XS:
        draw_wheel(before, x, WHEEL_RADIUS, livery)
    return behind.figure(TILE), before.figure(TILE)


@lru_cache(maxsize=256)
def _load(pictures: tuple[Picture, ...], body: Body) -> Figure:
    pen = Pen()
    if body is BODIES[Cargo.PHOTO]:
        draw_in_window(pen, pictures, body.hold, WINDOW_RADIUS)
        return pen.figure(TILE)
    stowage = stow(pictures, body.hold)
    afloat = 0.0
    if body is BODIES[Cargo.SWIMMER]:
        afloat = (min(box.y for _, box in stowage.spots) - body.hold.y) / 2
    elif stowage.shelves:
        left, right, top = body.hold.x - 0.4, body.hold.right + 0.4, min(stowage.shelves)
        pen.fill("".join(rect(left, y, right - left, SHELF) for y in stowage.shelves), WOOD)
        posts = (rect(x, top - 2, 1.8, BODY.y - top + 3, 0.8) for x in (left, right - 1.8))
        pen.fill("".join(posts), DARK_WOOD)
    for picture, box in stowage.spots:
        draw_picture(pen, picture, box.moved(0, -afloat))
    return pen.figure(TILE)


def _draw_caption(pen: Pen, caption: Inscription, beside_roundel: bool, livery: Livery) -> None:
    """The caption, and the train's symbol after it where there is room."""
    lettering, box = caption.lettering, caption.box
    width = max((pen.typeface.width(line, lettering.size) for line in lettering.lines), default=0)
    has_symbol = beside_roundel and box == SIDE and width <= box.width - _SYMBOL_ROOM
    if caption.on_board or (livery.patterned and (beside_roundel or lettering.lines)):
        board = (
            box.grown(1)
            if caption.on_board
            else Box(box.x - 1, box.y + 1, box.width + 1.6, box.height - 1.4)
        )
        pen.fill(board.shape(2.5), livery.ink)
        pen.stroke(board.shape(2.5), livery.trim, 0.6)
    if has_symbol and not lettering.lines:
        # One symbol only: a row of them would be counted along with the number.
        x, y = box.centre_x, box.centre_y + 0.3
        draw_symbol(pen, livery.symbol, x, y, 6.2, livery.lettering)
        if livery.symbol:
            stripes = line((x - 21, y), (x - 10, y)) + line((x + 10, y), (x + 21, y))
            pen.stroke(stripes, livery.lettering, 1.2)
    elif has_symbol:
        draw_symbol(pen, livery.symbol, box.right - 5.4, box.centre_y + 0.3, 4.7, livery.lettering)
        box = Box(box.x, box.y, box.width - _SYMBOL_ROOM + 1.5, box.height)
    pen.letter(lettering, box, livery.lettering)


def _draw_label(pen: Pen, label: Inscription, livery: Livery) -> None:
    plate = label.box.grown(-0.7)
    shape = plate.shape(plate.height / 2 if label.box == ROUNDEL else 3.5)
    pen.fill(shape, WHITE)
    pen.stroke(shape, livery.trim, 1.4 if livery.symbol else 0.7)
    # Digits and capitals have no tails, so they are centred on their own height.
    tall = not any(letter.islower() for letter in label.lettering.lines[0])
    pen.letter(label.lettering, plate.moved(0, label.lettering.size * 0.05 * tall), DARK)
