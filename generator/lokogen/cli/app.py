"""The list of commands, and running one of them."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from lokogen.cli import streams
from lokogen.cli.arguments import as_meant
from lokogen.cli.options import examples
from lokogen.cli.terminal import Terminal
from lokogen.cli.usage import show_misuse
from lokogen.languages.problems import Problem, cause_of
from lokogen.pictures.photos import hush_pillow
from lokogen.version import __version__

# Each has a module of its name.
_COMMANDS = (
    "build", "studio", "new", "check", "decks", "pictures", "theme", "play", "playtest",
    "calibrate", "printer", "export",
)  # fmt: skip
_EXAMPLES = examples(
    ("lokogen build locomotive", "the classic game"),
    ("lokogen studio", "design a deck by clicking"),
    ("lokogen new family.yaml --photos pics", "a wagon for each photo"),
    ("lokogen build family.yaml", "and its PDFs"),
)


def run(typed: list[str]) -> int:
    streams.guard_streams()
    hush_pillow()
    arguments = as_meant(typed) if os.name == "nt" else typed
    app = app_for(arguments)
    try:
        status: int = app(arguments, prog_name="lokogen", standalone_mode=False) or 0
    except typer.TyperException as error:
        show_misuse(error, Terminal(as_json="--json" in arguments))
        status = 2
    except typer.Abort:
        status = 1
    sys.stdout.flush()
    if (failure := streams.output_failure()) and not streams.is_closed_pipe(failure):
        Terminal().problems([Problem.of("output-lost", cause=cause_of(failure))])
        status = status or 1
    return status


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """Sets up only the command that the arguments start with, if any: typer is slow with each."""
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # plain help starts in half the time, and keeps its [brackets]
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=_EXAMPLES)(lokogen)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        module = import_module(f"lokogen.cli.{name}")
        if name == "export":
            app.add_typer(module.commands(arguments), name=name)
        else:
            app.command(epilog=module.EXAMPLES)(getattr(module, name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"lokogen {__version__}")
        raise typer.Exit


def lokogen(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Make a printable train memory game from a few lines of YAML."""
