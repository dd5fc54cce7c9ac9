"""Writing files so that a failure leaves the earlier ones whole."""

import errno
import os
import shutil
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from lokogen.disk.names import refuse_unfit_name
from lokogen.disk.patience import patiently
from lokogen.disk.scraps import clear_scraps, scrap_beside
from lokogen.problems import DeckError, Problem, cause_of

SAVING = threading.RLock()  # whoever ends the process waits for this, or files could be mixed


def save_all(files: Mapping[Path, bytes]) -> None:
    """Write every file or none. Raises `DeckError`."""
    for path in files:
        refuse_unfit_name(path)
    with SAVING:
        _save_all(files)
    for folder in {Path(os.path.realpath(path)).parent for path in files}:
        clear_scraps(folder)


def _save_all(files: Mapping[Path, bytes]) -> None:
    scratch: list[Path] = []
    replaced: list[tuple[Path, Path | None]] = []  # each with its earlier self
    path = Path()

    def beside(target: Path) -> Path:
        scratch.append(scrap_beside(target))
        return scratch[-1]

    try:
        ready = {}
        for path, data in files.items():
            target = Path(os.path.realpath(path))  # a link stays a link
            ready[path] = target, beside(target)
            _write_draft(*ready[path], data)
        for path in files:
            target, draft = ready[path]
            earlier = beside(target) if target.exists() else None
            if earlier:  # not a hard link, which Windows holds for as long as the file itself
                patiently(partial(_copy, target, earlier))
            patiently(partial(draft.replace, target))
            replaced.append((target, earlier))
    except BaseException as error:  # Ctrl-C too
        for target, earlier in replaced:
            with suppress(OSError):
                patiently(partial(earlier.replace, target) if earlier else target.unlink)
        if isinstance(error, OSError):
            raise DeckError(cannot_write(path, error)) from error
        raise
    finally:
        for leftover in filter(os.path.lexists, scratch):
            with suppress(OSError):
                patiently(leftover.unlink)


def _write_draft(target: Path, draft: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.exists() and not target.is_file():
        raise IsADirectoryError
    if target.exists():
        # This fails if it is read-only, or a viewer has locked it.
        patiently(partial(target.open, "r+b")).close()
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
