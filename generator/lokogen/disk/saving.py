"""Writing files so that a failure leaves the earlier ones whole."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lokogen.problems import DeckError, Problem, cause_of


def save_all(files: Mapping[Path, bytes]) -> None:
    """Write every file or none. Raises `DeckError`."""
    scratch: list[Path] = []
    replaced: list[tuple[Path, Path | None]] = []  # each with its earlier self
    path = Path()

    def beside(target: Path) -> Path:
        scratch.append(target.with_name(f".lokogen-{os.urandom(6).hex()}.tmp"))
        return scratch[-1]

    try:
        ready = {}
        for path, data in files.items():
            target = Path(os.path.realpath(path))  # a link stays a link
            ready[path] = target, beside(target)
            _write_draft(*ready[path], data)
        for path in files:
            target, draft = ready[path]
            earlier = _keep(target, beside(target)) if target.exists() else None
            draft.replace(target)
            replaced.append((target, earlier))
    except BaseException as error:  # Ctrl-C too
        for target, earlier in replaced:
            with suppress(OSError):
                earlier.replace(target) if earlier else target.unlink()
        if isinstance(error, OSError):
            raise DeckError(_cannot_write(path, error)) from error
        raise
    finally:
        for leftover in scratch:
            with suppress(OSError):
                leftover.unlink()


def _write_draft(target: Path, draft: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.exists() and not target.is_file():
        raise IsADirectoryError
    if target.exists():
        target.open("r+b").close()  # fails if it is read-only, or a viewer has locked it
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        with suppress(OSError):  # some drives have no modes
            shutil.copymode(target, draft)


def _keep(target: Path, copy: Path) -> Path:
    try:
        os.link(target, copy)
    except OSError:  # memory sticks have no hard links
        shutil.copy2(target, copy)
    return copy


def _cannot_write(path: Path, error: OSError) -> Problem:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Problem.of("disk-full", path=path)
    if isinstance(error, IsADirectoryError | NotADirectoryError | FileExistsError):
        return Problem.of("cannot-write", "in-the-way", path=path)
    if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
        return Problem.of("file-locked", path=path)
    return Problem.of("cannot-write", path=path, cause=cause_of(error))
