"""A booklet's pages in their order: the cover, the story, the rules and the back."""

from collections.abc import Sequence

from lokogen.games.booklet.flow import (
    COLUMN,
    HEIGHT,
    WIDTH,
    Block,
    CutOut,
    Paragraph,
    draw_page_number,
    page_of,
)
from lokogen.games.booklet.story import story_pages
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.tiles.art import TileArt


def bound(
    cover: Page, inside: Sequence[Sequence[Block]], last: Sequence[Block], art: TileArt, credit: str
) -> list[Page]:
    """A booklet folds if its pages are a multiple of four.

    Behind a piece that is cut out of the last page there is only that piece's back.
    """
    typeface, pages = art.look.typeface, [cover]
    for draw in story_pages(art):
        draw(pen := Pen(typeface))
        draw_page_number(pen, len(pages) + 1, COLUMN)
        pages.append(Page.of(pen, WIDTH, HEIGHT))
    backs = [block._replace(is_back=True) for block in last if isinstance(block, CutOut)]
    *early, (*above, beside) = inside
    for blocks in (*early, [*above, *backs, beside]):
        pages.append(page_of(blocks, typeface, len(pages) + 1))
    return [*pages, page_of([*last, Paragraph(credit, 0.66)], typeface, None)]
