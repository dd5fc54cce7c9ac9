"""`lokogen export`, which has a command for each output."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.checked_deck import fulfilled
from lokogen.cli.print_flags import Command, with_flags
from lokogen.cli.terminal import Terminal, show
from lokogen.deck.format import keys
from lokogen.deck.printing import PrintChoices
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.listing import OUTPUTS
from lokogen.outputs.order import Options, Order
from lokogen.outputs.saved_printer import printer_file

_EXAMPLES = options.examples(
    ("lokogen export bingo my.yaml --cards 25", "a card for each child"),
    ("lokogen export play my.yaml", "to play on a screen"),
    ("lokogen export pdf my.yaml", "for a print shop"),
    ("lokogen export cut my.yaml", "cut lines for tiles.pdf"),
)
_Folder = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="DIR", help="Where to write. Default: output/NAME/KIND."
    ),
]


def commands(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        help="Make other things of a deck: for a class, a screen, a print shop or a cutter.",
        no_args_is_help=True,
        rich_markup_mode=None,
        epilog=_EXAMPLES,
    )
    for name in _needed(arguments):
        app.command(name, help=OUTPUTS[name].about)(_command(name))
    return app


def _needed(arguments: Sequence[str]) -> Iterable[str]:
    """To set up an output's command is to import the output."""
    match arguments:
        case ["export", name, *_] if name in OUTPUTS:
            return [name]
        case ["--help" | "-h" | "--version"]:
            return []
    return OUTPUTS


def _command(name: str) -> Command:
    def export(
        deck: options.DeckName,
        folder: _Folder = None,
        *,
        chosen: Options,
        flags: PrintChoices,
        only: options.Only = None,
        printing: options.WhichPrinting = None,
        language: options.Edition = None,
        as_json: options.Json = False,
    ) -> None:
        code = options.language_flag(language)
        order = Order(deck_path(deck), [name], printer_file(), folder, language=code, flags=flags)
        order = replace(order, options=chosen, only=only or (), printing=printing if only else None)
        _export(order, Terminal(as_json))

    output = OUTPUTS[name]
    flags = [keys.PRINT[key] for key in output.print_keys]
    unused = {} if output.matches_sheets else {"only": (), "printing": ()}
    return with_flags(chosen=output.options, flags=flags, **unused)(export)


def _export(order: Order, terminal: Terminal) -> None:
    from lokogen.cli.reports.printer_advice import chosen_lines, show_jobs
    from lokogen.outputs.tile_sheets import TileSheets

    batch, game = fulfilled(order, terminal)
    (made,) = (part.made for part in batch.parts)
    if terminal.as_json:
        paths = {path.name: str(path) for path in batch.files}
        terminal.json(batch.problems, files=paths, **made.json)
    else:
        first, *rest = made.files
        key = "export.wrote_more" if rest else "export.wrote_one"
        terminal.say(key, first=first, more=len(rest), folder=batch.folder)
        if made.to_print:
            show_jobs(made.to_print, game.settings, terminal.language)
    said = (each.said_in(terminal.language) for each in (*batch.remarks, *made.advice))
    for line in (*chosen_lines(TileSheets(game, batch.only).named(), terminal.language), *said):
        show(line, error=terminal.as_json)
