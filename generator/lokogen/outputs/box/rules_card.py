"""The rules on one small sheet, which folds to lie in the box."""

import math
from functools import partial

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Deck
from lokogen.deck.printing import Paper
from lokogen.games.booklet.flow import BLANK_RIM, HEIGHT, WIDTH, Scene, page_of
from lokogen.games.booklet.tabletop import ACCENT, EDGE
from lokogen.games.listing import GAMES
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import line
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.outputs.booklet import booklet_paper
from lokogen.outputs.box.net import THICKNESS, tray_for
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import PrintJob
from lokogen.tiles.art import TileArt
from lokogen.tiles.backs import draw_backs

_CARD = Box(0, 0, WIDTH, HEIGHT).grown(-BLANK_RIM)
_PLAY = 3.0  # between the folded card and the box


def rules_card(deck: Deck, art: TileArt, paper: Paper, floor: tuple[float, float]) -> Page:
    """`paper` holds a booklet's page, and `floor` is the box's width and length."""
    words, heading = Language(deck.language), Scene(partial(_draw_heading, deck.title, art), 18, 24)
    blocks = [heading, *GAMES[deck.game].rules_card(art)]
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
    """A fold has only a tick at each end, so that no line crosses the words."""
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


def _make(job: Job) -> Made:
    game, name = job.illustrated, "rules-card.pdf"
    tray = tray_for(game.layout.places, job.options["card_thickness"], game.settings)
    paper, sides = booklet_paper(game.settings)[0], Phrase("commands.printing.sides.rules_card")
    card = rules_card(game.deck, game.art, paper, (tray.width, tray.length))
    printed = PrintJob(job.folder / name, 1, "card", paper.name, sides)
    return Made({name: job.pdf([card])}, to_print=[] if job.only else [printed])


RULES_CARD = Output("The rules on one card.", _make, options=(THICKNESS,), matches_sheets=True)
