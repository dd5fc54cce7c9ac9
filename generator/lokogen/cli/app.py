"""The list of commands."""

from typing import Annotated

import typer

from lokogen.cli import (
    build,
    calibrate,
    check,
    decks,
    export,
    new,
    pictures,
    playtest,
    printer,
    studio,
)
from lokogen.cli.options import examples
from lokogen.cli.plain_values import PlainCommand, PlainGroup
from lokogen.version import __version__

app = typer.Typer(
    cls=PlainGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help starts in half the time, and shows [brackets] as they are
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"lokogen {__version__}")
        raise typer.Exit


@app.callback(
    epilog=examples(
        ("lokogen build locomotive", "the classic game"),
        ("lokogen studio", "design a deck by clicking"),
        ("lokogen new family.yaml --photos pics", "a wagon for each photo"),
        ("lokogen build family.yaml", "and its PDFs"),
    )
)
def lokogen(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Make a printable train memory game from a few lines of YAML."""


app.command(cls=PlainCommand, epilog=build.EXAMPLES)(build.build)
app.command(cls=PlainCommand, epilog=studio.EXAMPLES)(studio.studio)
app.command(cls=PlainCommand, epilog=new.EXAMPLES)(new.new)
app.command(cls=PlainCommand, epilog=check.EXAMPLES)(check.check)
app.command(cls=PlainCommand, epilog=decks.EXAMPLES)(decks.decks)
app.command(cls=PlainCommand, epilog=pictures.EXAMPLES)(pictures.pictures)
app.command(cls=PlainCommand, epilog=playtest.EXAMPLES)(playtest.playtest)
app.command(cls=PlainCommand, epilog=calibrate.EXAMPLES)(calibrate.calibrate)
app.command(cls=PlainCommand, epilog=printer.EXAMPLES)(printer.printer)
app.add_typer(export.app, name="export")
