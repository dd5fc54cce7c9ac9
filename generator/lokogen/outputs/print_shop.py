"""A tile to a page, with bleed and no marks, as a print shop takes them."""

from lokogen.languages.gaps import Phrase
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.rasterising import tile_page


def _make(job: Job) -> Made:
    art = job.illustrated.art
    deck, look = art.deck, art.look
    figures = {"fronts.pdf": map(art.front, deck.train_by_train), "back.pdf": [art.back()]}
    files = {
        name: job.pdf(tile_page(figure, look.tile_size, look.bleed) for figure in each)
        for name, each in figures.items()
    }
    return Made(files, [Phrase("commands.export.rgb", size=look.tile_size, bleed=look.bleed)])


PRINT_SHOP = Output(
    "A tile to a page, with bleed and no marks, for a print shop.",
    _make,
    print_keys=("bleed", "tile_size", "ink"),
    usual={"bleed": 3.0},
)
