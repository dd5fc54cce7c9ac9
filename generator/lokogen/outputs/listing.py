"""Every output, by its name. The command's flags and the studio's buttons follow from this."""

from lokogen.outputs.booklet import BOOKLET
from lokogen.outputs.box.pages import BOX
from lokogen.outputs.box.rules_card import RULES_CARD
from lokogen.outputs.classroom.bingo import BINGO
from lokogen.outputs.classroom.flashcards import FLASHCARDS
from lokogen.outputs.classroom.wall import WALL
from lokogen.outputs.classroom.worksheets.record import WORKSHEETS
from lokogen.outputs.colouring import COLOURING
from lokogen.outputs.cut_lines import CUT
from lokogen.outputs.images import PNG
from lokogen.outputs.output import Output
from lokogen.outputs.parcel.packing import PARCEL
from lokogen.outputs.play.assembling import PLAY
from lokogen.outputs.print_shop import PRINT_SHOP
from lokogen.outputs.tabletop import TABLETOP
from lokogen.outputs.tile_sheets import ALL_SETS, TILES

# These lie in the game's own folder, and `build` makes them.
GAME: dict[str, Output] = {
    "tiles": TILES,
    "rules": BOOKLET,
    "box": BOX,
    "rules_card": RULES_CARD,
    "all_sets": ALL_SETS,
}
# Each of these has a folder of its name, and an `export` command.
OUTPUTS: dict[str, Output] = {
    "worksheets": WORKSHEETS,
    "bingo": BINGO,
    "flashcards": FLASHCARDS,
    "wall": WALL,
    "colouring": COLOURING,
    "play": PLAY,
    "deck": PARCEL,
    "pdf": PRINT_SHOP,
    "png": PNG,
    "cut": CUT,
    "tts": TABLETOP,
}


def output_named(name: str) -> Output:
    return (GAME | OUTPUTS)[name]


def game_outputs(*, box: bool) -> tuple[str, ...]:
    return ("tiles", "rules", "box", "rules_card") if box else ("tiles", "rules")
