"""The versions that a deck file has had, who made each, and the way back and forth among them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lokogen.studio.facts import BEHIND, Facts, Subject, differences
from lokogen.studio.identities import Identities

Change = Mapping[str, Any]  # as the page asks for it, in JSON

_MOST_STEPS = 200


@dataclass(frozen=True)
class Version:
    """One that cannot be read has the identities and the facts of the last that could."""

    data: bytes | None  # None: the file is gone
    identities: Identities | None
    facts: Facts
    is_readable: bool = True


@dataclass(frozen=True)
class Step:
    other: Version  # the one that taking this step leads to
    change: Change | None  # None: a save by another program
    made: Sequence[str] = ()  # the ids that the change brought


class History:
    def __init__(self, first: Version) -> None:
        self.now = first
        self.revision = 1
        self.undos: list[Step] = []
        self.redos: list[Step] = []
        self._moved: dict[str | None, int] = {}  # each tab's last revision; None is any editor
        self._touched: dict[Subject, dict[str | None, int]] = {}

    def record(
        self, version: Version, tab: str | None, change: Change | None, made: Sequence[str] = ()
    ) -> None:
        """An editor passes through an empty or a missing file as it saves, which is no step."""
        if self.now.is_readable:
            self.undos = [*self.undos, Step(self.now, change, made)][-_MOST_STEPS:]
        if self.undos and self.undos[-1].other.data == version.data and not self.now.is_readable:
            self.undos.pop()
        self.redos = []
        self._become(version, tab)

    def amend(self, version: Version, tab: str, change: Change) -> None:
        """In place of the last step, as a word grows. A step that leads nowhere is dropped."""
        start = self.undos.pop().other
        if start.data != version.data:
            self.undos.append(Step(start, change))
        self._become(version, tab)

    def step(self, tab: str, *, back: bool) -> None:
        source, other = (self.undos, self.redos) if back else (self.redos, self.undos)
        step = source.pop()
        if self.now.data is not None:
            other.append(Step(self.now, step.change, step.made))
        self._become(step.other, tab)

    def has_moved_unseen(self, tab: str, seen: int) -> bool:
        return _is_news(self._moved, tab, seen)

    def clashes(self, facts: Facts, owner: str, tab: str, seen: int) -> list[str]:
        """The keys of `owner` that these facts would change, and that others have changed too.

        This is a three-way merge: the base is the revision that the tab had `seen`.
        """
        return sorted(
            key
            for id, key in differences(self.now.facts, facts)
            if id == owner and key != BEHIND
            if _is_news(self._touched.get((id, key), {}), tab, seen)
        )

    def taken_back_by(self, facts: Facts) -> list[Step]:
        """The page's steps that a save lacks, as one from an editor's older buffer does."""
        changed = differences(self.now.facts, facts)
        lost: list[Step] = []
        for step, after in reversed(list(self._latest_own_steps())):
            before = step.other.facts
            undone = differences(before, after) & changed
            # Behind a lost step, the save has neither what a later one made nor what it found.
            if any(lost or facts.get(each) == before.get(each) for each in undone):
                lost.append(step)
        return lost

    def _latest_own_steps(self) -> Iterator[tuple[Step, Facts]]:
        """Back to the last save by another program, each with the facts that it led to."""
        after = self.now.facts
        for step in self.undos[::-1] if self.now.is_readable else self.undos[-2::-1]:
            if step.change is None:
                return
            yield step, after
            after = step.other.facts

    def _become(self, version: Version, tab: str | None) -> None:
        self.revision += 1
        self._moved[tab] = self.revision
        for subject in differences(self.now.facts, version.facts):
            self._touched.setdefault(subject, {})[tab] = self.revision
        self.now = version


def _is_news(revisions: Mapping[str | None, int], tab: str, seen: int) -> bool:
    return any(author != tab and revision > seen for author, revision in revisions.items())
