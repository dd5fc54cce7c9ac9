"""Every state that a deck file was seen in is kept as a plain copy, in a hidden folder."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from lokogen.deck import limits
from lokogen.files.saving import cannot_write
from lokogen.languages.problems import DeckError
from lokogen.studio.deck_file import DeckFile

FOLDER = ".lokogen-versions"
_TIME = "%Y%m%dT%H%M%SZ"
# The number gives the order, since a clock can be put back.
_NAME = re.compile(r"(\d+)-(\d{8}T\d{6}Z)\.yaml")


@dataclass
class Versions:
    deck: Path
    _passing: Path | None = None  # the copy that the gesture under way has made

    @property
    def folder(self) -> Path:
        return self.deck.parent / FOLDER / self.deck.name

    def copies(self) -> dict[str, Path]:
        """Returns the copies by their names, the oldest first."""
        with suppress(OSError):
            paths = [path for path in self.folder.iterdir() if _NAME.fullmatch(path.name)]
            return {path.name: path for path in sorted(paths, key=_number_of)}
        return {}

    def keep(self, data: bytes) -> None:
        """Copies what the deck file holds, unless the last copy has it. Raises `DeckError`."""
        last = next(reversed(self.copies().values()), None)
        if last and DeckFile(last).read() == data:
            return
        number = _number_of(last) + 1 if last else 1
        copy = self.folder / f"{number:05}-{datetime.now(UTC):{_TIME}}.yaml"
        self._passing = None
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if len(data) > limits.DECK_BYTES:  # only its beginning was read
                shutil.copyfile(self.deck, copy)
            else:
                copy.write_bytes(data)
        except OSError as error:
            raise DeckError(cannot_write(self.folder, error)) from error

    def keep_own(self, data: bytes, *, goes_on: bool) -> None:
        """Keeps a save of the page's. If a gesture `goes_on`, this replaces its previous copy."""
        passing, before = self._passing, self.copies()
        self.keep(data)
        self._passing = next((p for name, p in self.copies().items() if name not in before), None)
        if goes_on and passing and self._passing:
            with suppress(OSError):
                passing.unlink()


def time_of(copy: Path) -> str:
    """Returns when the copy was made, in the form of ISO 8601 that a browser reads."""
    stamp = copy.stem.partition("-")[2]
    return re.sub(r"(....)(..)(..)T(..)(..)(..)", r"\1-\2-\3T\4:\5:\6", stamp)


def _number_of(copy: Path) -> int:
    return int(copy.name.partition("-")[0])
