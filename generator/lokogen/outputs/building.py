"""An order from start to finish: look at the folder, make the files, and save them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from lokogen.deck.format.reader import ParsedDeck
from lokogen.deck.printing import PrintChoices
from lokogen.files.inputs import Inputs
from lokogen.files.threads import threads
from lokogen.games.listing import time_of
from lokogen.games.playing_time import PlayingTime
from lokogen.graphics.picture import Progress
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.editions import read_edition
from lokogen.outputs.filing.filing import FolderTaken, save_batch
from lokogen.outputs.filing.sites import survey
from lokogen.outputs.order import Order
from lokogen.outputs.print_jobs import PrintJob
from lokogen.outputs.production import Batch, produce
from lokogen.outputs.sheets.layout import Layout
from lokogen.outputs.tile_sheets import NamedTile, TileSheets


def fulfil(
    order: Order, inputs: Inputs, parsed: ParsedDeck | None = None, progress: Progress | None = None
) -> Batch:
    """Nothing is raised. Files that could not be saved are still in the batch, beside the error."""
    parsed = parsed or read_edition(order.deck, order.language, inputs)
    if parsed.deck is None:
        return Batch(order, parsed.problems, parsed.text)
    while True:
        batch = Batch(order, parsed.problems, parsed.text)
        try:
            site = survey(order, parsed.deck)
            batch = produce(order, parsed, inputs, site, progress)
            told = save_batch(batch, batch.game, site) if batch.game else []
        except DeckError as error:
            if isinstance(error, FolderTaken) and not order.folder:
                continue  # it gets a folder of its own
            return replace(batch, problems=(*batch.problems, *error.problems))
        return replace(batch, remarks=(*batch.remarks, *told))


@dataclass(frozen=True)
class BuildReport:
    """This is plain data, which can come back from another process. With no `files`, it failed."""

    order: Order
    problems: tuple[Problem, ...]
    text: str = ""
    title: str = ""
    files: dict[str, Path] = field(default_factory=dict)
    layout: Layout | None = None
    tiles: Sequence[dict[str, object]] = ()
    from_printer: PrintChoices = field(default_factory=dict)
    time: PlayingTime | None = None
    thriftier: Layout | None = None
    sets: Sequence[dict[str, Path]] = ()  # the files of each; `files` has the first one's
    to_print: Sequence[PrintJob] = ()
    chosen: Sequence[NamedTile] = ()  # the tiles of a reprint
    remarks: Sequence[Phrase] = ()


def build_one(order: Order, inputs: Inputs | None = None) -> BuildReport:
    return report_on(fulfil(order, inputs or Inputs(threads)))


def report_on(batch: Batch) -> BuildReport:
    order, game = batch.order, batch.game
    if game is None or batch.has_errors:
        return BuildReport(order, batch.problems, batch.text)
    copies: dict[Path, dict[str, Path]] = {}
    for path in batch.files:
        copies.setdefault(path.parent, {})[file_key(path.name)] = path
    together = copies.pop(batch.folder, {}) if order.sets else {}
    sheets = TileSheets(game, batch.only)
    return BuildReport(
        order,
        batch.problems,
        batch.text,
        title=game.deck.title,
        files=next(iter(copies.values())) | together,
        sets=list(copies.values()) if order.sets else (),
        # A reprint has to match the first printing.
        thriftier=None if batch.only else game.thriftier(),
        layout=sheets.layout,
        tiles=sheets.placed(),
        from_printer=game.from_printer,
        time=time_of(game.art),
        to_print=batch.to_print,
        chosen=sheets.named(),
        remarks=batch.remarks,
    )


def file_key(name: str) -> str:
    """Gives what `--json` and the API call one of a game's files: `rules_print`."""
    return Path(name).stem.replace("-", "_")
