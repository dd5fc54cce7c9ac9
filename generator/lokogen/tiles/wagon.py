"""A wagon with its load, number and captions."""

from functools import cache, lru_cache

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.printing import InkUse
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.picture import Picture
from lokogen.graphics.shapes import line, rect
from lokogen.pictures.parts.part import Part
from lokogen.tiles.bodies import Body
from lokogen.tiles.captions import Inscription, Signs, label_ink
from lokogen.tiles.carriage import draw_badge, draw_carriage, draw_passengers, window_round
from lokogen.tiles.look import Livery, Look
from lokogen.tiles.measures import (
    CARRIAGE_BADGE,
    COUPLING_HEIGHT,
    DEEP_SIDE,
    IRON,
    PANEL,
    PANEL_RADIUS,
    SYMBOL_CORNER,
    TILE,
)
from lokogen.tiles.patterns import paint
from lokogen.tiles.scenery import draw_frame
from lokogen.tiles.symbols import draw_symbol
from lokogen.tiles.theme_art import lay, spread
from lokogen.tiles.track import draw_wheels

_SYMBOL_ROOM = 13
_CORNER = Box(76.4, 5.4, 18.2, 18.2)


def draw_wagon(
    pen: Pen,
    pictures: tuple[Picture, ...],
    body: Body | None,
    signs: Signs,
    livery: Livery,
    look: Look,
) -> None:
    """A wagon with no `body` is drawn as a carriage."""
    is_captioned = bool(signs.caption or signs.second)
    own = look.theme.wagon if livery.symbol else None
    if own and signs.caption and (signs.is_deep or _needs_board(own, livery)):
        signs = signs._replace(caption=_hugged(pen, signs.caption))
    if own:
        _draw_own(pen, own, pictures, body, signs, livery)
    elif body is None:
        draw_carriage(pen, pictures, is_captioned, livery, is_deep=signs.has_deep_side)
    else:
        behind, before = _body(body, livery, signs.has_deep_side)
        pen.place(behind)
        if pictures:
            pen.place(_load(pictures, body))
        pen.place(before)
    # The symbol is shown over all else where there is no colour to go by, or no wheel to bear it.
    has_plate = signs.label is not None and not signs.is_round
    is_unmarked = own and (has_plate or (signs.caption and not _has_room(pen, signs.caption)))
    is_grey = body and not look.ink.has_colour and all(p.is_painted for p in pictures)
    if livery.symbol and (is_grey or is_unmarked):
        draw_badge(pen, _CORNER, livery)
    if signs.caption and signs.caption.on_paper:
        _draw_on_strip(pen, signs.caption, livery)
    elif signs.caption:
        _draw_caption(pen, signs.caption, not has_plate, livery)
    elif not has_plate and (own and _needs_board(own, livery) if body else not is_captioned):
        draw_badge(pen, CARRIAGE_BADGE, livery)
    elif not has_plate:
        _draw_emblem(pen, signs.side, livery)
    if signs.second:
        _draw_on_strip(pen, signs.second, livery)
    if signs.label:
        _draw_label(pen, signs.label, signs.is_round, livery, look)


def _draw_own(
    pen: Pen,
    own: Part,
    pictures: tuple[Picture, ...],
    body: Body | None,
    signs: Signs,
    livery: Livery,
) -> None:
    """A theme's wagon stands in front of a load, but behind a photo and the words."""
    if body and not (pictures and all(picture.is_painted for picture in pictures)):
        body.behind(pen, livery)  # lettering needs its board
    if body and pictures:
        pen.place(_load(pictures, body))
    lay(pen, own, TILE, *livery.of_parts, livery.outlined)
    if body is None:
        is_captioned = bool(signs.caption or signs.second)
        window = window_round(pictures, is_captioned)
        pen.fill(window.grown(2).shape(5), livery.trim)
        pen.fill(window.grown(0.6).shape(3.6), WHITE)
        draw_passengers(pen, pictures, is_captioned, livery)
    caption = signs.caption
    if caption and not caption.on_paper and (signs.is_deep or _needs_board(own, livery)):
        _draw_board(pen, caption.box, True, livery)


def _hugged(pen: Pen, words: Inscription) -> Inscription:
    """A board that is no wider than its words hides the least of somebody's wagon."""
    box = words.box
    width = min(box.width, _width_of(pen, words) + _SYMBOL_ROOM + 3)
    return words._replace(box=Box(box.centre_x - width / 2, box.y, width, box.height))


def _width_of(pen: Pen, words: Inscription) -> float:
    return max(pen.typeface.width(line, words.lettering.size) for line in words.lettering.lines)


def _has_room(pen: Pen, caption: Inscription) -> bool:
    """Says whether the train's symbol fits after the caption."""
    is_on_side = not (caption.on_board or caption.on_paper)
    return is_on_side and _width_of(pen, caption) <= caption.box.width - _SYMBOL_ROOM


def _needs_board(own: Part, livery: Livery) -> bool:
    """Words are lettered to show on the train's ink, and on nothing else."""
    return own.looks.ink_behind_words < 0.9 or livery.outlined


def draw_art_tile(pen: Pen, art: Part, signs: Signs, livery: Livery, look: Look) -> None:
    """An artist's whole tile gets only what the game needs, and any words that it is given."""
    with pen.clipped(PANEL.shape(PANEL_RADIUS)):
        spread(pen, art, PANEL if art.pixels else TILE, *livery.of_parts)
    if livery.symbol:
        if look.ink is InkUse.OUTLINE:
            pen.stroke(PANEL.shape(PANEL_RADIUS), DARK, 0.4)
        else:
            draw_frame(pen, livery)
        draw_badge(pen, SYMBOL_CORNER, livery)
    for words in filter(None, (signs.caption, signs.second)):
        _draw_on_strip(pen, words, livery)
    if signs.label:
        _draw_label(pen, signs.label, signs.is_round, livery, look)


@cache
def _body(body: Body, livery: Livery, is_deep: bool) -> tuple[Figure, Figure]:
    behind, before = Pen(), Pen()
    behind.fill(rect(13, COUPLING_HEIGHT, 74, 4.6, 1.5), IRON)
    body.behind(behind, livery)
    body.before(before, livery)
    draw_wheels(before, livery, is_deep=is_deep)
    if is_deep:
        paint(before, DEEP_SIDE.shape(2.5), livery)
    return behind.figure(TILE), before.figure(TILE)


@lru_cache(maxsize=256)
def _load(pictures: tuple[Picture, ...], body: Body) -> Figure:
    pen = Pen()
    body.load(pen, pictures, body.hold)
    return pen.figure(TILE)


def _draw_board(pen: Pen, box: Box, on_board: bool, livery: Livery) -> None:
    """Words need a plain ground over the wheels, and on a pattern."""
    if on_board or livery.patterned:
        board = (
            box.grown(1)
            if on_board
            else Box(box.x - 1, box.y + 0.4, box.width + 1.6, box.height - 0.4)
        )
        pen.fill(board.shape(2.5), livery.ink)
        pen.stroke(board.shape(2.5), livery.trim, 0.6)


def _draw_emblem(pen: Pen, side: Box, livery: Livery) -> None:
    """There is one symbol only, since a row of them would be counted along with the number."""
    _draw_board(pen, side, False, livery)
    x, y = side.centre_x, side.centre_y + 0.3
    draw_symbol(pen, livery.symbol, x, y, min(6.2, side.height * 0.43), livery.lettering)
    if livery.symbol:
        stripes = line((x - 21, y), (x - 10, y)) + line((x + 10, y), (x + 21, y))
        pen.stroke(stripes, livery.lettering, 1.2)


def _draw_caption(pen: Pen, caption: Inscription, may_have_symbol: bool, livery: Livery) -> None:
    """The caption, and the train's symbol after it where there is room."""
    lettering, box = caption.lettering, caption.box
    _draw_board(pen, box, caption.on_board, livery)
    if may_have_symbol and _has_room(pen, caption):
        radius = min(4.7, box.height * 0.42)
        draw_symbol(
            pen, livery.symbol, box.right - 5.4, box.centre_y + 0.3, radius, livery.lettering
        )
        box = Box(box.x, box.y, box.width - _SYMBOL_ROOM + 1.5, box.height)
    pen.letter(lettering, box, livery.lettering)


def _draw_on_strip(pen: Pen, words: Inscription, livery: Livery) -> None:
    """Dark on white also keeps a second caption from being read as more of the first."""
    box = words.box
    strip = Box(box.x - 1, box.y - 0.2, box.width + 2, box.height + 0.6).shape(2.5)
    pen.fill(strip, WHITE)
    pen.stroke(strip, livery.trim, 0.6)
    pen.letter(words.lettering, box, DARK)


def _draw_label(pen: Pen, label: Inscription, is_round: bool, livery: Livery, look: Look) -> None:
    plate = label.box.grown(-0.7)
    shape = plate.shape(plate.height / 2 if is_round else 3.5)
    pen.fill(shape, WHITE)
    pen.stroke(shape, livery.trim, 1.4 if livery.symbol else 0.7)
    (text,), size = label.lettering.lines, label.lettering.size
    ink = label_ink(text, look, on_plate=not is_round)
    x, baseline = plate.centre_x - ink.centre_x * size, plate.centre_y - ink.centre_y * size
    pen.text(text, x, baseline, size, DARK, highlighted=not is_round)
