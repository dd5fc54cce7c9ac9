"""A wagon with its load, number and caption."""

from functools import cache, lru_cache

from lokogen.art.bodies import Body, body_for
from lokogen.art.captions import Inscription, caption_on, label_on, signage_for
from lokogen.art.carriage import draw_badge, draw_carriage
from lokogen.art.look import Livery, Look
from lokogen.art.measures import (
    COUPLING_HEIGHT,
    IRON,
    TILE,
    WHEEL_RADIUS,
    WHEEL_XS,
)
from lokogen.art.stowing import has_photo
from lokogen.art.symbols import draw_symbol
from lokogen.art.track import draw_wheel
from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Kind
from lokogen.drawing.box import Box
from lokogen.drawing.figure import Figure
from lokogen.drawing.pen import Pen
from lokogen.drawing.picture import Picture
from lokogen.drawing.shapes import line, rect

_SYMBOL_ROOM = 13
_BADGE = Box(76.4, 60.6, 17, 17)


def draw_wagon(
    pen: Pen, pictures: tuple[Picture, ...], label: str, caption: str, livery: Livery, look: Look
) -> None:
    if has_photo(pictures):
        draw_carriage(pen, pictures, bool(caption), livery)
    else:
        body = body_for(pictures)
        behind, before = _body(body, livery)
        pen.place(behind)
        if pictures:
            pen.place(_load(pictures, body))
        pen.place(before)
    signage = signage_for(pictures)
    plate = label_on(label, bool(caption), look, signage)
    if has_photo(pictures) and not caption and plate.is_round:
        draw_badge(pen, _BADGE, livery)
    else:
        words = caption_on(Kind.WAGON, caption, label, look, signage)
        _draw_caption(pen, words, plate.is_round, livery)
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
    body.load(pen, pictures, body.hold)
    return pen.figure(TILE)


def _draw_caption(pen: Pen, caption: Inscription, beside_roundel: bool, livery: Livery) -> None:
    """The caption, and the train's symbol after it where there is room."""
    lettering, box = caption.lettering, caption.box
    width = max((pen.typeface.width(line, lettering.size) for line in lettering.lines), default=0)
    has_symbol = beside_roundel and not caption.on_board and width <= box.width - _SYMBOL_ROOM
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
    shape = plate.shape(plate.height / 2 if label.is_round else 3.5)
    pen.fill(shape, WHITE)
    pen.stroke(shape, livery.trim, 1.4 if livery.symbol else 0.7)
    # Digits and capitals have no tails, so they are centred on their own height.
    tall = not any(letter.islower() for letter in label.lettering.lines[0])
    pen.letter(label.lettering, plate.moved(0, label.lettering.size * 0.05 * tall), DARK)
