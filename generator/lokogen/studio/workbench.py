"""A workbench holds one open deck, its history and its versions. Use it from one thread."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lokogen.deck.format.reader import read_deck
from lokogen.files.inputs import Inputs, Pool
from lokogen.files.threads import threads
from lokogen.languages.language import ENGLISH, Language
from lokogen.languages.problems import DeckError
from lokogen.outputs.checking import CheckedDeck, check_deck
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.changes import owner_of
from lokogen.studio.deck_file import DeckFile, Overtaken
from lokogen.studio.history import Change, History, Step, Version
from lokogen.studio.identities import Identities, Register
from lokogen.studio.previews import Previews
from lokogen.studio.printer_settings import change_printer, printer_state
from lokogen.studio.problem_notes import problem_notes
from lokogen.studio.refusal import Refusal
from lokogen.studio.revising import revised, stepped_beside
from lokogen.studio.state import Json, deck_state
from lokogen.studio.versions import Versions


class _Gesture(NamedTuple):
    """While a word is typed or a crop dragged, each change is made to the deck as it began."""

    id: str | None
    checked: CheckedDeck
    version: Version


class Workbench:
    def __init__(
        self,
        name: str,
        folder: Path,
        printer: Path,
        previews: Previews | None = None,
        pool: Pool | None = threads,
    ) -> None:
        self.path = folder / name
        self.printer = printer
        self.previews = previews or Previews()
        self.inputs = Inputs(pool)
        self.versions = Versions(self.path)
        self._known: bytes | None = None  # what the file held when it was last read or written
        self._outside_saves = 0
        self._file = DeckFile(self.path)
        self._data: bytes | None = None  # what the file holds; None if it is gone
        self._register = Register()
        self._history = History()
        self._checked: CheckedDeck | None = None
        self._looks = 0
        self._gesture: _Gesture | None = None

    def state(
        self, language: Language = ENGLISH, since: str | None = None, tab: str = ""
    ) -> Json | None:
        """Returns None if nothing has changed `since` that version."""
        checked, history = self.checked(), self._history
        version = f"{self._looks}-{language.code}"
        if since == version:
            return None
        identities = history.now.identities if checked.draft and history.now else None
        return {
            "version": version,
            "looks": self._looks,
            "revision": history.revision,
            "file": self.path.name,
            "is_gone": self._data is None,
            "was_readable": history.now is not None,
            "undo": bool(history.steps["undo", tab]),
            "redo": bool(history.steps["redo", tab]),
            "outside_saves": self._outside_saves,
            "printer": printer_state(self.printer, self.inputs),
            "problems": problem_notes(checked, identities, language),
            "deck": identities and deck_state(checked, identities, self.previews),
        }

    def change(self, change: Change, seen: int, gesture: str | None, tab: str = "") -> list[str]:
        """Gives the ids of what it made or touched. `seen` is the revision that the user saw.

        Raises `Refusal` or `DeckError` if it is not made.
        """
        while True:
            checked, now = self.checked(), self._history.now
            with suppress(Overtaken):  # an editor saved just now, so begin again from its file
                match change.get("op"):
                    case "printer":
                        change_printer(change, self.printer)
                    case "restore" if now:
                        self._bring_back(now.data, tab)
                    case "bring_back":
                        copy = asked_for(change.get("version"), self.versions.copies())
                        if (data := DeckFile(copy).read()) is None:
                            raise BadRequest("the copy cannot be opened")
                        self._bring_back(data, tab)
                    case _ if now is None or checked.draft is None:
                        raise Refusal("unreadable")
                    case "undo" | "redo" as op:
                        return self._step(op, now, tab, at_any_cost=bool(change.get("all")))
                    case _:
                        return self._edit(change, seen, _Gesture(gesture, checked, now), tab)
                return []

    def draft(self) -> tuple[IllustratedDeck, Identities]:
        """Returns the deck despite its errors. Raises `DeckError` if it cannot be read at all."""
        checked, now = self.checked(), self._history.now
        if checked.draft is None or now is None:
            raise DeckError(*checked.problems)
        return checked.draft, now.identities

    def checked(self) -> CheckedDeck:
        """Checks the deck again if anything that went into it has changed."""
        inputs = self.inputs
        if self._checked and not inputs.have_changed():
            return self._checked
        self._checked = None  # so that a bug on the way is met again, and not hidden
        while True:
            inputs.start_again()
            self._data = inputs.ask(self._file.read)
            self._notice(self._data)
            parsed = read_deck(self.path, inputs)
            checked = check_deck(parsed, inputs, printer=self.printer)
            if not inputs.have_changed():
                break
        now = self._history.now
        if parsed.deck and self._data and (now is None or self._data != now.data):
            identities = self._register.identify(parsed.deck, now.identities if now else None)
            self._history.become(Version(self._data, parsed.text, identities), None)
            self._gesture = None
        self._checked, self._looks = checked, self._looks + 1
        return checked

    def keep_version(self) -> bool:
        """Makes sure of a copy of the file, and tells if there is a file. Raises `DeckError`."""
        self.checked()
        if self._data is not None:
            self.versions.keep(self._data)
        return self._data is not None

    def _notice(self, data: bytes | None) -> None:
        """Whatever another program has saved is counted and kept, and never judged."""
        if data is not None and data != self._known:
            self._outside_saves += self._known is not None
            self._known, self._gesture = data, None
            with suppress(DeckError):  # the list of versions tells of a folder that takes none
                self.versions.keep(data)

    def _bring_back(self, data: bytes, tab: str) -> None:
        """The file is replaced only once it has been copied. Undo brings it back too."""
        was, before = self._data, self._history.now
        if was is not None:
            self.versions.keep(was)
        self._save(data)
        self.checked()
        after = self._history.now
        if was and was != data and before and after and after.data == data:
            before = before if before.data == was else replace(before, data=was, text="")
            self._record(Step(after, before), tab)

    def _edit(self, change: Change, seen: int, fresh: _Gesture, tab: str) -> list[str]:
        history, now, undos = self._history, fresh.version, self._history.steps["undo", tab]
        start = self._gesture if self._gesture and self._gesture.id == fresh.id else fresh
        version = revised(change, start.checked, start.version, self._register, self.inputs)
        if history.clashes(version, owner_of(change), tab, seen):
            raise Refusal("clash")
        if version.data == now.data:
            return []
        self._write(version, tab, goes_on=start is not fresh)
        made = [id for id in version.identities.every_id if id not in now.identities.every_id]
        if start is not fresh:
            undos.pop()
        if version.data != start.version.data:
            self._record(Step(version, start.version, [*made, owner_of(change)]), tab)
            self._gesture = start if start.id else None
        return made

    def _step(self, op: str, now: Version, tab: str, *, at_any_cost: bool) -> list[str]:
        """What others did since is kept. If it cannot be, the user is asked first."""
        steps = self._history.steps[op, tab]
        if not steps:
            return []
        version: Version | None = steps[-1].end
        if now.data != steps[-1].start.data and not at_any_cost:
            version = stepped_beside(steps[-1], now, self._register)
        if version is None:
            raise Refusal("undo_all" if op == "undo" else "redo_all")
        self._write(version, tab)
        touched = steps.pop().touched
        other = "redo" if op == "undo" else "undo"
        self._history.steps[other, tab].append(Step(version, now, touched))
        return list(touched)

    def _record(self, way_back: Step, tab: str) -> None:
        self._history.steps["undo", tab].append(way_back)
        self._history.steps["redo", tab].clear()

    def _write(self, version: Version, tab: str, *, goes_on: bool = False) -> None:
        self._save(version.data, goes_on=goes_on)
        if version.text:
            self._history.become(version, tab)

    def _save(self, data: bytes, *, goes_on: bool = False) -> None:
        self._file.replace(self._data, data)
        self._known, self._gesture = data, None
        with suppress(DeckError):  # the list of versions tells of a folder that takes none
            self.versions.keep_own(data, goes_on=goes_on)
