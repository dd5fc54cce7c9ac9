"""The shelf is the folder that the studio works in. It opens decks and starts new ones."""

import tempfile
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from lokogen.authoring.gifts import AGES, Gift
from lokogen.authoring.starting import Started, start_deck
from lokogen.deck.editing.quoting import one_line
from lokogen.files.inputs import Pool
from lokogen.files.paths import unused_path
from lokogen.files.shipped import shipped_decks
from lokogen.files.threads import threads
from lokogen.languages.language import Language, language_codes
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.editions import edition_text
from lokogen.outputs.filing.locating import deck_path
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.pasted_list import started_from
from lokogen.studio.previews import Previews
from lokogen.studio.uploads import PHOTOS, claim
from lokogen.studio.workbench import Workbench

PARCEL = "game.zip"  # in a batch
DECKS = "[!.]*.y*ml"


class Shelf:
    def __init__(self, folder: Path, printer: Path, pool: Pool | None = threads) -> None:
        self._pool = pool
        self.folder = folder
        self.printer = printer
        self.previews = Previews()
        self.first: str | None = None  # the deck that a new tab opens
        self._wanted: Path | None = None  # a name for the next new deck
        self._benches: dict[str, Workbench] = {}
        self._batches: dict[str, tempfile.TemporaryDirectory[str]] = {}

    @classmethod
    def for_deck(cls, name: str, printer: Path) -> Self:
        """A shipped deck is opened as the user's copy of it, which is made the first time."""
        path, shipped = deck_path(name), name.lower()
        if path == shipped_decks().get(shipped):
            path = Path(f"my-{shipped}.yaml")
            claim(path, _gallery_text(shipped, None).encode())
        shelf = cls(path.parent, printer)
        if path.is_symlink() or path.exists():
            shelf.first = path.name
        else:
            shelf._wanted = path if path.suffix else path.with_suffix(".yaml")
        return shelf

    def decks(self) -> dict[str, Path]:
        """Lists the decks by name, with those that were opened and have gone since."""
        names = {*self._benches, *filter(None, [self.first])}
        with suppress(OSError):
            names |= {path.name for path in self.folder.glob(DECKS)}
        return {name: self.folder / name for name in sorted(names)}

    def bench(self, name: str | None) -> Workbench:
        name = name or self.first or ""
        if name not in self._benches:
            asked_for(name, self.decks())
            self._benches[name] = Workbench(
                name, self.folder, self.printer, self.previews, self._pool
            )
        return self._benches[name]

    def forget(self, name: str) -> None:
        self._benches.pop(name, None)

    def batch(self, id: str) -> Path:
        """Returns the folder in which a new deck's pictures wait until they have all come."""
        if id not in self._batches:
            self._batches[id] = tempfile.TemporaryDirectory(prefix="lokogen-")
        return Path(self._batches[id].name)

    def begin(self, asked: Mapping[str, Any]) -> tuple[str, tuple[Problem, ...]]:
        """Saves a new deck, and gives its name and what had to give."""
        code = asked_for(asked.get("language"), {code: code for code in language_codes()})
        title = Language(code).say("starter.title")
        start = partial(start_deck, title=title, language=code, pool=self._pool)
        match asked:
            case {"from": "gallery", "name": str(name)}:
                path, started = self._new_path(name), Started(_gallery_text(name, code), 0, code)
            case {"from": "words"}:  # its warnings were shown with the list
                started = started_from(asked, path := self._new_path("words"))._replace(warnings=())
            case {"from": "photos" | "drawings" as kind, "batch": str(batch)}:
                photos = self._moved_in(batch, (path := self._new_path(kind)).stem)
                started = start(path, photos=photos, are_drawings=kind == "drawings")
            case {"from": "gift", "name": str(name), "age": int(age)} if (
                one_line(name) and age in AGES
            ):
                path, gift = self._new_path("gift"), Gift(one_line(name), age)
                own = self._moved_in(str(asked["batch"]), path.stem) if "batch" in asked else None
                started = start(path, title=None, photos=own, gift=gift)
            case {"from": "zip", "batch": str(batch)}:
                archive = self.batch(batch) / PARCEL
                started = start_deck(path := self._new_path("game"), source=str(archive))
                self._batches.pop(batch).cleanup()
            case {"from": "nothing"}:
                started = start(path := self._new_path("train"))
            case _:
                raise BadRequest("nothing to begin from")
        self._wanted = None
        if not claim(path, started.text.encode()):
            raise DeckError(Problem.of("file-exists"))
        self._benches[path.name] = Workbench(
            path.name, self.folder, self.printer, self.previews, self._pool
        )
        return path.name, started.warnings

    def close(self) -> None:
        for batch in self._batches.values():
            batch.cleanup()

    def _new_path(self, stem: str) -> Path:
        if self._wanted and not self._wanted.exists():
            return self._wanted
        return unused_path(self.folder, f"my-{stem}", ".yaml")

    def _moved_in(self, batch: str, stem: str) -> Path:
        waiting = sorted(self.batch(batch).iterdir())
        if not waiting:
            raise DeckError(Problem.of("no-photos"))
        folder = unused_path(self.folder / PHOTOS, stem)
        for file in waiting:
            claim(folder / file.name, file.read_bytes())
        self._batches.pop(batch).cleanup()
        return folder


def _gallery_text(name: str, code: str | None) -> str:
    """The text is in that language, if the deck has an edition in it."""
    path = asked_for(name, shipped_decks())
    if code and Language(code).get(f"gallery.{name}"):
        return edition_text(path, code)
    return path.read_text(encoding="utf-8")
