"""What a Unix shell would have done to the arguments, for Windows, whose shells do not."""

import glob
import os
from collections.abc import Iterator, Sequence


def as_meant(arguments: Sequence[str]) -> list[str]:
    """A file of the very name that was typed always wins. Brackets are never wildcards."""
    meant: list[str] = []
    for argument in _without_stray_quotes(arguments):
        path = argument if os.path.lexists(argument) else _expanded(argument)
        is_deck = meant[:1] == ["build"] and not path.startswith("-")
        pattern = path.replace("[", "[[]")
        found = sorted(glob.glob(pattern)) if is_deck and set(path) & set("*?") else []  # noqa: PTH207
        meant += found or [path]
    return meant


def _expanded(argument: str) -> str:
    if argument.startswith(("~/", "~\\")):
        return os.path.expanduser(argument)  # noqa: PTH111
    filled = os.path.expandvars(argument)
    return filled if os.path.isabs(filled) else argument  # noqa: PTH117


def _without_stray_quotes(arguments: Sequence[str]) -> Iterator[str]:
    """PowerShell 5 passes `'my pics\\' --force` on as the one argument `my pics" --force`."""
    for argument in arguments:
        folder, quote, rest = argument.partition('"')
        if quote and rest[:1] in ("", " ") and os.path.isdir(folder):  # noqa: PTH112
            yield from (folder, *rest.split())
        else:
            yield argument
