"""The files that the page can have made. Each goes where the command for it would put it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from lokogen.building.examining import examine
from lokogen.building.illustrating import IllustratedDeck
from lokogen.building.locating import output_folder
from lokogen.building.print_run import FILE_NAMES, PrintRun
from lokogen.deck import limits
from lokogen.deck.model import Tile
from lokogen.deck.printing import CARD_THICKNESS, PrintChoices
from lokogen.deckfile.measures import length
from lokogen.deckfile.print_values import thickness
from lokogen.deckfile.reader import read_deck
from lokogen.deckfile.rows import subject
from lokogen.disk.authorship import TILE_IMAGE
from lokogen.exports.cut_lines import CUT_SHEET, cut_files
from lokogen.exports.images import tile_images
from lokogen.exports.play import play_page
from lokogen.exports.print_shop import USUAL_BLEED, print_shop_files
from lokogen.exports.tabletop import TABLETOP_SHEET, tabletop_files
from lokogen.languages.language import Language
from lokogen.sheets.calibration import calibration_pdf
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.workbench import Workbench

_DPI = 300


class Made(NamedTuple):
    folder: Path
    files: Mapping[str, bytes]  # by their paths from the folder
    family: str = ""  # the pattern of the names whose number changes with the deck


@dataclass(frozen=True)
class _Reprint(PrintRun):
    """Of tiles that were clicked, so that no train's name has to be parsed."""

    chosen: tuple[Tile, ...] = ()

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return self.chosen


def make(bench: Workbench, asked: Mapping[str, Any], language: Language) -> Made:
    """Raises `DeckError` if the deck has an error, or an option cannot be read."""
    home = bench.path.parent
    if asked.get("kind") == "calibrate":
        sheet = calibration_pdf(bench.draft()[0].settings.paper, language)
        return Made(home / "output", {"calibrate.pdf": sheet})
    illustrated, folder = bench.examination().sound(), home / output_folder(bench.path)
    match asked:
        case {"kind": "game"}:
            return Made(
                folder, _printed(PrintRun(illustrated, box=True, card_thickness=_card(asked)))
            )
        case {"kind": "sets", "sets": int(sets)} if 1 <= sets <= limits.SETS:
            files = {
                f"set-{n}/{name}": data
                for n in range(1, sets + 1)
                for name, data in _printed(
                    PrintRun(illustrated.for_set(n), box=True, card_thickness=_card(asked))
                ).items()
            }
            return Made(folder, files)
        case {"kind": "reprint", "tiles": [_, *_] as ids, "set": int(n)} if 1 <= n <= limits.SETS:
            chosen = tuple(asked_for(id, bench.draft()[1].tiles) for id in ids)
            sheets = _printed(_Reprint(illustrated.for_set(n), ids, chosen=chosen))
            name = FILE_NAMES["tiles"]
            return Made(home / output_folder(bench.path, reprint=True), {name: sheets[name]})
        case {"kind": "play"}:
            return Made(folder / "play", {"play.html": play_page(illustrated.art)})
        case {"kind": "pdf"}:
            art = _unbound(bench, {"bleed": USUAL_BLEED}).art
            return Made(folder / "pdf", print_shop_files(art.deck, art))
        case {"kind": "png"}:
            art, corners = illustrated.art, _corners(asked)
            return Made(
                folder / "png",
                tile_images(art.deck, art, _DPI, lambda *_: None, corners),
                TILE_IMAGE.pattern,
            )
        case {"kind": "cut"}:
            return Made(folder / "cut", cut_files(illustrated.layout, _corners(asked)), CUT_SHEET)
        case {"kind": "tts"}:
            art = _unbound(bench, {"bleed": 0.0}).art
            return Made(
                folder / "tts", tabletop_files(art.deck, art, folder / "tts"), TABLETOP_SHEET
            )
    raise BadRequest("there is no such file to make")


def _card(asked: Mapping[str, Any]) -> float:
    return thickness(str(asked.get("thickness") or CARD_THICKNESS))


def _corners(asked: Mapping[str, Any]) -> float:
    return length(str(asked.get("corners") or 0), subject("corners"), limits.CORNERS)


def _printed(run: PrintRun) -> dict[str, bytes]:
    return {FILE_NAMES[key]: data for key, data in run.documents().items()}


def _unbound(bench: Workbench, flags: PrintChoices) -> IllustratedDeck:
    """For what is not printed on the user's own paper."""
    return examine(read_deck(bench.path, bench.inputs), bench.inputs, flags).sound()
