"""A command that was used wrongly."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer

from lokogen.cli.terminal import Terminal
from lokogen.languages.language import ENGLISH
from lokogen.languages.problems import DeckError, Problem


class Misuse(typer.BadParameter):
    """Wrong usage that lokogen found itself, and so can word in any language."""

    def __init__(self, problem: Problem, flag: str | None = None) -> None:
        is_value = problem.code != "usage"
        message = f"{problem.message}. {problem.hint}" if is_value else problem.message
        super().__init__(message, param_hint=flag)
        self.problem, self.flag = problem, flag


@contextmanager
def value_of(flag: str) -> Iterator[None]:
    """Makes a bad value wrong usage of that flag."""
    try:
        yield
    except DeckError as error:
        raise Misuse(error.problems[0], flag) from None


def show_misuse(error: Any, terminal: Terminal) -> None:
    """`error` is one of typer's, which speaks only English and does not export their classes."""
    is_help = type(error).__name__ == "NoArgsIsHelpError"
    if (terminal.language == ENGLISH and not _range_of(error)) or is_help:
        error.show()
    elif isinstance(error, Misuse):
        terminal.problems([error.problem], error.flag or "lokogen")
    else:
        terminal.problems([_as_problem(error)])
    if terminal.as_json:
        terminal.json([Problem.of("usage")])


def _as_problem(error: Any) -> Problem:
    parameter = getattr(error, "param", None)
    name = _name_of(parameter) if parameter else None
    match type(error).__name__:
        case "NoSuchOption":
            near = sorted(error.possibilities or ())
            case = "near" if near else None
            return Problem.of("usage", "no-such-flag", case, flag=error.option_name, near=near)
        case "MissingParameter" if name:
            return Problem.of("usage", "missing", name=name)
        case "UsageError" if error.message.startswith("No such command"):
            typed, *near = re.findall(r"'(.*?)'", error.message) or [""]
            case = "near" if near else None
            return Problem.of("usage", "no-such-command", case, name=typed, near=near)
        case "BadParameter" if bounds := _range_of(error):
            least, most = bounds
            return Problem.of("usage", "out-of-range", name=name, least=least, most=most)
        case "BadParameter" | "BadOptionUsage":
            return Problem.of("usage", "bad-flag-value", name=name or error.option_name)
    return Problem.of("usage")


def _name_of(parameter: Any) -> str:
    """Gives a flag or an argument as the command's help shows it."""
    first = str(parameter.opts[0])
    return first if first.startswith("-") else parameter.metavar or first.upper()


def _range_of(error: Any) -> tuple[int, int] | None:
    kind: Any = getattr(getattr(error, "param", None), "type", None)
    return None if getattr(kind, "max", None) is None else (kind.min, kind.max)
