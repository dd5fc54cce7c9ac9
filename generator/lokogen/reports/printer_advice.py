"""What to tell the person at the printer."""

from lokogen.building.examining import IllustratedDeck
from lokogen.deck.phrases import counted
from lokogen.deck.printing import Backs, InkUse
from lokogen.saved_printer import setting_texts
from lokogen.sheets.layout import Layout, thriftier

_SIDES = {
    Backs.DUPLEX: "both sides, flip on the long edge",
    Backs.DUPLEX_SHORT: "both sides, flip on the short edge",
    Backs.SEPARATE: "one side; the fronts come first, then the backs, to feed by hand or glue on",
    Backs.FOLD: "one side; then fold, glue and cut",
    Backs.NONE: "one side; there are no backs",
}


def sheets_of(layout: Layout) -> str:
    return f"{counted(layout.sheets, 'sheet')} of {layout.settings.paper.name}"


def printing_advice(layout: Layout) -> list[str]:
    settings = layout.settings
    grey = ", black and white" * (settings.ink is InkUse.GREY)
    return [
        f"Load {sheets_of(layout)} card, and print tiles.pdf with:",
        f"  100% (actual size, never 'fit to page'){grey}",
        f"  {_SIDES[settings.backs]}",
    ]


def remarks(illustrated: IllustratedDeck, layout: Layout) -> list[str]:
    said = []
    if illustrated.from_printer:
        used = (f"{key} {text}" for key, text in setting_texts(illustrated.from_printer).items())
        said.append(f"Used your saved printer settings: {'; '.join(used)}.")
    # A reprint has to match the first printing, so it gets no tip.
    if layout == illustrated.layout and (smaller := thriftier(layout)):
        saving = counted(layout.sheets - smaller.sheets, "sheet")
        said.append(f"Tip: --tile-size {smaller.settings.tile_size:g} would save {saving}.")
    return said
