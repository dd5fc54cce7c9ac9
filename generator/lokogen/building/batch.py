"""Building deck files, one or many, with every failure turned into a result."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from lokogen.building.editions import read_edition
from lokogen.building.examining import examine
from lokogen.deck.printing import CARD_THICKNESS, PrintChoices
from lokogen.disk.inputs import Inputs
from lokogen.drawing.picture import Progress
from lokogen.library.pack import library_ids
from lokogen.problems import DeckError, Problem
from lokogen.sheets.layout import Layout

if TYPE_CHECKING:
    from lokogen.game.playing_time import PlayingTime


@dataclass(frozen=True)
class BuildRequest:
    deck: Path
    folder: Path
    flags: PrintChoices
    printer: Path  # the file of saved settings
    only: Sequence[str] = ()
    box: bool = False
    card_thickness: float = CARD_THICKNESS
    strict: bool = False
    language: str | None = None  # of a shipped deck's edition
    sets: Sequence[int] = ()  # the numbers of a class's sets, each for a folder of its own


@dataclass(frozen=True)
class BuildReport:
    """Plain data, which can come back from another process. No `files` means that it failed."""

    request: BuildRequest
    problems: tuple[Problem, ...]
    text: str = ""
    title: str = ""
    files: dict[str, Path] = field(default_factory=dict)
    layout: Layout | None = None
    tiles: Sequence[dict[str, object]] = ()
    from_printer: PrintChoices = field(default_factory=dict)
    time: "PlayingTime | None" = None
    thriftier: Layout | None = None
    sets: Sequence[dict[str, Path]] = ()  # the files of each; `files` has the first one's


def build_one(
    request: BuildRequest, inputs: Inputs | None = None, progress: Progress | None = None
) -> BuildReport:
    inputs = inputs or Inputs()
    reading = read_edition(request.deck, request.language, inputs)
    examination = examine(
        reading,
        inputs,
        request.flags,
        printer=request.printer,
        progress=progress,
        meanwhile=_get_ready,
    )
    report = BuildReport(request, examination.problems, examination.text)
    if examination.has_errors or (request.strict and examination.problems):
        return report
    from lokogen.building.filing import further_sets, save_documents, set_folder
    from lokogen.building.print_run import PrintRun
    from lokogen.game.playing_time import playing_time

    run = PrintRun(examination.sound(), request.only, request.box, request.card_thickness)
    folders = {n: set_folder(request.folder, n) for n in request.sets} or {1: request.folder}
    try:
        copies = {
            folder: replace(run, illustrated=run.illustrated.for_set(number)).documents(progress)
            for number, folder in folders.items()
        }
        files, warnings = save_documents(run, copies)
    except DeckError as error:
        return replace(report, problems=(*examination.problems, *error.problems))
    if len(request.sets) != 1 and not request.only:
        warnings += further_sets(request.folder, len(request.sets))
    return replace(
        report,
        problems=(*report.problems, *warnings),
        title=run.illustrated.deck.title,
        files=files[0],
        sets=files if request.sets else (),
        # A reprint has to match the first printing.
        thriftier=None if request.only else run.illustrated.thriftier(),
        layout=run.layout,
        tiles=run.placed(),
        from_printer=run.illustrated.from_printer,
        time=playing_time(run.illustrated.deck, run.illustrated.art.loads.shows),
    )


def _get_ready() -> None:
    """Loads what printing needs. Python can do that on one core while photos take the others."""
    for module in ("lokogen.building.filing", "lokogen.drawing.forms"):
        import_module(module)
    library_ids()


def build_many(requests: Sequence[BuildRequest]) -> Iterator[BuildReport]:
    """Across the cores, with the results in the order given."""
    from lokogen.building.workers import in_workers

    owners: dict[str, BuildRequest] = {}
    for request in requests:
        owners.setdefault(str(request.folder).casefold(), request)
    with closing(in_workers(build_one, list(owners.values()))) as reports:
        for request in requests:
            owner = owners[str(request.folder).casefold()]
            if owner is request:
                yield next(reports) or BuildReport(request, (Problem.of("worker-stopped"),))
            else:
                yield BuildReport(request, (_clash(request, owner),))


def _clash(request: BuildRequest, owner: BuildRequest) -> Problem:
    return Problem.of("output-clash", deck=owner.deck, folder=request.folder)
