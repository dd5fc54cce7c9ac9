"""A folder's record of the files that lokogen wrote there, and of how its game was printed.

It alone decides which files may be replaced, and what a reprint has to match.
"""

import json
from dataclasses import asdict, dataclass, field
from hashlib import file_digest, sha256
from pathlib import Path, PureWindowsPath
from typing import Any

from lokogen.files.retries import retrying
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.printings import Back, Printing

RECORD = ".lokogen.json"
_FORMAT = 1


@dataclass(frozen=True)
class Written:
    sha256: str
    output: str
    deck: str = ""  # as `source_of` names it; empty if that is not known
    options: dict[str, str] = field(default_factory=dict)
    is_reprint: bool = False


@dataclass(frozen=True)
class Record:
    deck: str = ""  # whose folder it is
    files: dict[str, Written] = field(default_factory=dict)  # by name
    printings: tuple[Printing, ...] = ()  # the oldest first

    def holds(self, path: Path) -> bool:
        """A file that was changed in another program is the user's, and no longer ours."""
        try:
            return path.name in self.files and digest_of(path) == self.files[path.name].sha256
        except OSError:
            return False

    def as_bytes(self) -> bytes:
        return json.dumps({"format": _FORMAT, **asdict(self)}, indent=1).encode() + b"\n"


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def digest_of(path: Path) -> str:
    with retrying(lambda: path.open("rb")) as file:
        return file_digest(file, "sha256").hexdigest()


def saved_record(folder: Path) -> Record | None:
    """Raises `DeckError` for a damaged one: to pass over it could spoil a reprint."""
    path = folder / RECORD
    try:
        saved = json.loads(retrying(path.read_bytes))
        if saved["format"] != _FORMAT:
            raise DeckError(Problem.of("record-unreadable", "newer", path=path))
        files = {name: Written(**each) for name, each in saved["files"].items()}
        printings = tuple(map(_printing, saved["printings"]))
        if all(PureWindowsPath(name).name == name for name in files):
            return Record(str(saved["deck"]), files, printings)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    except OSError:
        return None
    raise DeckError(Problem.of("record-unreadable", path=path))


def _printing(saved: dict[str, Any]) -> Printing:
    back = saved["back"] and Back(**saved["back"])
    if back:
        back.as_drawn()  # so that a damaged one is found now
    return Printing(**{**saved, "back": back, "sets": tuple(saved["sets"])})
