"""A wagon for the wall, whose load stands as tall as the page allows."""

from lokogen.deck.inks import WHITE
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.line_art import line_art
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Cargo, Picture
from lokogen.graphics.shapes import rect
from lokogen.tiles.bare_loads import draw_load
from lokogen.tiles.bodies import BODIES, body_for
from lokogen.tiles.captions import Signs
from lokogen.tiles.load_layout import SHELF, draw_picture, has_photo, stow
from lokogen.tiles.look import Livery, Look
from lokogen.tiles.measures import BODY, LOAD, WOOD
from lokogen.tiles.track import thin_track, track
from lokogen.tiles.wagon import draw_wagon

_ON_A_BOARD = (Cargo.TEXT, Cargo.SIGN)


def tall_wagon(
    pictures: tuple[Picture, ...], signs: Signs, livery: Livery, look: Look, top: float
) -> Figure:
    """The load reaches up to `top`, which is in a tile's units and may be above the tile."""
    pen, is_outline = Pen(look.tile_typeface), look.ink is InkUse.OUTLINE
    hold, bounds = Box(7, top, 86, LOAD.bottom - top), Box(0, top - 2, 100, 102 - top)
    if has_photo(pictures) or all(picture.cargo in _ON_A_BOARD for picture in pictures):
        _draw_on_board(pen, pictures, hold, livery)
    else:
        stowage = stow(pictures, hold)
        pen.fill("".join(rect(hold.x, y, hold.width, SHELF, 0.7) for y in stowage.shelves), WOOD)
        for picture, box in stowage.spots:
            draw_picture(pen, picture, box)
    body = BODIES[-1] if has_photo(pictures) else body_for(pictures)
    open_body = body._replace(behind=lambda *_: None)
    # In grey, a tile has a badge in its corner, which is the middle of the load here.
    draw_wagon(pen, (), open_body, signs, livery, look._replace(ink=InkUse.FULL))
    wagon, whole = pen.figure(bounds), Pen()
    whole.place((thin_track if is_outline else track)(look.shrink, True, True))
    painted = {picture.figure for picture in pictures if picture.is_painted}
    inset = 50 * (1 - look.shrink)
    whole.place(line_art(wagon, painted) if is_outline else wagon, inset, inset, look.shrink)
    return whole.figure(bounds.grown(60))


def _draw_on_board(pen: Pen, pictures: tuple[Picture, ...], hold: Box, livery: Livery) -> None:
    """A blank wagon has an empty board to draw on."""
    room = Box(hold.x, hold.y, hold.width, BODY.y - 5 - hold.y)
    rim = 1.5 if has_photo(pictures) else 4
    board = room
    if len(pictures) == 1:
        board = room.grown(-rim).holding(pictures[0].width, pictures[0].height).grown(rim)
        board = board.moved(0, room.bottom - board.bottom)
    for x in (board.x + board.width * 0.3, board.right - board.width * 0.3):
        pen.fill(rect(x - 1.5, board.bottom - 1, 3, 8), livery.trim)
    pen.fill(board.shape(4), WHITE)
    pen.stroke(board.shape(4), livery.trim, 1.2)
    draw_load(pen, pictures, board.grown(-rim), InkUse.FULL)
