"""Problems, JSON and progress on the terminal."""

import json
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import typer

from lokogen.problems import DeckError, Place, Problem

_SHOWN_WIDTH = 100
_PATIENCE = 0.5  # seconds before a progress bar appears


def say(text: str = "", *, error: bool = False) -> None:
    print(_harmless(text), file=sys.stderr if error else sys.stdout)


def show_problems(problems: Iterable[Problem], file: object = "lokogen", text: str = "") -> None:
    lines = text.split("\n")
    for problem in problems:
        place = problem.place
        where = f"{file}:{place.line}:{place.column}" if place else str(file)
        severity = f"{problem.severity}:"
        if sys.stderr.isatty() and os.name != "nt" and not os.environ.get("NO_COLOR"):
            severity = typer.style(severity, fg="red" if problem.is_error else "yellow", bold=True)
        print(_harmless(f"{where}:"), severity, _harmless(problem.message), file=sys.stderr)
        if place and text and place.line <= len(lines):
            say(_pointed_at(lines[place.line - 1], place), error=True)
        for remark in filter(None, (problem.why, problem.hint)):
            say(f"  {remark}", error=True)


def show_json(problems: Iterable[Problem], /, **more: object) -> None:
    print(json.dumps({"problems": [problem.as_json() for problem in problems], **more}))


def fails(problems: Sequence[Problem], strict: bool) -> bool:
    return any(strict or problem.is_error for problem in problems)


@contextmanager
def reported(file: object = "lokogen", as_json: bool = False) -> Iterator[None]:
    """Makes a `DeckError` a message and exit status 1."""
    try:
        yield
    except DeckError as error:
        show_problems(error.problems, file)
        if as_json:
            show_json(error.problems)
        raise typer.Exit(1) from None


def as_argument(name: object) -> str:
    """For a command that the user may copy. Double quotes suit Windows and Unix alike."""
    text = str(name)
    text = f".{os.sep}{text}" if text.startswith("-") else text
    return text if all(c.isalnum() or c in f"_-./:{os.sep}" for c in text) else f'"{text}"'


def show_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        )
        say(f"  {'  '.join(cells)}".rstrip())


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the work done and the work in all."""
    started = time.monotonic()
    bar = None
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            if bar is None and time.monotonic() - started > _PATIENCE and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
                bar.add_task(label)
            if bar:
                bar.update(bar.task_ids[0], completed=done, total=total)

        yield advance


def _harmless(text: str) -> str:
    """Without the control characters that would steer a terminal."""
    return "".join(" " if unicodedata.category(c) == "Cc" and c != "\n" else c for c in text)


def _width(text: str) -> int:
    return sum(
        1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Cf")
    )


def _pointed_at(line: str, place: Place) -> str:
    start = max(0, place.column - 1 - _SHOWN_WIDTH * 2 // 3) if len(line) > _SHOWN_WIDTH else 0
    before = "..." * bool(start) + line[start : place.column - 1]
    after = line[place.column - 1 : start + _SHOWN_WIDTH] + "..." * (
        len(line) > start + _SHOWN_WIDTH
    )
    number = f"{place.line:5}"
    return f"{number} | {before}{after}\n{' ' * len(number)} | {' ' * _width(before)}^"
