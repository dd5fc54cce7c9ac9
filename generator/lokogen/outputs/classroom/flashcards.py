"""Flashcards: a load on the front, and its words or its partner on the back or with it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Choice
from lokogen.deck.inks import DARK
from lokogen.deck.printing import Backs, InkUse, PrintSettings
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import line
from lokogen.languages.language import Language
from lokogen.languages.problems import Problem
from lokogen.outputs.classroom.flashcard_sides import Sides, sides_of
from lokogen.outputs.classroom.items import Face, Item, faces_of
from lokogen.outputs.order import Options
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job
from lokogen.outputs.sheets.layout import Layout, cell_for
from lokogen.outputs.sheets.pages import Card, card_pages, duplex_for
from lokogen.tiles.art import TileArt
from lokogen.tiles.captions import Signs
from lokogen.tiles.locomotive import draw_locomotive
from lokogen.tiles.look import livery_of
from lokogen.tiles.measures import TILE, window_for
from lokogen.tiles.theme_art import spread

_FILE = "flashcards.pdf"
_DRIFT = 6.0  # mm that the words keep from the cut, since a back may be printed that far off


class PerSheet(StrEnum):
    ONE = "1"
    FOUR = "4"
    EIGHT = "8"


class Side(StrEnum):
    BACK = "back"
    FRONT = "front"


def _make(job: Job) -> Made:
    art, sides = job.illustrated.art, sides_of(job.illustrated.art)
    settings = _printed_as(job.options, job.illustrated.settings)
    bare = [each.front.name for each in sides if not each.back and settings.backs is not Backs.NONE]
    if len(bare) == len(sides) and settings.backs is not Backs.FOLD:
        settings = replace(settings, backs=Backs.NONE)
    cell = cell_for(settings, int(job.options["per_sheet"]))
    card = Box(0, 0, max(cell), min(cell))
    inside = card.grown(-max(_DRIFT, card.height * 0.125))
    drawn = (_one_sided if settings.backs is Backs.NONE else _two_sided)(sides, inside, art)
    cards = [
        Card(_framed(front, each.front, card, art), back)
        for each, (front, back) in zip(sides, drawn, strict=True)
    ]
    layout = Layout(settings, len(cards), spares=False, cell=cell)
    pages = card_pages(
        layout, cards, art.deck.title, art.look.typeface, Language(art.deck.language)
    )
    return Made(
        {_FILE: job.pdf(pages, duplex_for(settings.backs))},
        json={"cards": [each.front.name for each in sides]},
        to_print=[sheets_job(job.folder / _FILE, layout.sheets, settings)],
        warnings=[Problem.of("cards-without-backs", names=bare)] if bare else [],
    )


def _two_sided(sides: Sequence[Sides], box: Box, art: TileArt) -> list[Card]:
    fronts = faces_of([each.front for each in sides], Face.BOTH, box, art)
    backs = iter(faces_of([each.back for each in sides if each.back], Face.BOTH, box, art))
    return [
        Card(front, next(backs) if each.back else None)
        for each, front in zip(sides, fronts, strict=True)
    ]


def _one_sided(sides: Sequence[Sides], box: Box, art: TileArt) -> list[Card]:
    """Partners stand side by side, as on a domino."""
    half = Box(box.x, box.y, box.width * 0.45, box.height)
    pairs = iter(_two_sided([each for each in sides if not each.alone], half, art))
    singles = iter(faces_of([each.alone for each in sides if each.alone], Face.BOTH, box, art))

    def in_a_row(pair: Card) -> Figure:
        pen = Pen()
        pen.place(pair.front)
        pen.stroke(line((box.centre_x, box.y), (box.centre_x, box.bottom)), DARK, 0.25)
        if pair.back:
            pen.place(pair.back, box.width - half.width, 0)
        return pen.figure(box.grown(2))

    return [Card(next(singles) if each.alone else in_a_row(next(pairs))) for each in sides]


def _printed_as(options: Options, settings: PrintSettings) -> PrintSettings:
    return replace(settings, backs=Backs.NONE) if options["words"] is Side.FRONT else settings


def _framed(face: Figure, item: Item, card: Box, art: TileArt) -> Figure:
    """A back has no frame, which would show how far off the printer is."""
    pen, livery, unit = Pen(), livery_of(item.colour, art.look.ink), card.height / 100
    frame = card.grown(-5 * unit).shape(6 * unit)
    if art.look.ink is InkUse.FULL and (lid := art.look.theme.lid):
        inner = card.grown(-5 * unit)
        ground = Box(inner.x, inner.bottom - 7 * unit, inner.width, 7 * unit)
        with pen.clipped(frame), pen.clipped(ground.shape()):  # the picture stays on white
            spread(pen, lid, inner)
    if art.look.ink.has_colour:
        pen.stroke(frame, livery.ink, 1.4 * unit)
    else:
        pen.stroke(frame, livery.trim, 0.5 * unit)
    pen.place(face)
    if art.look.ink is InkUse.FULL:
        pen.place(_little_engine(item, art), 7.5 * unit, card.bottom - 24.5 * unit, 0.17 * unit)
    return pen.figure(card)


def _little_engine(item: Item, art: TileArt) -> Figure:
    """It has the theme's driver only, since a photo would be a second picture on the card."""
    pen, engine = Pen(), next(t.locomotive for t in art.deck.trains if t.colour == item.colour)
    is_usual = not (engine.entry.pictures or engine.entry.art)
    driver = art.loads.by_entry[engine.entry].pictures if is_usual else ()
    signs, livery = (
        Signs(None, None, None, TILE, is_round=True),
        livery_of(item.colour, art.look.ink),
    )
    draw_locomotive(pen, driver, signs, livery, art.look.theme)
    return pen.figure(TILE)


def _drawn_at(options: Options, settings: PrintSettings) -> float:
    """Gives the size of tile whose photo is as large as a card's."""
    cell = cell_for(_printed_as(options, settings), int(options["per_sheet"]))
    return min(cell) * 0.8 * 100 / window_for(True).height


FLASHCARDS = Output(
    "Flashcards, with the picture on the front and the word on the back.",
    _make,
    options=(
        Key("per_sheet", Choice(PerSheet), "Cards on a sheet.", default=PerSheet.FOUR),
        Key("words", Choice(Side), "Which side the words are on.", default=Side.BACK),
    ),
    print_keys=("paper", "backs", "back_offset", "margin", "ink"),
    usual={"bleed": 0.0},
    drawn_at=_drawn_at,
    is_game=False,
)
