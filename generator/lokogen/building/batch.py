"""Building deck files, one or many, with every failure turned into a result."""

import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from lokogen.building.examining import examine
from lokogen.building.print_run import PrintRun, save_documents
from lokogen.deck.printing import CARD_THICKNESS, PrintChoices
from lokogen.deckfile.reader import read_deck
from lokogen.drawing.picture import Progress
from lokogen.problems import DeckError, Problem
from lokogen.reports.printer_advice import printing_advice, remarks


@dataclass(frozen=True)
class BuildRequest:
    deck: Path
    folder: Path
    flags: PrintChoices
    only: Sequence[str] = ()
    box: bool = False
    card_thickness: float = CARD_THICKNESS
    strict: bool = False


@dataclass(frozen=True)
class BuildReport:
    """Plain data, which can come back from another process. No `files` means that it failed."""

    request: BuildRequest
    problems: tuple[Problem, ...]
    text: str = ""
    inputs: tuple[Path, ...] = ()
    title: str = ""
    files: dict[str, Path] = field(default_factory=dict)
    sheets: int = 0
    tiles: Sequence[dict[str, object]] = ()
    advice: Sequence[str] = ()
    remarks: Sequence[str] = ()


def build_one(request: BuildRequest, progress: Progress | None = None) -> BuildReport:
    examination = examine(read_deck(request.deck), request.flags, progress=progress)
    report = BuildReport(request, examination.problems, examination.text, examination.files)
    if examination.has_errors or (request.strict and examination.problems):
        return report
    run = PrintRun(examination.sound(), request.only, request.box, request.card_thickness)
    try:
        files = save_documents(run.documents(progress), request.folder)
    except DeckError as error:
        return replace(report, problems=(*examination.problems, *error.problems))
    return replace(
        report,
        title=run.illustrated.deck.title,
        files=files,
        sheets=run.layout.sheets,
        tiles=run.placed(),
        advice=printing_advice(run.layout),
        remarks=remarks(run.illustrated, run.layout),
    )


def build_many(requests: Sequence[BuildRequest]) -> Iterator[BuildReport]:
    """Across the cores, with the results in the order given."""
    from concurrent.futures import ProcessPoolExecutor

    owners: dict[str, BuildRequest] = {}
    for request in requests:
        owners.setdefault(str(request.folder).casefold(), request)
    workers = min(len(owners), os.cpu_count() or 1, 8)
    # Ctrl-C is left to this process, so that each worker finishes its deck's files.
    quiet = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=quiet)
    try:
        running = {key: pool.submit(build_one, request) for key, request in owners.items()}
        for request in requests:
            key = str(request.folder).casefold()
            clashes = owners[key].deck != request.deck
            yield (
                BuildReport(request, (_clash(request, owners[key]),))
                if clashes
                else running[key].result()
            )
    finally:
        pool.shutdown(cancel_futures=True)


def _clash(request: BuildRequest, owner: BuildRequest) -> Problem:
    return Problem.error(
        "output-clash",
        f"{owner.deck} is being built into {request.folder} too",
        why="One deck's files would replace the other's.",
        hint="Rename one deck, or build it on its own with `-o`.",
    )
