"""Saving what a command made, without harm to any file that it did not make."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from lokogen.disk.authorship import REPRINT, is_early_image, is_ours, label_of
from lokogen.disk.names import refuse_unfit_name
from lokogen.disk.paths import is_file
from lokogen.disk.patience import patiently
from lokogen.disk.saving import cannot_write, save_all
from lokogen.problems import DeckError, Problem

_MOST_NAMED = 5


def save_outputs(files: Mapping[Path, bytes], sources: Collection[Path] = ()) -> None:
    """Raises `DeckError`, with nothing written, if one of them is a source or a user's own."""
    for path in files:
        refuse_unfit_name(path)
    refuse_sources(files, sources)
    for path in filter(is_file, files):
        try:
            if path.stat().st_size and not is_ours(path):
                raise DeckError(Problem.of("output-not-ours", path=path))
        except OSError as error:
            raise DeckError(cannot_write(path, error)) from error
    save_all(files)


def refuse_sources(paths: Iterable[Path], sources: Collection[Path]) -> None:
    identities = set(map(_identity, sources)) - {None}
    for path in paths:
        if _identity(path) in identities:
            raise DeckError(Problem.of("output-is-input", path=path))


def reprint_folder(folder: Path, pattern: str) -> Path:
    """`folder` itself, unless the files there of this pattern are a whole game's."""
    if any(name.endswith(f"-{REPRINT}") for name in folder.parts[-2:]):
        return folder
    is_taken = any(label(path) not in (None, REPRINT) for path in _files(folder, pattern))
    return folder / REPRINT if is_taken else folder


def label(path: Path) -> str | None:
    try:
        return label_of(path) if is_file(path) else None
    except OSError:
        return None


def clear_stale(
    folder: Path, pattern: str, fresh: Collection[str], sources: Collection[Path]
) -> tuple[Problem, ...]:
    """Removes our other files of this pattern, and warns of those that are less surely ours."""
    kept = {*map(_identity, sources), *(_identity(folder / name) for name in fresh)}
    left = []
    for path in _files(folder, pattern):
        if _identity(path) in kept:
            continue
        if label(path) is None:
            with suppress(OSError):
                if is_early_image(path):
                    left.append(path)
            continue
        try:
            patiently(path.unlink)
        except OSError:
            left.append(path)
    return left_over(left)


def left_over(paths: list[Path]) -> tuple[Problem, ...]:
    names = [*map(str, paths[:_MOST_NAMED]), "…"][: len(paths)]
    return (Problem.of("output-left-over", names=names),) if paths else ()


def _files(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if re.fullmatch(pattern, p.name) and is_file(p))
    except (OSError, ValueError):
        return []


def _identity(path: Path) -> object:
    """The same for every name that a file has."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()
