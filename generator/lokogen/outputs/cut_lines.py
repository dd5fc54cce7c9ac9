"""The cut lines of the sheets that were built, for a cutting machine or a laser."""

from lokogen.deck.format import keys
from lokogen.languages.gaps import Phrase
from lokogen.outputs.output import CORNERS, Job, Made, Output
from lokogen.outputs.sheets.cuts import cut_bounds, cut_files
from lokogen.outputs.tile_sheets import TileSheets


def _make(job: Job) -> Made:
    layout = TileSheets(job.illustrated, job.only).layout
    files = cut_files(layout, job.options["corners"])
    # Cutting software may scale a file by the bounds of its shapes, not by its page.
    sizes = {box: name for name, box in reversed([*zip(files, cut_bounds(layout), strict=True)])}
    advice = []
    for box, name in reversed(sizes.items()):
        measures = {"width": box.width, "height": box.height, "left": box.x, "top": box.y}
        rounded = {key: round(float(mm), 1) for key, mm in measures.items()}
        advice.append(Phrase("commands.export.cut_size", otherwise=None, name=name, **rounded))
    return Made(files, advice)


CUT = Output(
    "An SVG of each sheet's cut lines, to match the sheets that you built.",
    _make,
    options=(CORNERS,),
    print_keys=tuple(key.name for key in keys.PRINT.keys),
    matches_sheets=True,
)
