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
    kind, is_ranged = type(error).__name__, getattr(getattr(error, "param", None), "max", None)
    if (terminal.language == ENGLISH and not is_ranged) or kind == "NoArgsIsHelpError":
        error.show()
    elif isinstance(error, Misuse):
        terminal.problems([error.problem], error.flag or "lokogen")
    else:
        terminal.problems([_as_problem(error)])
    if terminal.as_json:
        terminal.json([Problem.of("usage")])


def _as_problem(error: Any) -> Problem:
    parameter = getattr(error, "param", None)
    name = parameter.get_error_hint().strip("'") if parameter else None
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
        case "BadParameter" if getattr(parameter, "max", None) is not None:
            least, most = error.param.min, error.param.max
            return Problem.of("usage", "out-of-range", name=name, least=least, most=most)
        case "BadParameter" | "BadOptionUsage":
            return Problem.of("usage", "bad-flag-value", name=name or error.option_name)
    return Problem.of("usage")
