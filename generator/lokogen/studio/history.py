"""The history lets each tab step back and forth among the states that a deck has had."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from lokogen.studio.facts import BEHIND, Facts, Subject, differences, facts_of
from lokogen.studio.identities import Identities

Change = Mapping[str, Any]  # as the page asks for it, in JSON

_MOST_STEPS = 200


@dataclass(frozen=True)
class Version:
    data: bytes
    text: str  # empty if it cannot be read
    identities: Identities

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.identities)


class Step(NamedTuple):
    start: Version
    end: Version
    touched: Sequence[str] = ()  # ids


class History:
    def __init__(self) -> None:
        self.now: Version | None = None  # the last, while the file is broken or gone
        self.revision = 1
        # By "undo" or "redo" and the tab, the steps that it can take.
        self.steps: dict[tuple[str, str], deque[Step]] = defaultdict(
            lambda: deque(maxlen=_MOST_STEPS)
        )
        self._touched: dict[Subject, dict[str | None, int]] = {}  # the revision, by the tab

    def become(self, version: Version, tab: str | None) -> None:
        """With no `tab`, it was saved by another program."""
        now = self.now
        self.revision, self.now = self.revision + 1, version
        if now is None:
            return
        for subject in differences(now.facts, version.facts):
            self._touched.setdefault(subject, {})[tab] = self.revision

    def clashes(self, version: Version, owner: str, tab: str, seen: int) -> bool:
        """A version clashes if it changes a value of `owner` that others changed since `seen`."""
        return any(
            author != tab and revision > seen
            for id, key in differences(self.now.facts if self.now else {}, version.facts)
            if id == owner and key != BEHIND
            for author, revision in self._touched.get((id, key), {}).items()
        )
