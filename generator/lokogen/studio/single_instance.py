"""One studio for each folder: a second start finds the first."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def sole_studio(folder: Path, settings: Path, address: str) -> Iterator[str]:
    """Gives the address of the one that is running, which is this one's if there is no other.

    It is noted among the user's own settings, as it holds the token and a folder may be shared.
    """
    digest = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()
    note = settings / "studios" / f"{digest[:24]}.txt"
    with ExitStack() as serving:
        with suppress(OSError):  # with nowhere to leave a note, it still serves
            note.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(note.with_suffix(".starting")):  # so that no note is read half written
                try:
                    serving.enter_context(FileLock(note.with_suffix(".lock"), timeout=0))
                except Timeout:
                    address = note.read_text(encoding="ascii")
                else:
                    note.touch(mode=0o600)
                    note.write_text(address, encoding="ascii")
        yield address
