"""Building deck files, one or many, with every failure turned into a result."""

import os
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from lokogen.building.examining import examine
from lokogen.building.print_run import Job, save_documents
from lokogen.deck.printing import CARD_THICKNESS, PrintChoices
from lokogen.deckfile.reader import read_deck
from lokogen.drawing.picture import Progress
from lokogen.problems import DeckError, Problem
from lokogen.reports.printer_advice import printing_advice, remarks


@dataclass(frozen=True)
class Order:
    deck: Path
    folder: Path
    flags: PrintChoices
    only: Sequence[str] = ()
    box: bool = False
    card_thickness: float = CARD_THICKNESS
    strict: bool = False


@dataclass(frozen=True)
class Result:
    """Plain data, which can come back from another process. No `files` means that it failed."""

    order: Order
    problems: tuple[Problem, ...]
    text: str = ""
    inputs: tuple[Path, ...] = ()
    title: str = ""
    files: dict[str, Path] = field(default_factory=dict)
    sheets: int = 0
    tiles: Sequence[dict[str, object]] = ()
    advice: Sequence[str] = ()
    remarks: Sequence[str] = ()


def build_one(order: Order, progress: Progress | None = None) -> Result:
    findings = examine(read_deck(order.deck), order.flags, progress=progress)
    result = Result(order, findings.problems, findings.text, findings.files)
    if findings.has_errors or (order.strict and findings.problems):
        return result
    job = Job(findings.plan(), order.only, order.box, order.card_thickness)
    try:
        files = save_documents(job.documents(progress), order.folder)
    except DeckError as error:
        return replace(result, problems=(*findings.problems, *error.problems))
    return replace(
        result,
        title=job.plan.deck.title,
        files=files,
        sheets=job.layout.sheets,
        tiles=job.placed(),
        advice=printing_advice(job.layout),
        remarks=remarks(job.plan, job.layout),
    )


def build_many(orders: Sequence[Order]) -> Iterator[Result]:
    """Across the cores, with the results in the order given."""
    from concurrent.futures import ProcessPoolExecutor

    owners: dict[str, Order] = {}
    for order in orders:
        owners.setdefault(str(order.folder).casefold(), order)
    workers = min(len(owners), os.cpu_count() or 1, 8)
    # Ctrl-C is left to this process, so that each worker finishes its deck's files.
    quiet = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=quiet)
    try:
        running = {key: pool.submit(build_one, order) for key, order in owners.items()}
        for order in orders:
            key = str(order.folder).casefold()
            clashes = owners[key].deck != order.deck
            yield Result(order, (_clash(order, owners[key]),)) if clashes else running[key].result()
    finally:
        pool.shutdown(cancel_futures=True)


def _clash(order: Order, owner: Order) -> Problem:
    return Problem.error(
        "output-clash",
        f"{owner.deck} is being built into {order.folder} too",
        why="One deck's files would replace the other's.",
        hint="Rename one deck, or build it on its own with `-o`.",
    )
