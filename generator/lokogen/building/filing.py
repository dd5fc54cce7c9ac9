"""A deck's PDFs as files."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from lokogen.building.print_run import EXTRAS, FILE_NAMES, PrintRun
from lokogen.deck import limits
from lokogen.disk.outputs import label, left_over, reprint_folder, save_outputs
from lokogen.problems import Problem


class Filed(NamedTuple):
    files: list[dict[str, Path]]  # for each copy
    warnings: tuple[Problem, ...]


def set_folder(folder: Path, number: int) -> Path:
    return folder / f"set-{number}"


def save_documents(run: PrintRun, copies: Mapping[Path, Mapping[str, bytes]]) -> Filed:
    """Each copy's documents in its folder, all or none. A reprint leaves a whole game be."""
    if run.only:
        copies = {reprint_folder(f, FILE_NAMES["tiles"]): each for f, each in copies.items()}
    files = [{key: folder / FILE_NAMES[key] for key in each} for folder, each in copies.items()]
    save_outputs(
        {
            paths[key]: data
            for paths, each in zip(files, copies.values(), strict=True)
            for key, data in each.items()
        },
        run.illustrated.sources,
    )
    extras = [] if run.box else [folder / FILE_NAMES[key] for folder in copies for key in EXTRAS]
    return Filed(files, left_over([p for p in extras if label(p) not in (None, run.fingerprint)]))


def further_sets(folder: Path, last: int) -> tuple[Problem, ...]:
    """A warning of the sets that an earlier build for a larger class has left."""
    folders = (set_folder(folder, number) for number in range(last + 1, limits.SETS + 1))
    return left_over([each for each in folders if label(each / FILE_NAMES["tiles"]) is not None])
