"""A user's mistakes, as opposed to our bugs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self


@dataclass(frozen=True, order=True)
class Place:
    """A spot in the deck file. Both count from 1."""

    line: int
    column: int


@dataclass(frozen=True)
class Problem:
    """What is wrong (`message`), why it matters (`why`) and what to do (`hint`)."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str
    place: Place | None = None
    why: str = ""

    @classmethod
    def error(
        cls, code: str, message: str, *, hint: str, at: Place | None = None, why: str = ""
    ) -> Self:
        return cls("error", code, message, hint, at, why)

    @classmethod
    def warning(
        cls, code: str, message: str, *, hint: str, at: Place | None = None, why: str = ""
    ) -> Self:
        return cls("warning", code, message, hint, at, why)

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "line": self.place.line if self.place else None,
            "column": self.place.column if self.place else None,
            "message": self.message,
            "why": self.why,
            "hint": self.hint,
        }


def in_file_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, from the top of the file; those with no place come last."""
    return tuple(
        sorted(dict.fromkeys(problems), key=lambda p: (p.place is None, p.place or Place(0, 0)))
    )


class DeckError(Exception):
    """Something that the user can put right. `problems` holds at least one error."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(
            f"line {p.place.line}: {p.message}" if p.place else p.message
            for p in self.problems
            if p.is_error
        )
