"""Problems, JSON and progress on the terminal."""

import json
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import typer
from rich.cells import cell_len

from lokogen.languages.problems import DeckError, Place, Problem
from lokogen.languages.spoken import spoken_language

_SHOWN_WIDTH = 100
_PATIENCE = 0.5  # seconds before a progress bar appears


def show(text: str = "", *, error: bool = False) -> None:
    print(_harmless(text), file=sys.stderr if error else sys.stdout)


class Terminal:
    """What one command says, in the language of the person who ran it."""

    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.language = spoken_language(os.environ, for_program=as_json)

    def words(self, key: str, /, **values: object) -> str:
        return self.language.say(f"commands.{key}", **values)

    def say(self, key: str, /, **values: object) -> None:
        show(self.words(key, **values))

    def problems(
        self, problems: Iterable[Problem], file: object = "lokogen", text: str = ""
    ) -> None:
        lines = text.split("\n")
        for problem in (each.translated(self.language) for each in problems):
            place = problem.place
            where = f"{place.file or file}:{place.line}:{place.column}" if place else str(file)
            severity = f"{problem.severity}:"
            if sys.stderr.isatty() and os.name != "nt" and not os.environ.get("NO_COLOR"):
                severity = typer.style(
                    severity, fg="red" if problem.is_error else "yellow", bold=True
                )
            print(_harmless(f"{where}:"), severity, _harmless(problem.message), file=sys.stderr)
            if place and place.file:
                show(_pointed_at(place.text, place), error=True)
            elif place and text and place.line <= len(lines):
                show(_pointed_at(lines[place.line - 1], place), error=True)
            for remark in filter(None, (problem.why, problem.hint)):
                show(f"  {remark}", error=True)

    def json(self, problems: Iterable[Problem], /, **more: object) -> None:
        print(json.dumps({"problems": self.for_json(problems), **more}))

    def for_json(self, problems: Iterable[Problem]) -> list[dict[str, object]]:
        return [problem.translated(self.language).as_json() for problem in problems]

    @contextmanager
    def reported(self, file: object = "lokogen") -> Iterator[None]:
        """Makes a `DeckError` a message and exit status 1."""
        try:
            yield
        except DeckError as error:
            self.problems(error.problems, file)
            if self.as_json:
                self.json(error.problems)
            raise typer.Exit(1) from None

    @contextmanager
    def progress_bar(self, work: str) -> Iterator[Callable[[int, int], None]]:
        """Gives a function to call with the work done and the work in all."""
        started = time.monotonic()
        bar = None
        with ExitStack() as stack:

            def advance(done: int, total: int) -> None:
                nonlocal bar
                if bar is None and time.monotonic() - started > _PATIENCE and sys.stderr.isatty():
                    from rich.console import Console
                    from rich.progress import Progress

                    bar = stack.enter_context(
                        Progress(console=Console(stderr=True), transient=True)
                    )
                    bar.add_task(self.words(f"progress.{work}"))
                if bar:
                    bar.update(bar.task_ids[0], completed=done, total=total)

            yield advance


def as_argument(name: object) -> str:
    """Quotes a name for a command that the user may copy. Double quotes suit Windows and Unix."""
    text = str(name)
    text = f".{os.sep}{text}" if text.startswith("-") else text
    return text if all(c.isalnum() or c in f"_-./:{os.sep}" for c in text) else f'"{text}"'


def show_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        )
        show(f"  {'  '.join(cells)}".rstrip())


def _harmless(text: str) -> str:
    return "".join(" " if unicodedata.category(c) == "Cc" and c != "\n" else c for c in text)


def _pointed_at(line: str, place: Place) -> str:
    start = max(0, place.column - 1 - _SHOWN_WIDTH * 2 // 3) if len(line) > _SHOWN_WIDTH else 0
    before, after = line[start : place.column - 1], line[place.column - 1 : start + _SHOWN_WIDTH]
    if start:
        before = f"...{before}"
    if len(line) > start + _SHOWN_WIDTH:
        after += "..."
    number = f"{place.line:5}"
    return f"{number} | {before}{after}\n{' ' * len(number)} | {' ' * cell_len(before)}^"
