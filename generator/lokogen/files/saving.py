"""Writing files so that a failure leaves the earlier ones whole."""

import errno
import os
import shutil
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from lokogen.files.interruptions import SAVING, signals_held
from lokogen.files.names import refuse_unfit_name
from lokogen.files.retries import retrying
from lokogen.files.temporary import clear_temporaries, temporary_beside
from lokogen.languages.problems import DeckError, Problem, cause_of


def save_all(files: Mapping[Path, bytes], removing: Collection[Path] = ()) -> None:
    """Write and remove every file or none. Raises `DeckError`."""
    for path in files:
        refuse_unfit_name(path)
    with SAVING, signals_held() as let_ctrl_c_through:
        _save_all(files, removing, let_ctrl_c_through)
    for folder in {Path(os.path.realpath(path)).parent for path in files}:
        clear_temporaries(folder)


def _save_all(
    files: Mapping[Path, bytes], removing: Collection[Path], let_ctrl_c_through: Callable[[], None]
) -> None:
    scratch: list[Path] = []
    # What each rename takes away, and how to undo it. It is noted first, as it may fail once done.
    renames: list[tuple[Path, Callable[[], object]]] = []
    path = Path()

    def beside(target: Path) -> Path:
        scratch.append(temporary_beside(target))
        return scratch[-1]

    def rename(source: Path, target: Path, undo: Callable[[], object]) -> None:
        renames.append((source, undo))
        retrying(partial(source.replace, target))
        let_ctrl_c_through()

    try:
        ready = {}
        for path, data in files.items():
            target = Path(os.path.realpath(path))  # a link stays a link
            ready[path] = target, beside(target)
            _write_draft(*ready[path], data)
            let_ctrl_c_through()
        for path in filter(os.path.lexists, removing):
            aside = beside(path)
            rename(path, aside, partial(aside.replace, path))
        for path in files:
            target, draft = ready[path]
            earlier = beside(target) if target.exists() else None
            if earlier:  # not a hard link, which Windows holds for as long as the file itself
                retrying(partial(_copy, target, earlier))
            rename(draft, target, partial(earlier.replace, target) if earlier else target.unlink)
    except BaseException as error:  # Ctrl-C too
        for source, undo in reversed(renames):
            if not os.path.lexists(source):
                with suppress(OSError):
                    retrying(undo)
        if isinstance(error, OSError):
            raise DeckError(cannot_write(path, error)) from error
        raise
    finally:
        for leftover in filter(os.path.lexists, scratch):
            with suppress(OSError):
                retrying(leftover.unlink)


def _write_draft(target: Path, draft: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.exists() and not target.is_file():
        raise IsADirectoryError
    if target.exists():
        # This fails if it is read-only, or a viewer has locked it.
        retrying(partial(target.open, "r+b")).close()
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        with suppress(OSError):  # some drives have no modes
            shutil.copymode(target, draft)


def _copy(target: Path, copy: Path) -> None:
    shutil.copyfile(target, copy)
    with suppress(OSError):
        shutil.copystat(target, copy)


def cannot_write(path: Path, error: OSError) -> Problem:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Problem.of("disk-full", path=path)
    if isinstance(error, IsADirectoryError | NotADirectoryError | FileExistsError):
        return Problem.of("cannot-write", "in-the-way", path=path)
    if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
        return Problem.of("file-locked", path=path)
    return Problem.of("cannot-write", path=path, cause=cause_of(error))


def refuse_sources(paths: Iterable[Path], sources: Collection[Path]) -> None:
    identities = set(map(identity, sources)) - {None}
    for path in paths:
        if identity(path) in identities:
            raise DeckError(Problem.of("output-is-input", path=path))


def identity(path: Path) -> object:
    """Gives the same value for every name that a file has, and None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path).casefold()
