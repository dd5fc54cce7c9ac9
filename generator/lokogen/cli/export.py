"""`lokogen export`"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import progress_bar, reported, say, show_json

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
def png(
    deck: options.DeckName,
    output: Output = None,
    dpi: Annotated[int, typer.Option(min=10, max=2400, metavar="N", help="Dots an inch.")] = 300,
    bleed: options.Bleed = None,
    tile_size: options.TileSize = None,
    ink: options.Ink = None,
    as_json: options.Json = False,
) -> None:
    """An image of each tile, and one of the back."""
    from lokogen.cli.sound_deck import sound_deck
    from lokogen.exports.images import tile_images

    flags = options.print_flags(bleed=bleed, tile_size=tile_size, ink=ink)
    examination = sound_deck(deck, flags, as_json=as_json, dpi=max(dpi, 300))
    illustrated = examination.sound()
    with reported(as_json=as_json), progress_bar("Drawing") as advance:
        files = tile_images(illustrated.deck, illustrated.art, dpi, advance)
    _write(files, _folder(output, examination, "png"), examination, as_json)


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

    examination = sound_deck(deck, options.print_flags(bleed="0"), as_json=as_json)
    illustrated, folder = examination.sound(), _folder(output, examination, "tts")
    # The game takes a local path as it is, not percent-encoded.
    base = url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
    _write(
        tabletop_files(illustrated.deck, illustrated.art, base.rstrip("/")),
        folder,
        examination,
        as_json,
    )
    if not as_json:
        say("Copy deck.json into the game's Saves/Saved Objects folder, and leave the images here.")
        say("The format follows the game's documentation. It was not tried in the game.")


@app.command()
def cut(
    deck: options.DeckName,
    output: Output = None,
    paper: options.PaperFlag = None,
    tile_size: options.TileSize = None,
    backs: options.BacksFlag = None,
    back_offset: options.BackOffset = None,
    margin: options.Margin = None,
    bleed: options.Bleed = None,
    ink: options.Ink = None,
    only: options.Only = None,
    as_json: options.Json = False,
) -> None:
    """An SVG of each sheet's cut lines. Give it the flags that you gave `build`."""
    from lokogen.building.print_run import PrintRun
    from lokogen.cli.sound_deck import sound_deck
    from lokogen.exports.cut_lines import cut_files

    flags = options.print_flags(
        paper=paper, tile_size=tile_size, backs=backs, back_offset=back_offset,
        margin=margin, bleed=bleed, ink=ink,
    )  # fmt: skip
    examination = sound_deck(deck, flags, as_json=as_json)
    with reported(examination.sound().deck.path, as_json):
        files = cut_files(PrintRun(examination.sound(), only or ()).layout)
    _write(files, _folder(output, examination, "cut", bool(only)), examination, as_json)


def _folder(
    output: Path | None, examination: "Examination", kind: str, reprint: bool = False
) -> Path:
    from lokogen.building.locating import output_folder

    return output or output_folder(examination.sound().deck.path, reprint=reprint) / kind


def _write(
    files: Mapping[str, bytes], folder: Path, examination: "Examination", as_json: bool
) -> None:
    from lokogen.disk.saving import save_all

    with reported(as_json=as_json):
        save_all({folder / name: data for name, data in files.items()})
    if as_json:
        show_json(examination.problems, files={name: str(folder / name) for name in files})
    else:
        first, *rest = files
        say(f"Wrote {first}{f' and {len(rest)} more' * bool(rest)} in {folder}")
