"""A flag for each key of a deck's `print`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from lokogen.cli.usage import value_of
from lokogen.deckfile import keys
from lokogen.deckfile.rows import Key

Command = Callable[..., None]


def with_print_flags(*names: str) -> Callable[[Command], Command]:
    """Puts these flags, or else all, in place of a command's `flags`, which gets their values."""
    rows = [key for key in keys.PRINT.keys if key.name in names or not names]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            flags = {}
            for key in rows:
                if (text := given.pop(key.name)) is not None:
                    with value_of(_flag(key)):
                        flags[key.name] = key.read(text)
            command(**given, flags=flags)

        parameters: list[inspect.Parameter] = []
        for own in inspect.signature(command).parameters.values():
            parameters += map(_parameter, rows) if own.name == "flags" else [own]
        # typer reads both of these.
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _flag(key: Key) -> str:
    return f"--{key.name.replace('_', '-')}"


def _parameter(key: Key) -> inspect.Parameter:
    option = typer.Option(
        _flag(key),
        metavar=key.type.placeholder,
        help=f"{key.about} {key.type.described()}".replace("`", ""),
        autocompletion=lambda: list(key.type.choices()),
    )
    return inspect.Parameter(
        key.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=None,
        annotation=Annotated[str | None, option],
    )
