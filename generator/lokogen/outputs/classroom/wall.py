"""A train for the wall: each wagon on a page of its own, under its word."""

from collections.abc import Iterator
from dataclasses import replace

from lokogen.deck.inks import DARK
from lokogen.deck.model import Train
from lokogen.deck.printing import Backs, InkUse, PrintSettings
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.languages.gaps import Phrase
from lokogen.outputs.classroom.trains import different_trains
from lokogen.outputs.classroom.wall_wagon import tall_wagon
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job
from lokogen.tiles.art import TileArt
from lokogen.tiles.captions import Wording, signs_along
from lokogen.tiles.look import livery_of
from lokogen.tiles.poster import draw_scenery
from lokogen.tiles.theme_art import spread

_FILE = "wall.pdf"
_EDGE = "#c9cfdf"
_LEAST_HEADING = 15.0  # mm
_HEADING = 0.22  # of the wagon's width


def _make(job: Job) -> Made:
    settings, size = job.illustrated.settings, job.illustrated.art.look.tile_size
    # The rails and the couplings run on to the paper's edges.
    look = job.illustrated.art.look._replace(bleed=(settings.paper.width - size) / 2)
    art = replace(job.illustrated.art, look=look)
    pages = [page for train in different_trains(art) for page in _pages(train, art, settings)]
    printed = sheets_job(job.folder / _FILE, len(pages), replace(settings, backs=Backs.NONE))
    return Made(
        {_FILE: job.pdf(pages)},
        [Phrase("commands.export.wall")],
        to_print=[printed._replace(stock="paper")],
    )


def _pages(train: Train, art: TileArt, settings: PrintSettings) -> Iterator[Page]:
    look, paper, margin = art.look, settings.paper, settings.margin
    size, unit = look.tile_size, look.tile_size / 100
    tile = Box(look.bleed, paper.height - margin - size, size, size)
    height = min(size * _HEADING, tile.y - margin)
    height = height if height >= _LEAST_HEADING else 0
    above = Box(tile.x + 3 * unit, margin, size - 6 * unit, height)
    scene = Box(
        tile.x + unit, above.bottom + unit, 98 * unit, tile.bottom - above.bottom - 4 * unit
    )

    def page(vehicle: Figure, heading: Pen) -> Page:
        pen = Pen()
        with pen.clipped(scene.shape(6 * unit)):
            if look.ink is InkUse.FULL and (own := look.theme.scenery) and not own.is_shipped:
                spread(pen, own, scene, *livery_of(train.colour, look.ink).of_parts)
            else:
                draw_scenery(pen, scene, art)
        if look.ink is InkUse.FULL:  # or a cloud would seem to be a bite out of the sky
            pen.stroke(scene.shape(6 * unit), _EDGE, 0.4 * unit)
        pen.place(vehicle, tile.x, tile.y, unit)
        pen.place(heading.figure(above.grown(margin)))
        return Page.of(pen, paper.width, paper.height)

    title = Pen(look.typeface)
    if height:
        title.write(art.deck.title, above, size * 0.15, DARK)
    yield page(art.off_its_tile(train.locomotive), title)
    top = (scene.y - tile.y) / unit + 3
    for vehicle, word in _wagons(train, art, top, above):
        yield page(vehicle, word)


def _wagons(train: Train, art: TileArt, top: float, above: Box) -> Iterator[tuple[Figure, Pen]]:
    headings, sides = {}, []
    for tile in train.wagons:
        wording = art.written[tile].printed._replace(in_carriage=False)
        is_whole = tile.entry in art.whole_tiles
        if above.height and not is_whole:
            headings[tile], wording = _heading(wording, bool(tile.entry.label))
        sides.append(wording)
    livery = livery_of(train.colour, art.look.ink)
    for tile, signs in zip(train.wagons, signs_along(tuple(sides), art.look), strict=True):
        pen = Pen(art.look.of(tile.entry).tile_typeface)
        pen.write(headings.get(tile, ""), above, above.height * pen.typeface.boost, DARK)
        if tile.entry in art.whole_tiles:  # an artist's tile is shown as it was drawn
            yield art.off_its_tile(tile), pen
        else:
            pictures = art.loads.by_entry[tile.entry].pictures
            yield tall_wagon(pictures, signs, livery, art.look.of(tile.entry), top), pen


def _heading(wording: Wording, has_own_label: bool) -> tuple[str, Wording]:
    """Takes the chief word off a wagon's side, and gives it with what is left there."""
    if has_own_label:
        return wording.label, wording._replace(label="")
    return wording.caption, wording._replace(caption=wording.second, second="")


def _side(settings: PrintSettings) -> float:
    return min(settings.paper.width, settings.paper.height) - 2 * settings.margin


WALL = Output(
    "A train for the wall, with the locomotive and each wagon on a page of its own.",
    _make,
    print_keys=("paper", "margin", "ink"),
    drawn_at=lambda _, settings: _side(settings),
    is_game=False,
)
