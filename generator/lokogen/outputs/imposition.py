"""The booklet two-up, to print on both sides, fold and staple."""

from collections.abc import Iterator, Sequence

from lokogen.deck.printing import PAPERS, Paper, PrintSettings
from lokogen.games.booklet.flow import BLANK_RIM, HEIGHT, LEAST_SCALE, WIDTH
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen


def booklet_paper(settings: PrintSettings) -> tuple[Paper, float]:
    """With its margin: the tiles' own, unless the rules would be too small to read on it."""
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
    """Landscape sheets, the outermost first, to be turned on the short edge."""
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
