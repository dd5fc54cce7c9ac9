"""The rules on one small sheet, which folds to lie in the box."""

import math
from functools import partial

from lokogen.art.backs import draw_backs
from lokogen.art.tiles import TileArt
from lokogen.booklet.cards import ACCENT, EDGE
from lokogen.booklet.examples import Examples
from lokogen.booklet.flow import BLANK_RIM, HEIGHT, WIDTH, Block, Paragraph, Scene, page_of
from lokogen.booklet.reminder import outcome_rows
from lokogen.checks.variant import offers_variant
from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Deck
from lokogen.deck.printing import Paper
from lokogen.drawing.box import Box
from lokogen.drawing.pdf import Page
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import line
from lokogen.languages.language import Language

_CARD = Box(0, 0, WIDTH, HEIGHT).grown(-BLANK_RIM)
_PLAY = 3.0  # between the folded card and the box


def rules_card(deck: Deck, art: TileArt, paper: Paper, floor: tuple[float, float]) -> Page:
    """`paper` holds a booklet's page, and `floor` is the box's width and length."""
    words, shows = Language(deck.language), art.loads.shows
    blocks: list[Block] = [Scene(partial(_draw_heading, deck.title, art), 18, 24)]
    blocks += [Paragraph(words.say(f"booklet.{key}.text"), 0.85) for key in ("set_up", "turn")]
    blocks.append(Paragraph(words.say("booklet.reminder.text"), 0.85))
    blocks.append(outcome_rows(Examples(deck, shows), art, words, offers_variant(deck, shows), 15))
    blocks.append(Paragraph(words.say("booklet.winning.text"), 0.85))
    width, height = sorted((paper.width, paper.height))
    pen = Pen(art.look.typeface)
    with pen.moved((width - WIDTH) / 2, (height - HEIGHT) / 2):
        pen.place(page_of(blocks, art.look.typeface, None).figure)
        _draw_guides(pen, floor)
        above = Box(_CARD.x, _CARD.y - 6, _CARD.width, 5)
        pen.write(words.say("box.card"), above, 3, DARK, bold=False)
    return Page.of(pen, width, height)


def _draw_heading(title: str, art: TileArt, pen: Pen, box: Box) -> None:
    with pen.clipped(box.shape(3)):
        draw_backs(
            pen, box, Box(box.x, box.y, art.look.pitch, box.height), art.look.pitch, art.pattern
        )
    sign = Box(box.x + 26, box.centre_y - 6, box.width - 52, 12)
    pen.fill(sign.shape(3), WHITE)
    pen.write(title, sign.grown(-1.5), 7, ACCENT)


def _draw_guides(pen: Pen, floor: tuple[float, float]) -> None:
    """The cut, and a tick at each end of each fold, so that no line crosses the words."""
    pen.stroke(_CARD.shape(), EDGE, 0.25)
    across, down = (
        math.ceil(side / (room - _PLAY))
        for side, room in zip((_CARD.width, _CARD.height), floor, strict=True)
    )
    ticks = []
    for x in (_CARD.x + _CARD.width * n / across for n in range(1, across)):
        ticks += [line((x, y), (x, y + 2)) for y in (_CARD.y, _CARD.bottom - 2)]
    for y in (_CARD.y + _CARD.height * n / down for n in range(1, down)):
        ticks += [line((x, y), (x + 2, y)) for x in (_CARD.x, _CARD.right - 2)]
    pen.stroke("".join(ticks), DARK, 0.35, round_ends=False)
