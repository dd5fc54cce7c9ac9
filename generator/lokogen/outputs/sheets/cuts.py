"""Each sheet's cut lines as an SVG in millimetres."""

from collections.abc import Iterator, Sequence

from lokogen.graphics.box import Box, enclosing
from lokogen.outputs.sheets.layout import Layout

# On each shape, because cutting software may ignore a group's.
_STYLE = 'fill="none" stroke="#ff0000" stroke-width="0.1"'


def cut_bounds(layout: Layout) -> list[Box]:
    """Gives the box round each sheet's lines."""
    sheets = map(layout.on_sheet, range(layout.sheets))
    return [enclosing([placement.front.box for placement in sheet]) for sheet in sheets]


def cut_files(layout: Layout, corners: float = 0) -> dict[str, bytes]:
    width, height = layout.settings.paper.width, layout.settings.paper.height
    files = {}
    for sheet in range(layout.sheets):
        boxes = [placement.front.box for placement in layout.on_sheet(sheet)]
        cuts = (
            _outlines(boxes, corners) if corners or layout.settings.bleed else _shared_cuts(boxes)
        )
        lines = (
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
            f' viewBox="0 0 {width:g} {height:g}">',
            *(f"<{cut} {_STYLE}/>" for cut in cuts),
            "</svg>\n",
        )
        files[f"sheet-{sheet + 1:0{len(str(layout.sheets))}}.svg"] = "\n".join(lines).encode()
    return files


def _outlines(boxes: Sequence[Box], corners: float) -> Iterator[str]:
    for box in boxes:
        size = f"{box.width:g}"
        rounding = f' rx="{min(corners, box.width / 2):g}"' if corners else ""
        yield f'rect x="{box.x:.3f}" y="{box.y:.3f}" width="{size}" height="{size}"{rounding}'


def _shared_cuts(boxes: Sequence[Box]) -> Iterator[str]:
    """Each line is one straight pass: a second would scorch or fray the edge."""
    level: dict[float, list[float]] = {}
    upright: dict[float, list[float]] = {}
    for box in boxes:
        for y in (box.y, box.bottom):
            level.setdefault(round(y, 4), []).extend((box.x, box.right))
        for x in (box.x, box.right):
            upright.setdefault(round(x, 4), []).extend((box.y, box.bottom))
    line = 'line x1="{:.3f}" y1="{:.3f}" x2="{:.3f}" y2="{:.3f}"'
    yield from (line.format(min(xs), y, max(xs), y) for y, xs in level.items())
    yield from (line.format(x, min(ys), x, max(ys)) for x, ys in upright.items())
