"""`lokogen export`, which has a command for each output."""

from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.checked_deck import shown
from lokogen.cli.print_flags import Command, with_flags
from lokogen.cli.reports.printer_advice import chosen_lines, show_jobs
from lokogen.cli.terminal import Terminal, show
from lokogen.deck.format import keys
from lokogen.deck.printing import PrintChoices
from lokogen.files.inputs import Inputs
from lokogen.outputs.editions import read_edition
from lokogen.outputs.exporting import Export
from lokogen.outputs.filing.destination import Destination
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.listing import OUTPUTS
from lokogen.outputs.output import Options
from lokogen.outputs.print_run import PrintRun
from lokogen.outputs.saved_printer import printer_file

_EXAMPLES = options.examples(
    ("lokogen export bingo my.yaml --cards 25", "a card for each child"),
    ("lokogen export play my.yaml", "to play on a screen"),
    ("lokogen export png my.yaml --dpi 600 --bleed 3", "for a print shop"),
    ("lokogen export cut my.yaml", "cut lines for tiles.pdf"),
)
_Folder = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="DIR", help="Where to write. Default: output/NAME/KIND."
    ),
]


def commands() -> typer.Typer:
    app = typer.Typer(
        help="Make other things of a deck: for a class, a screen, a print shop or a cutter.",
        no_args_is_help=True,
        rich_markup_mode=None,
        epilog=_EXAMPLES,
    )
    for name, output in OUTPUTS.items():
        app.command(name, help=output.about)(_command(name))
    return app


def _command(name: str) -> Command:
    def export(
        deck: options.DeckName,
        folder: _Folder = None,
        *,
        chosen: Options,
        flags: PrintChoices,
        only: options.Only = None,
        language: options.Edition = None,
        as_json: options.Json = False,
    ) -> None:
        destination = Destination(folder, language=options.language_flag(language))
        _export(Export(name, destination, printer_file(), chosen, flags, only or ()), deck, as_json)

    output = OUTPUTS[name]
    flags = [keys.PRINT[key] for key in output.print_keys]
    return with_flags(
        chosen=output.options, flags=flags, **({} if output.matches_sheets else {"only": ()})
    )(export)


def _export(export: Export, deck: str, as_json: bool) -> None:
    terminal, inputs = Terminal(as_json), Inputs()
    parsed = read_edition(deck_path(deck), export.destination.language, inputs)
    checked, matching = export.checked(parsed, inputs)
    illustrated = shown(checked, deck, terminal).passed()
    with terminal.reported(illustrated.deck.path), terminal.progress_bar("drawing") as advance:
        made, filing = export.made(checked, advance)
    with terminal.reported():
        remarks = filing.save(illustrated.sources)
    terminal.problems(made.warnings, illustrated.deck.path, checked.text)
    if as_json:
        paths = {name: str(filing.folder / name) for name in made.files}
        terminal.json((*checked.problems, *made.warnings), files=paths, **made.json)
    else:
        first, *rest = made.files
        key = "export.wrote_more" if rest else "export.wrote_one"
        terminal.say(key, first=first, more=len(rest), folder=filing.folder)
        if made.to_print:
            show_jobs(made.to_print, illustrated.settings, terminal.language)
    tiles = PrintRun(illustrated, export.only).named() if export.only else ()
    said = (each.said_in(terminal.language) for each in (*remarks, matching, *made.advice) if each)
    for line in (*chosen_lines(tiles, terminal.language), *said):
        show(line, error=as_json)
