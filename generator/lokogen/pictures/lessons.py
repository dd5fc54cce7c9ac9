"""The load of a tile that has text, dice, dots or a clock in place of a picture."""

from lokogen.deck.model import Entry
from lokogen.graphics.picture import Load
from lokogen.graphics.typeface import SMALLEST_POINTS, Typeface
from lokogen.languages.problems import Problem
from lokogen.pictures.teaching.clocks import clock
from lokogen.pictures.teaching.counting import dice, ten_frames
from lokogen.pictures.teaching.sums import is_sum, with_true_signs
from lokogen.pictures.teaching.text import text_picture


def lesson_of(
    entry: Entry, typeface: Typeface, unit_points: float, tile_size: float
) -> tuple[Load, str, list[Problem]]:
    """Returns the load, a key to match it by, and problems. `unit_points` is a unit on paper."""
    if entry.dice is not None:
        return Load(dice(entry.dice)), f"dice:{entry.dice}", []
    if entry.dots is not None:
        return Load((ten_frames(entry.dots),)), f"dots:{entry.dots}", []
    if entry.clock is not None:
        hour, minute = entry.clock
        face = clock(hour, minute, SMALLEST_POINTS / unit_points * 1.001)
        return Load((face,)), f"clock:{hour % 12}:{minute}", []
    text = entry.text or ""
    picture, size = text_picture(text, typeface)
    shown = ("" if is_sum(text) else " ").join(with_true_signs(text).split())
    if size * unit_points >= SMALLEST_POINTS:
        return Load((picture,)), f"text:{shown}", []
    crowded = Problem.of(
        "text-does-not-fit", at=entry.at("text"), typed=text, size=tile_size, points=SMALLEST_POINTS
    )
    return Load(()), f"text:{shown}", [crowded]
