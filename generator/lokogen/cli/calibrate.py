"""`lokogen calibrate`"""

from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.print_flags import with_print_flags
from lokogen.cli.terminal import Terminal
from lokogen.deck.printing import PrintChoices

EXAMPLES = options.examples(("lokogen calibrate --paper letter", "writes output/calibrate.pdf"))


@with_print_flags("paper")
def calibrate(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="PATH", help="A folder, or a name that ends in .pdf."
        ),
    ] = Path("output"),
    *,
    flags: PrintChoices,
    language: options.LanguageFlag = None,
    as_json: options.Json = False,
) -> None:
    """Write a test sheet for your printer's scale, margin and duplex offset."""
    from lokogen.deck.printing import PrintSettings
    from lokogen.files.inputs import Inputs
    from lokogen.languages.language import Language
    from lokogen.outputs.calibration import calibration_pdf
    from lokogen.outputs.filing.filing import save_loose
    from lokogen.outputs.saved_printer import printer_file, saved_printer

    terminal = Terminal(as_json)
    words = Language(options.language_flag(language) or terminal.language.code)
    path = output if output.suffix.lower() == ".pdf" else output / "calibrate.pdf"
    with terminal.reported():
        sheet = PrintSettings(**(flags or saved_printer(printer_file(), Inputs()))).paper
        save_loose(path, calibration_pdf(sheet, words))
    if as_json:
        terminal.json((), files={"calibrate": str(path)})
        return
    terminal.say("wrote", path=path)
    terminal.say("calibrate.print", paper=sheet.name)
    terminal.say("calibrate.then")
