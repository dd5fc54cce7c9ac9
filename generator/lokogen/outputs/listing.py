"""Every output, by its name. The command's flags and the studio's buttons follow from this."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lokogen.outputs.output import Output


class _Listing(MutableMapping[str, "Output"]):
    """An output is listed as `module:RECORD`, and is imported only when it is asked for."""

    def __init__(self, **listed: Output | str) -> None:
        self._listed = listed

    def __getitem__(self, name: str) -> Output:
        if not isinstance(listed := self._listed[name], str):
            return listed
        module, _, record = listed.partition(":")
        output: Output = getattr(import_module(f"lokogen.outputs.{module}"), record)
        return output

    def __setitem__(self, name: str, output: Output) -> None:
        self._listed[name] = output

    def __delitem__(self, name: str) -> None:
        del self._listed[name]

    def __contains__(self, name: object) -> bool:
        return name in self._listed

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)

    def __len__(self) -> int:
        return len(self._listed)


# These lie in the game's own folder, and `build` makes them.
GAME = _Listing(
    tiles="tile_sheets:TILES",
    rules="booklet:BOOKLET",
    box="box.pages:BOX",
    rules_card="box.rules_card:RULES_CARD",
    all_sets="tile_sheets:ALL_SETS",
)
# Each of these has a folder of its name, and an `export` command.
OUTPUTS = _Listing(
    worksheets="classroom.worksheets.record:WORKSHEETS",
    bingo="classroom.bingo:BINGO",
    flashcards="classroom.flashcards:FLASHCARDS",
    wall="classroom.wall:WALL",
    colouring="colouring:COLOURING",
    play="play.assembling:PLAY",
    deck="parcel.packing:PARCEL",
    pdf="print_shop:PRINT_SHOP",
    png="images:PNG",
    cut="cut_lines:CUT",
    tts="tabletop:TABLETOP",
)


def output_named(name: str) -> Output:
    return GAME[name] if name in GAME else OUTPUTS[name]


def game_outputs(*, box: bool) -> tuple[str, ...]:
    return ("tiles", "rules", "box", "rules_card") if box else ("tiles", "rules")
