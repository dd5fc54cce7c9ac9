"""Sheets to cut up: the tiles of `tiles.pdf`, or cards of any size."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lokogen.deck.inks import DARK
from lokogen.deck.model import Tile
from lokogen.deck.printing import Backs
from lokogen.graphics.box import Box, enclosing
from lokogen.graphics.figure import Figure, Opacity
from lokogen.graphics.pdf import Duplex, Page
from lokogen.graphics.pen import Pen
from lokogen.graphics.typeface import Typeface
from lokogen.languages.language import Language
from lokogen.outputs.sheets.layout import RIM, Layout, Placement
from lokogen.outputs.sheets.marks import draw_marks
from lokogen.tiles.art import TileArt
from lokogen.tiles.backs import Pattern, draw_backs

_LABEL_HEIGHT = 2.4
_GLAZE = Figure(
    (Opacity(0.5, 0.5), "1 1 1 rg 0.5 0.5 0.2 0.2 re f"), (0, 0, 1, 1)
)  # white on white


class Card(NamedTuple):
    """Two figures in millimetres from their top left, each with a cell's longer side across."""

    front: Figure
    back: Figure | None = None


def duplex_for(backs: Backs) -> Duplex:
    if backs is Backs.DUPLEX:
        return "DuplexFlipLongEdge"
    return "DuplexFlipShortEdge" if backs is Backs.DUPLEX_SHORT else "Simplex"


def sheet_pages(
    layout: Layout, tiles: Sequence[Tile], art: TileArt, title: str, words: Language
) -> Iterator[Page]:
    # A PostScript driver rasterises a whole page if any of it is transparent. Folded backs share
    # their page with the fronts, so they stay alike only if every sheet is so, or none.
    is_folded = layout.settings.backs is Backs.FOLD
    needs_glaze = is_folded and any(art.front(tile).is_transparent for tile in tiles)

    def draw(sheet: int, front: Pen, back: Pen) -> Box | None:
        placements = layout.on_sheet(sheet)
        for index, placement in enumerate(placements, sheet * layout.per_sheet):
            is_spare = index >= len(tiles)
            figure = art.spare(words.say("sheet.spare")) if is_spare else art.front(tiles[index])
            box = placement.front.box
            front.place(figure, box.x, box.y, box.width / 100)
        area = _draw_backs(back, layout, placements, art.pattern)
        fronts = [placement.front.box for placement in placements]
        draw_marks(front, layout, fronts, sheet, art.set_number, title, words)
        if needs_glaze:
            front.place(_GLAZE, layout.grid.x, layout.grid.y)
        return area

    return _pages(layout, draw, art.look.typeface, words)


def card_pages(
    layout: Layout, cards: Sequence[Card], title: str, typeface: Typeface, words: Language
) -> Iterator[Page]:
    """Each back is upright once its card is turned over like the page of a book."""
    turn = 90 if layout.size[1] > layout.size[0] else 0

    def draw(sheet: int, front: Pen, back: Pen) -> Box | None:
        placements = layout.on_sheet(sheet)
        for card, (spot, behind) in zip(
            cards[sheet * layout.per_sheet :], placements, strict=False
        ):
            _place_turned(front, card.front, spot.box, turn)
            if card.back and behind:
                _place_turned(back, card.back, behind.box, (0 if layout.mirrors_x else 180) - turn)
        draw_marks(front, layout, [p.front.box for p in placements], sheet, None, title, words)
        backs = [placement.back.box for placement in placements if placement.back]
        return enclosing(backs) if backs else None

    return _pages(layout, draw, typeface, words)


def _place_turned(pen: Pen, figure: Figure, cell: Box, turn: int) -> None:
    corners = (
        (cell.x, cell.y),
        (cell.right, cell.y),
        (cell.right, cell.bottom),
        (cell.x, cell.bottom),
    )
    pen.place(figure, *corners[turn // 90], 1, turn)


def _pages(
    layout: Layout, draw: Callable[[int, Pen, Pen], Box | None], typeface: Typeface, words: Language
) -> Iterator[Page]:
    """`draw` is given a sheet's number and its two sides, and gives the area that backs cover."""
    paper, backs = layout.settings.paper, layout.settings.backs
    held_back = []
    for sheet in range(layout.sheets):
        front = Pen(typeface)
        back = front if backs is Backs.FOLD else Pen()
        area = draw(sheet, front, back)
        yield Page.of(front, paper.width, paper.height)
        if backs is Backs.SEPARATE and area:
            label = Box(area.x, area.y - _LABEL_HEIGHT, area.width, _LABEL_HEIGHT)
            back.write(words.say("sheet.back", n=sheet + 1), label, 2, DARK, bold=False)
            held_back.append(Page.of(back, paper.width, paper.height))
        elif backs in (Backs.DUPLEX, Backs.DUPLEX_SHORT):
            yield Page.of(back, paper.width, paper.height)
    yield from held_back


def _draw_backs(
    pen: Pen, layout: Layout, placements: Sequence[Placement], pattern: Pattern
) -> Box | None:
    """Gives the area that the pattern covers."""
    boxes = [placement.back.box for placement in placements if placement.back]
    if not boxes:
        return None
    area = enclosing(boxes).grown(RIM + layout.settings.bleed)
    draw_backs(pen, area, boxes[0], layout.pitch, pattern)
    return area
