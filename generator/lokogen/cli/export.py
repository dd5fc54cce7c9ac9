"""`lokogen export`"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lokogen.cli import options
from lokogen.cli.print_flags import with_print_flags
from lokogen.cli.terminal import Terminal
from lokogen.deck.printing import PrintChoices

if TYPE_CHECKING:
    from lokogen.building.examining import Examination

app = typer.Typer(
    help="Write a deck as images, for Tabletop Simulator or for a cutter.",
    no_args_is_help=True,
    rich_markup_mode=None,
    epilog=options.examples(
        ("lokogen export png my.yaml --dpi 600 --bleed 3", "for a print shop"),
        ("lokogen export cut my.yaml", "cut lines for tiles.pdf"),
    ),
)
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="DIR", help="Where to write. Default: output/NAME/KIND."
    ),
]


@app.command()
@with_print_flags("bleed", "tile_size", "ink")
def png(
    deck: options.DeckName,
    output: Output = None,
    dpi: Annotated[int, typer.Option(min=10, max=2400, metavar="N", help="Dots an inch.")] = 300,
    *,
    flags: PrintChoices,
    as_json: options.Json = False,
) -> None:
    """An image of each tile, and one of the back."""
    from lokogen.cli.sound_deck import sound_deck
    from lokogen.exports.images import tile_images

    terminal = Terminal(as_json)
    examination = sound_deck(deck, terminal, flags, dpi=max(dpi, 300))
    illustrated = examination.sound()
    with terminal.reported(), terminal.progress_bar("drawing") as advance:
        files = tile_images(illustrated.deck, illustrated.art, dpi, advance)
    _write(files, _folder(output, examination, "png"), examination, terminal)


@app.command()
def tts(
    deck: options.DeckName,
    output: Output = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where you will upload the images, for online play."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Sheet images and a saved object for Tabletop Simulator."""
    from lokogen.cli.sound_deck import sound_deck
    from lokogen.exports.tabletop import tabletop_files

    terminal = Terminal(as_json)
    examination = sound_deck(deck, terminal, {"bleed": 0.0})
    illustrated, folder = examination.sound(), _folder(output, examination, "tts")
    # The game takes a local path as it is, not percent-encoded.
    base = url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
    _write(
        tabletop_files(illustrated.deck, illustrated.art, base.rstrip("/")),
        folder,
        examination,
        terminal,
    )
    if not as_json:
        terminal.say("export.tts_copy")
        terminal.say("export.tts_untried")


@app.command()
@with_print_flags()
def cut(
    deck: options.DeckName,
    output: Output = None,
    *,
    flags: PrintChoices,
    only: options.Only = None,
    as_json: options.Json = False,
) -> None:
    """An SVG of each sheet's cut lines. Give it the flags that you gave `build`."""
    from lokogen.building.print_run import PrintRun
    from lokogen.cli.sound_deck import sound_deck
    from lokogen.exports.cut_lines import cut_files
    from lokogen.saved_printer import printer_file

    terminal = Terminal(as_json)
    examination = sound_deck(deck, terminal, flags, printer=printer_file())
    with terminal.reported(examination.sound().deck.path):
        files = cut_files(PrintRun(examination.sound(), only or ()).layout)
    _write(files, _folder(output, examination, "cut", bool(only)), examination, terminal)


def _folder(
    output: Path | None, examination: "Examination", kind: str, reprint: bool = False
) -> Path:
    from lokogen.building.locating import output_folder

    return output or output_folder(examination.sound().deck.path, reprint=reprint) / kind


def _write(
    files: Mapping[str, bytes], folder: Path, examination: "Examination", terminal: Terminal
) -> None:
    from lokogen.disk.saving import save_all

    with terminal.reported():
        save_all({folder / name: data for name, data in files.items()})
    if terminal.as_json:
        terminal.json(examination.problems, files={name: str(folder / name) for name in files})
    else:
        first, *rest = files
        key = "export.wrote_more" if rest else "export.wrote_one"
        terminal.say(key, first=first, more=len(rest), folder=folder)
