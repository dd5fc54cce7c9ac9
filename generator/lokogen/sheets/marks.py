"""What a sheet carries besides its tiles: cut guides, a ruler and instructions."""

from collections.abc import Sequence

from lokogen.deck.inks import DARK
from lokogen.deck.printing import Backs
from lokogen.drawing.box import Box
from lokogen.drawing.pen import Pen
from lokogen.drawing.shapes import line
from lokogen.languages.language import Language
from lokogen.sheets.layout import RIM, Layout

_TEXT = 2.6
_TICK_GAP = 0.4
_CROSS_ARM = 1.2
_CROSS_INK = "#a9adbb"
_RULERS = (100, 50, 20, 10)


def draw_ruler(pen: Pen, x: float, y: float, length: int, height: float) -> None:
    """Its ticks rise from the line at `y`."""

    def tick(mm: int) -> float:
        return height * (1 if mm % 10 == 0 else 0.7 if mm % 5 == 0 else 0.4)

    ticks = "".join(line((x + mm, y), (x + mm, y - tick(mm))) for mm in range(length + 1))
    pen.stroke(line((x, y), (x + length, y)) + ticks, DARK, 0.12, round_ends=False)


def draw_marks(
    pen: Pen, layout: Layout, fronts: Sequence[Box], sheet: int, title: str, words: Language
) -> None:
    settings, grid = layout.settings, layout.grid
    # The strips above and below the tiles are at least as deep as the rim.
    folded_across = settings.backs is Backs.FOLD and not layout.mirrors_x
    depth = RIM if folded_across else min(9, grid.y - settings.margin)
    text_height = min(3.4, depth * 0.55)
    tick = depth - text_height - 0.3
    _draw_guides(pen, fronts, grid, tick)
    right = settings.paper.width - settings.margin
    if settings.backs is Backs.FOLD:
        _draw_fold(pen, layout)
        right = settings.paper.width / 2 - 1.5 if layout.mirrors_x else right
    left = settings.margin + 0.5
    header = Box(left, grid.y - depth, right - left - 0.5, text_height)
    heading = (
        words.say("sheet.number", n=sheet + 1, total=layout.sheets),
        words.say("sheet.scale"),
        words.say(f"sheet.backs.{settings.backs}"),
    )
    pen.write("  ·  ".join(heading), header, _TEXT, DARK, bold=False)
    footer = header.moved(0, grid.bottom + depth - 0.2 - header.bottom)
    _draw_footer(pen, footer, min(grid.x, footer.x + footer.width / 8), title, words)


def _draw_guides(pen: Pen, fronts: Sequence[Box], grid: Box, tick: float) -> None:
    corners = {
        (round(x, 3), round(y, 3))
        for box in fronts
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
    }
    arm, side = _CROSS_ARM, min(tick, 3.6)
    crosses = (
        line((x - arm, y), (x + arm, y)) + line((x, y - arm), (x, y + arm))
        for x, y in sorted(corners)
    )
    pen.stroke("".join(crosses), _CROSS_INK, 0.1, round_ends=False)
    ticks = [
        line((x, edge + way * _TICK_GAP), (x, edge + way * tick))
        for x in sorted({x for x, _ in corners})
        for edge, way in ((grid.y, -1), (grid.bottom, 1))
    ] + [
        line((edge + way * _TICK_GAP, y), (edge + way * side, y))
        for y in sorted({y for _, y in corners})
        for edge, way in ((grid.x, -1), (grid.right, 1))
    ]
    pen.stroke("".join(ticks), DARK, 0.15, round_ends=False)


def _draw_fold(pen: Pen, layout: Layout) -> None:
    paper = layout.settings.paper
    page = Box(0, 0, paper.width, paper.height).grown(-layout.settings.margin)
    # Just on the fronts' side, since the pattern may come right up to the fold.
    if layout.mirrors_x:
        fold = line((page.centre_x - 0.1, page.y), (page.centre_x - 0.1, page.bottom))
    else:
        fold = line((page.x, page.centre_y - 0.1), (page.right, page.centre_y - 0.1))
    pen.stroke(fold, DARK, 0.2, dash=(2, 1.5), round_ends=False)


def _draw_footer(pen: Pen, strip: Box, left: float, title: str, words: Language) -> None:
    width = strip.right - left
    length = next((n for n in _RULERS if n <= width * 0.58), _RULERS[-1])
    draw_ruler(pen, left, strip.bottom - 0.3, length, strip.height - 0.7)
    note = words.say("sheet.ruler", length=length)
    rest = Box(left + length + 1.5, strip.y, max(1, width - length - 1.5), strip.height)
    size = min(_TEXT, strip.height / 1.2)
    title = pen.typeface.shortened(title, rest.width / size - pen.typeface.width(note) - 3, False)
    pen.write(note, rest, size, DARK, align="left", bold=False)
    pen.write(title, rest, size, DARK, align="right", bold=False)
