"""The sheets of tiles: `tiles.pdf`, and `all-sets.pdf` for a class."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lokogen.deck.model import Kind, Tile
from lokogen.deck.printing import Backs
from lokogen.graphics.pdf import Page
from lokogen.languages.language import Language
from lokogen.outputs.filing.locating import SHEETS
from lokogen.outputs.filing.printings import sheets_label
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job
from lokogen.outputs.sheets.layout import Layout, Spot
from lokogen.outputs.sheets.pages import duplex_for, sheet_pages

ALL_SETS_FILE = "all-sets.pdf"


class NamedTile(NamedTuple):
    """A tile is known to its owner by what it shows."""

    kind: Kind
    colour: str
    label: str
    words: str


@dataclass(frozen=True)
class TileSheets:
    illustrated: IllustratedDeck
    only: tuple[Tile, ...] = ()  # the tiles of a reprint

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return self.only or self.illustrated.deck.tiles

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.illustrated.settings, len(self.tiles), spares=not self.only)

    def pages(self) -> list[Page]:
        deck, art = self.illustrated.deck, self.illustrated.art
        return list(sheet_pages(self.layout, self.tiles, art, deck.title, Language(deck.language)))

    def named(self) -> list[NamedTile]:
        """Lists the tiles of a reprint, train by train."""
        art, wanted = self.illustrated.art, set(map(id, self.only))
        return [
            NamedTile(
                tile.kind,
                tile.colour.name if tile.colour else "",
                tile.label or str(tile.number),
                " ".join((art.text(tile) or art.caption(tile)).split()),
            )
            for tile in art.deck.train_by_train
            if id(tile) in wanted
        ]

    def placed(self) -> list[dict[str, object]]:
        """Says where each of the game's tiles is in `tiles.pdf`."""
        placements = map(self.layout.place, range(len(self.tiles)))
        return [
            {
                "kind": tile.kind.value,
                "colour": tile.colour.name if tile.colour else None,
                "number": tile.number,
                "front": _spot(front),
                "back": _spot(back),
            }
            for tile, (front, back) in zip(self.tiles, placements, strict=True)
        ]


def _spot(spot: Spot | None) -> dict[str, float] | None:
    if spot is None:
        return None
    x, y, size = (round(float(n), 3) for n in (spot.box.x, spot.box.y, spot.box.width))
    return {"page": spot.page, "x": x, "y": y, "size": size}


def _tiles(job: Job) -> Made:
    sheets, settings = TileSheets(job.illustrated, job.only), job.illustrated.settings
    label = sheets_label(settings, is_reprint=bool(job.only))
    return Made(
        {SHEETS: job.pdf(sheets.pages(), duplex_for(settings.backs), label)},
        to_print=[sheets_job(job.folder / SHEETS, sheets.layout.sheets, settings)],
    )


def _all_sets(job: Job) -> Made:
    """Each set starts a fresh sheet. Backs to be fed by hand come after all the fronts."""
    settings, sheets = job.illustrated.settings, job.illustrated.layout.sheets
    each = [TileSheets(job.illustrated.for_set(number)).pages() for number in job.sets]
    if settings.backs is Backs.SEPARATE:
        each = [pages[:sheets] for pages in each] + [pages[sheets:] for pages in each]
    pdf = job.pdf((page for pages in each for page in pages), duplex_for(settings.backs))
    printed = sheets_job(job.folder / ALL_SETS_FILE, sheets * len(job.sets), settings)
    return Made({ALL_SETS_FILE: pdf}, to_print=[printed])


TILES = Output("The tiles, with their backs.", _tiles, matches_sheets=True)
ALL_SETS = Output("The tiles of every set, to print in one go.", _all_sets)
