"""A train for the wall: each tile on a page of its own, under its word."""

from dataclasses import replace

from lokogen.deck.inks import DARK
from lokogen.deck.model import Shown, Tile
from lokogen.deck.printing import Backs, PrintSettings
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.languages.gaps import Phrase
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job
from lokogen.pictures.teaching.text import text_pictures
from lokogen.tiles.art import TileArt
from lokogen.tiles.load_layout import draw_picture

_FILE = "wall.pdf"
_LEAST_HEADING = 15.0  # mm


def _make(job: Job) -> Made:
    settings, size = job.illustrated.settings, job.illustrated.art.look.tile_size
    paper, margin = settings.paper, settings.margin
    # The rails and the couplings run on to the paper's edges.
    look = replace(job.illustrated.art.look, bleed=(paper.width - size) / 2)
    art = replace(job.illustrated.art, look=look)
    tile = Box(look.bleed, paper.height - margin - size, size, size)
    above = Box(tile.x, margin, size, tile.y - margin).grown(-size * 0.04)
    trains = {tuple(w.entry for w in t.wagons): t for t in reversed(art.deck.trains)}
    tiles = [each for train in art.deck.trains if train in trains.values() for each in train.tiles]
    headings = {each: _heading(each, art) for each in tiles}
    lettered = {
        each: (text, art.look.of(each.entry).tile_typeface)
        for each, text in headings.items()
        if text and each.number is not None
    }
    boards = text_pictures(lettered, 0) if lettered else {}
    pages = []
    for each in tiles:
        pen = Pen(look.typeface)
        pen.place(art.front(each), tile.x, tile.y, size / 100)
        if above.height >= _LEAST_HEADING and each in boards:
            draw_picture(pen, boards[each], above)
        elif above.height >= _LEAST_HEADING:
            pen.write(headings[each], above, size * 0.15, DARK)
        pages.append(Page.of(pen, paper.width, paper.height))
    printed = sheets_job(job.folder / _FILE, len(pages), replace(settings, backs=Backs.NONE))
    return Made(
        {_FILE: job.pdf(pages)},
        [Phrase("commands.export.wall")],
        to_print=[printed._replace(stock="paper")],
    )


def _heading(tile: Tile, art: TileArt) -> str:
    if tile.number is None:
        return art.deck.title
    return (tile.entry.label or art.caption(tile)) if tile.entry.shown is Shown.BOTH else ""


def _side(settings: PrintSettings) -> float:
    return min(settings.paper.width, settings.paper.height) - 2 * settings.margin


WALL = Output(
    "A train for the wall, with the locomotive and each wagon on a page of its own.",
    _make,
    print_keys=("paper", "margin", "ink"),
    drawn_at=lambda _, settings: _side(settings),
    is_game=False,
)
