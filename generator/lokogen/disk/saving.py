"""Writing files so that a failure leaves the earlier ones whole."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lokogen.problems import DeckError, Problem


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
        code, cause, hint = "disk-full", "the disk is full", "Free some space, and try again."
    elif isinstance(error, IsADirectoryError | NotADirectoryError | FileExistsError):
        code, cause = "cannot-write", "a file is where a folder should be, or the other way round"
        hint = "Choose another name, or move what is in the way."
    elif isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
        code, cause = "file-locked", "it is open in another program, or is read-only"
        hint = "Close it in your viewer or editor, and try again."
    else:
        code, cause = "cannot-write", (error.strerror or "no reason given").lower()
        hint = "Choose a folder that you may write to."
    return Problem.error(
        code, f"{path} cannot be written: {cause}", why="No file was changed.", hint=hint
    )
