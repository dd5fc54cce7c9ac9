"""A note of the studio that is serving a folder, by which a second start finds the first."""

import hashlib
import http.client
import os
import re
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_ADDRESS = re.compile(r"http://127\.0\.0\.1:(\d{1,5})(/[0-9a-f]+/)")
_PATIENCE = 15.0  # seconds for a studio that is still starting
_ATTEMPTS = 20


def note_for(folder: Path, settings: Path) -> Path:
    """It is among the user's own settings, as it holds the token and a folder may be shared."""
    digest = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()
    return settings / "studios" / f"{digest[:24]}.txt"


@contextmanager
def sole_studio(note: Path, address: str) -> Iterator[str]:
    """Gives the address of the one that is running, which is this one's if there is no other.

    This one must be listening already, so that a rival waits for its answer.
    """
    winner = _contest(note, address)
    try:
        yield winner
    finally:
        _withdraw(note, address)


def _contest(note: Path, address: str) -> str:
    for attempt in range(_ATTEMPTS):
        try:
            note.parent.mkdir(parents=True, exist_ok=True)
            with open(os.open(note, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:  # noqa: PTH123
                file.write(address.encode())
            break
        except FileExistsError:
            other = _read(note)
        except OSError:  # with nowhere to leave a note, it still serves
            break
        # A studio that crashed may have had the port that this one has now.
        if other.split("/")[:3] != address.split("/")[:3] and _answers(other):
            return other
        if other or attempt >= _ATTEMPTS // 2:
            _withdraw(note, other)
        else:  # a rival is writing it just now
            time.sleep(0.05)
    return address


def _answers(address: str) -> bool:
    if found := _ADDRESS.fullmatch(address):
        connection = http.client.HTTPConnection("127.0.0.1", int(found[1]), timeout=_PATIENCE)
        with suppress(OSError, OverflowError, http.client.HTTPException), closing(connection):
            connection.request("GET", f"{found[2]}alive")
            answer = connection.getresponse()
            return answer.status == 200 and answer.read(8) == b"true"
    return False


def _read(note: Path) -> str:
    try:
        return note.read_bytes().decode("ascii", "replace")
    except OSError:
        return ""


def _withdraw(note: Path, address: str) -> None:
    if _read(note) == address:
        with suppress(OSError):
            note.unlink()
