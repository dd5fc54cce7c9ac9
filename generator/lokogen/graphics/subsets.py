"""The glyphs that a document uses, as a small TrueType file."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from lokogen.graphics.fonts import EM, Font

_NEEDLESS_TABLES = ("GSUB", "GPOS", "GDEF", "Silf", "Sill", "Glat", "Gloc", "Feat")
_FARTHEST = 8 * EM  # a point beyond this is damage, and would not fit in the file
_DATE = 3029529600  # 2000, as a font counts; the same deck has to give the same bytes


def subset_of(font: Font, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    """Returns a font file and each glyph's id in it. A font that may not be cut goes in whole."""
    if not font.may_be_cut:
        return _whole(font)
    return _cut_from(font, glyphs) if font.is_shipped else _redrawn(font, glyphs)


@lru_cache(maxsize=2)
def _whole(font: Font) -> tuple[bytes, dict[int, int]]:
    """The file itself, if it is one plain TrueType font, which is the kind that our PDFs hold."""
    every, face = range(font.face.glyph_count), font.face
    if "glyf" in face.table_tags and not face.has_var_data and not font.data.startswith(b"ttcf"):
        return font.data, {glyph: glyph for glyph in every}
    return _redrawn(font, every[1:])


def _cut_from(font: Font, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _NEEDLESS_TABLES)
    plan = hb.SubsetPlan(font.face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _redrawn(font: Font, glyphs: Sequence[int]) -> tuple[bytes, dict[int, int]]:
    """Builds a font from outlines alone, so it does not matter what kind of file they came in."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {".notdef": TTGlyphPen(None).glyph()}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        curves = Cu2QuPen(pen, max_err=0.5)
        for step, points in outline_of(font, glyph):
            getattr(curves, step)(*points)
        outlines[f"g{glyph}"] = pen.glyph()
    builder = FontBuilder(EM, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({n: (EM, getattr(g, "xMin", 0)) for n, g in outlines.items()})
    builder.setupHorizontalHeader(ascent=EM, descent=-EM // 4)
    builder.setupNameTable({"psName": font.postscript_name})
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue(), {glyph: index for index, glyph in enumerate(glyphs, 1)}


def outline_of(font: Font, glyph: int) -> list[tuple[str, Any]]:
    """Returns a glyph's outline as the steps of a fontTools pen. A damaged glyph has none."""
    from fontTools.pens.recordingPen import RecordingPen

    pen = RecordingPen()
    font.hb.draw_glyph_with_pen(glyph, pen)
    numbers = [n for _, points in pen.value for point in points for n in point]
    is_sound = len(numbers) < 8000 and all(abs(n) < _FARTHEST for n in numbers)
    return list(pen.value) if is_sound else []
