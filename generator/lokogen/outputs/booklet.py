"""The rules booklet: to read on a screen, and two-up to print, fold and staple."""

from collections.abc import Iterator, Sequence

from lokogen.deck.printing import PAPERS, Paper, PrintSettings
from lokogen.games.booklet.flow import BLANK_RIM, HEIGHT, LEAST_SCALE, WIDTH
from lokogen.games.listing import booklet_of
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.languages.gaps import Phrase
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import PrintJob


def booklet_paper(settings: PrintSettings) -> tuple[Paper, float]:
    """Gives the tiles' paper and margin, unless the rules would be too small to read on it."""
    if _scale(settings.paper, settings.margin) >= LEAST_SCALE:
        return settings.paper, settings.margin
    margin = min(settings.margin, 15)
    is_large = _scale(settings.paper, margin) >= LEAST_SCALE
    return settings.paper if is_large else PAPERS["a4"], margin


def _scale(paper: Paper, margin: float) -> float:
    height, width = sorted((paper.width, paper.height))
    return min(
        width / 2 / WIDTH,
        height / HEIGHT,
        (width / 2 - margin) / (WIDTH - BLANK_RIM),
        (height - 2 * margin) / (HEIGHT - 2 * BLANK_RIM),
    )


def imposed(pages: Sequence[Page], paper: Paper, margin: float) -> Iterator[Page]:
    """Lays the pages on landscape sheets, the outermost first, to be turned on the short edge."""
    height, width = sorted((paper.width, paper.height))
    scale = _scale(paper, margin)
    scale = 1 if 1 <= scale < 1.01 else scale
    for side in range(len(pages) // 2):
        early, late = pages[side], pages[-1 - side]
        left, right = (early, late) if side % 2 else (late, early)
        pen, top = Pen(), (height - scale * HEIGHT) / 2
        pen.place(left.figure, width / 2 - scale * WIDTH, top, scale)
        pen.place(right.figure, width / 2, top, scale)
        yield Page.of(pen, width, height)


def _make(job: Job) -> Made:
    pages, (paper, margin) = (
        booklet_of(job.illustrated.art),
        booklet_paper(job.illustrated.settings),
    )
    files = {
        "rules.pdf": job.pdf(pages, "DuplexFlipLongEdge"),
        "rules-print.pdf": job.pdf(imposed(pages, paper, margin), "DuplexFlipShortEdge"),
    }
    sides = Phrase("commands.printing.sides.rules_print")
    printed = PrintJob(job.folder / "rules-print.pdf", len(pages) // 4, "paper", paper.name, sides)
    # A class reads its rules once, however many sets it has.
    is_first = job.illustrated.art.set_number == min(job.sets, default=1)
    return Made(files, to_print=[printed] if is_first and not job.only else [])


BOOKLET = Output("The rules booklet.", _make)
