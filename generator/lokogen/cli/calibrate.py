"""`lokogen calibrate`"""

from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import reported, say, show_json

EXAMPLES = options.examples(("lokogen calibrate --paper letter", "writes output/calibrate.pdf"))


def calibrate(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="PATH", help="A folder, or a name that ends in .pdf."
        ),
    ] = Path("output"),
    paper: options.PaperFlag = None,
    language: options.LanguageFlag = None,
    as_json: options.Json = False,
) -> None:
    """Write a test sheet for your printer's scale, margin and duplex offset."""
    from lokogen.deck.printing import PrintSettings
    from lokogen.disk.saving import save_all
    from lokogen.drawing.pdf import pdf_bytes
    from lokogen.languages.language import language as words_of
    from lokogen.saved_printer import saved_printer
    from lokogen.sheets.calibration import calibration_pages

    words = words_of(options.language_flag(language) or "en")
    flags = options.print_flags(paper=paper)
    path = output if output.suffix.lower() == ".pdf" else output / "calibrate.pdf"
    with reported(as_json=as_json):
        sheet = PrintSettings(**(flags or saved_printer())).paper
        pages, title = calibration_pages(sheet, words), words.say("calibration.title")
        save_all(
            {path: pdf_bytes(pages, title=title, language=words.code, duplex="DuplexFlipLongEdge")}
        )
    if as_json:
        show_json((), files={"calibrate": str(path)})
        return
    say(f"Wrote {path}.")
    say(f"Print it on thin {sheet.name} paper: 100%, both sides, flip on the long edge.")
    say("Follow the steps on it, then save what you read with `lokogen printer`.")
