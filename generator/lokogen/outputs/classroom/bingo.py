"""Bingo: a card for each child, and the caller's sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum

from lokogen.deck.format.rows import Key
from lokogen.deck.format.value_types import Choice, Whole
from lokogen.deck.inks import DARK
from lokogen.deck.printing import Backs, PrintSettings
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.outputs.classroom.bingo_card import CardArt
from lokogen.outputs.classroom.bingo_deal import (
    SIDES,
    Grid,
    dealt,
    grid_for,
    items_needed,
    win_on,
    winning_together,
)
from lokogen.outputs.classroom.items import Face, Item, faces_of, items_of
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job
from lokogen.outputs.sheets.layout import Layout, cell_for
from lokogen.outputs.sheets.pages import Card, card_pages
from lokogen.tiles.art import TileArt

_FILE = "bingo.pdf"
_COUNTER = 24.0  # mm: a card takes a whole sheet sooner than have smaller cells
_GRIDS = {f"{columns}x{rows}": (columns, rows) for columns in SIDES for rows in SIDES}
_GridName = StrEnum("_GridName", {name: name for name in _GRIDS})  # type: ignore[misc]


def _make(job: Job) -> Made:
    art, face, count = job.illustrated.art, job.options["shows"], job.options["cards"]
    settings, words = (
        replace(job.illustrated.settings, backs=Backs.NONE),
        Language(art.deck.language),
    )
    every = items_of(art)
    items = list({item.look_of(face): item for item in reversed(every)}.values())[::-1]
    grid = grid_for(len(items), _GRIDS.get(job.options["grid"]))
    cells, win = grid[0] * grid[1], win_on(grid)
    hands, rule = dealt(len(items), cells, count), words.say(f"classroom.win.{win}")
    together, needs = winning_together(hands, win), items_needed(cells, count)
    same_cards = Phrase("classroom.same_cards", together=together, needs=needs, has=len(items))
    layout, card = _laid_out(settings, grid, count, rule, art)
    faces = faces_of(items, face, card.inside_window, art)
    cards = [Card(card.drawn(n, [faces[at] for at in hand])) for n, hand in enumerate(hands, 1)]
    pages = [
        *card_pages(layout, cards, art.deck.title, art.look.typeface, words),
        *_callers_pages(every, rule, settings, art, words),
    ]
    return Made(
        {_FILE: job.pdf(pages)},
        remarks=[same_cards] if together > 1 else [],
        json={
            "grid": f"{grid[0]}x{grid[1]}",
            "cards": [[items[at].name for at in hand] for hand in hands],
            "win": win.value,
            "win_together": together,
        },
        to_print=[sheets_job(job.folder / _FILE, len(pages), settings)],
    )


def _laid_out(
    settings: PrintSettings, grid: Grid, count: int, rule: str, art: TileArt
) -> tuple[Layout, CardArt]:
    for per_sheet in (2, 1):
        cell = cell_for(settings, per_sheet)
        card = CardArt(art, Box(0, 0, max(cell), min(cell)), grid, rule)
        if min(card.windows[0].width, card.windows[0].height) >= _COUNTER:
            break
    return Layout(settings, count, spares=False, cell=cell), card


def _callers_pages(
    items: Sequence[Item], rule: str, settings: PrintSettings, art: TileArt, words: Language
) -> Iterator[Page]:
    width, height = cell_for(settings, 1)
    cell = width / max(1, round(width / 47)), height / max(1, round(height / 40))
    cell = cell[0], min(cell)  # upright, so that it can be read as a list
    told = [item._replace(words=item.called) for item in items]
    pen = Pen(art.look.typeface)
    pen.write(rule, Box(0, 0, *cell).grown(-4), 5, DARK)
    cards = [Card(pen.figure(Box(0, 0, *cell)))]
    for face in faces_of(told, Face.BOTH, Box(7, 3, cell[0] - 14, cell[1] - 6), art):
        pen = Pen()
        pen.place(face)
        pen.stroke(Box(2, 2, 4, 4).shape(0.8), DARK, 0.25)
        cards.append(Card(pen.figure(Box(0, 0, *cell))))
    layout = Layout(settings, len(cards), spares=False, cell=cell)
    return card_pages(layout, cards, words.say("bingo.caller"), art.look.typeface, words)


BINGO = Output(
    "Bingo cards for a class, and the caller's sheet.",
    _make,
    options=(
        Key("cards", Whole(1, 200), "How many cards.", default=30),
        Key(
            "grid",
            Choice(_GridName, {name.replace("x", "×"): _GridName(name) for name in _GRIDS}),
            "Columns and rows. Default: the largest up to 4x4 that keeps the cards well apart.",
        ),
        Key("shows", Choice(Face), "What the cards show.", default=Face.BOTH),
    ),
    print_keys=("paper", "margin", "ink"),
    usual={"bleed": 0.0},
    drawn_at=lambda _, settings: min(cell_for(replace(settings, backs=Backs.NONE), 1)) * 0.42,
    is_game=False,
)
