"""Files that were made, kept under addresses of their own so that no tab gets another's."""

import io
import secrets
import zipfile
from collections import OrderedDict
from collections.abc import Mapping
from pathlib import Path

from lokogen.deck.printing import PrintSettings
from lokogen.files.names import safe_stem
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError
from lokogen.outputs.filing.locating import SHEETS
from lokogen.outputs.print_jobs import heading_for, total_of
from lokogen.outputs.production import Batch
from lokogen.outputs.tile_sheets import ALL_SETS_FILE
from lokogen.studio.bad_request import asked_for
from lokogen.studio.problem_notes import problem_note
from lokogen.studio.state import Json

_MOST_LINKS = 5  # more files than this come as one archive
_MOST_BYTES = 300_000_000


class Downloads:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[str, bytes]] = OrderedDict()

    def offer(self, batch: Batch, kind: str, language: Language) -> Json:
        """Files that could not be saved beside the deck are still good to download."""
        if batch.game is None:
            raise DeckError(*batch.problems)
        files = {
            path.relative_to(batch.folder).as_posix(): data for path, data in batch.files.items()
        }
        if batch.order.is_reprint:
            files = {SHEETS: batch.parts[0].made.files[SHEETS]}
        return {
            **self.links(files, kind, safe_stem(batch.game.deck.title), batch.folder),
            "to_print": _to_print(batch, batch.game.settings, language),
            "remarks": [remark.said_in(language) for remark in batch.remarks],
            "problems": [problem_note(problem, language) for problem in batch.problems],
            "is_saved": not batch.has_errors,
        }

    def links(self, files: Mapping[str, bytes], kind: str, title: str, folder: Path) -> Json:
        if len(files) > _MOST_LINKS or any("/" in name for name in files):
            apart = {ALL_SETS_FILE: files[ALL_SETS_FILE]} if ALL_SETS_FILE in files else {}
            files = {**apart, f"{kind}.zip": _zipped(files)}
        ids = {name: secrets.token_hex(8) for name in files}
        saved_as = {name: _saved_as(name, kind, title) for name in files}
        self._kept |= {ids[name]: (saved_as[name], data) for name, data in files.items()}
        while len(self._kept) > len(ids) and self._size() > _MOST_BYTES:
            self._kept.popitem(last=False)
        return {
            "files": {name: f"download/{id}" for name, id in ids.items()},
            "saved_as": saved_as,
            "folder": str(folder.resolve()),
        }

    def file(self, id: str) -> tuple[str, bytes]:
        """Gives the name to save it under, and its bytes."""
        return asked_for(id, self._kept)

    def _size(self) -> int:
        return sum(len(data) for _, data in self._kept.values())


def _to_print(made: Batch, settings: PrintSettings, language: Language) -> Json | None:
    if not made.to_print:
        return None
    return {
        "heading": heading_for(settings).said_in(language),
        "jobs": [
            (job.path.relative_to(made.folder).as_posix(), *job.described(language))
            for job in made.to_print
        ],
        "total": total_of(made.to_print).said_in(language),
    }


def _saved_as(name: str, kind: str, title: str) -> str:
    """A download is named for the game and for what it is. The test sheet is no game's."""
    own = {"deck": "game.zip", "game": "sets.zip" if name == "game.zip" else name}
    what = f"{kind}-{name}" if kind in ("reprint", "pdf") else own.get(kind, name)
    return name if kind == "calibrate" else f"{title} - {what}"


def _zipped(files: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    return archive.getvalue()
