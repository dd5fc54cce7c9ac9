"""The list of commands."""

from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from lokogen.cli.options import examples
from lokogen.cli.plain_values import PlainCommand, PlainGroup
from lokogen.version import __version__

# Each has a module of its name.
_COMMANDS = (
    "build", "studio", "new", "check", "decks", "pictures", "playtest", "calibrate", "printer",
    "export",
)  # fmt: skip
_EXAMPLES = examples(
    ("lokogen build locomotive", "the classic game"),
    ("lokogen studio", "design a deck by clicking"),
    ("lokogen new family.yaml --photos pics", "a wagon for each photo"),
    ("lokogen build family.yaml", "and its PDFs"),
)


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """With only the command that the arguments start with, if any: typer is slow to set each up."""
    app = typer.Typer(
        cls=PlainGroup,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # plain help starts in half the time, and keeps its [brackets]
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=_EXAMPLES)(lokogen)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        module = import_module(f"lokogen.cli.{name}")
        if name == "export":
            app.add_typer(module.app, name=name)
        else:
            app.command(cls=PlainCommand, epilog=module.EXAMPLES)(getattr(module, name))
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
