"""A user's mistakes, as opposed to our bugs."""

import errno
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from lokogen.languages.gaps import Phrase
from lokogen.languages.language import ENGLISH, Language

Severity = Literal["error", "warning"]


@dataclass(frozen=True, order=True)
class Place:
    """A spot in the deck file. Both count from 1."""

    line: int
    column: int
    file: str = ""  # of a spot that is in a theme's file instead
    text: str = field(default="", compare=False)  # of that file's line


def place_at(text: str, offset: int) -> Place:
    return Place(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


@dataclass(frozen=True)
class Problem:
    """What is wrong (`message`), why it matters (`why`) and what to do (`hint`).

    lokogen makes its own with `Problem.of`, from a code, a place and named values. The three texts
    are then the English catalogue's, and `translated` gives another language's.
    """

    severity: Severity
    code: str
    message: str
    hint: str
    place: Place | None = None
    why: str = ""

    @classmethod
    def of(
        cls, code: str, /, *cases: str | None, at: Place | None = None, **values: object
    ) -> Self:
        """Each case of the code replaces some of its sentences; None is passed over."""
        entry = ENGLISH.find(f"problems.{code}")
        sources = [(code, entry)]
        sources += [(f"{code}.cases.{case}", entry["cases"][case]) for case in cases if case]
        phrases = {
            part: Phrase(f"problems.{key}.{part}").with_values(values)
            for key, sentences in sources
            for part in ("message", "why", "hint")
            if part in sentences
        }
        return cls._worded(entry.get("severity", "error"), code, at, phrases, ENGLISH)

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    @property
    def phrases(self) -> Mapping[str, Phrase]:
        """These texts are in no language yet. They are no field, so `asdict` gives plain data."""
        return dict(vars(self).get("_phrases", {}))

    def is_case(self, case: str) -> bool:
        return any(f".cases.{case}." in phrase.key for phrase in self.phrases.values())

    def translated(self, language: Language) -> Self:
        if not self.phrases:
            return self
        return self._worded(self.severity, self.code, self.place, self.phrases, language)

    def moved(self, at: Place | None, **values: object) -> Self:
        """The same problem at another place, with these values in place of its own."""
        phrases = {part: phrase.with_values(values) for part, phrase in self.phrases.items()}
        return self._worded(self.severity, self.code, at, phrases, ENGLISH)

    def as_warning(self, message: Phrase) -> Self:
        """Rewords an error that was worked round: `message` says how, and the hint stays."""
        phrases = {"message": message, "hint": self.phrases["hint"]}
        return self._worded("warning", self.code, None, phrases, ENGLISH)

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "line": self.place.line if self.place else None,
            "column": self.place.column if self.place else None,
            **({"file": self.place.file} if self.place and self.place.file else {}),
            "message": self.message,
            "why": self.why,
            "hint": self.hint,
        }

    @classmethod
    def _worded(
        cls,
        severity: Severity,
        code: str,
        at: Place | None,
        phrases: Mapping[str, Phrase],
        language: Language,
    ) -> Self:
        problem = cls(
            severity, code, place=at, **{part: p.said_in(language) for part, p in phrases.items()}
        )
        vars(problem)["_phrases"] = phrases
        return problem


def whereabouts(place: Place | None) -> Phrase:
    return Phrase("terms.on_line", line=place.line) if place else Phrase("terms.earlier")


def cause_of(error: Exception) -> Phrase:
    """Why the system refused a file. A rare cause is given in the system's own words."""
    name = errno.errorcode.get(getattr(error, "errno", None) or 0)
    if name and (words := getattr(error, "strerror", None)):
        return Phrase(f"terms.causes.{name}", otherwise=words)
    return Phrase("terms.causes.unknown")


def in_file_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, from the top of the file; those with no place come last."""
    return tuple(
        sorted(dict.fromkeys(problems), key=lambda p: (p.place is None, p.place or Place(0, 0)))
    )


class DeckError(Exception):
    """The user can put this error right. `problems` holds at least one error."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(
            f"line {p.place.line}: {p.message}" if p.place else p.message
            for p in self.problems
            if p.is_error
        )
