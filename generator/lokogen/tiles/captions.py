"""Where the labels and captions of a train go, and how large they are."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lokogen.deck.inks import DARK
from lokogen.deck.model import Kind
from lokogen.graphics.box import Box, enclosing
from lokogen.graphics.pen import Pen
from lokogen.graphics.typeface import SMALLEST_POINTS, Lettering
from lokogen.tiles.look import Look
from lokogen.tiles.measures import BODY, CARRIAGE_PLATE, CARRIAGE_ROUNDEL, DEEP_SIDE

EASY_POINTS = 7.5

_LARGEST = 10.0
_ENOUGH = 7.2  # a caption shrinks to this on one line before it wraps
_WHITE_RADIUS = 9.9  # of the roundel, less a little air
_LARGEST_LABEL = 21.0
_SMALLEST_ROUND = 9.5


class Wording(NamedTuple):
    kind: Kind
    label: str = ""
    caption: str = ""
    second: str = ""
    in_carriage: bool = False


class Inscription(NamedTuple):
    lettering: Lettering
    box: Box
    on_board: bool = False  # hung over the wheels, because the side is too small
    on_paper: bool = False  # a white label, for handwriting

    def points(self, look: Look) -> float:
        return self.lettering.size * look.unit_points

    def fits(self, look: Look) -> bool:
        return self.points(look) >= SMALLEST_POINTS

    def no_larger(self, size: float) -> "Inscription":
        return self._replace(lettering=self.lettering._replace(size=min(size, self.lettering.size)))


class Signs(NamedTuple):
    """A tile's words as they are set. What it does not say is None."""

    label: Inscription | None
    caption: Inscription | None
    second: Inscription | None
    side: Box  # where a caption would be
    is_round: bool  # the label is in a roundel, not on a plate along the wagon
    has_deep_side: bool = False  # as all the wagons of a train do, if one of them needs it

    @property
    def is_deep(self) -> bool:
        """Whether a wagon's side has to reach down, over smaller wheels, to hold its words."""
        return any(each and each.box.bottom > BODY.bottom for each in (self.caption, self.second))


@lru_cache(maxsize=256)
def signs_along(train: tuple[Wording, ...], look: Look) -> tuple[Signs, ...]:
    """The wagons share one style of label, and their lettering has as few sizes as may be."""
    least = max(_SMALLEST_ROUND, SMALLEST_POINTS / look.unit_points)
    is_round = all(_in_roundel(w.label, look) >= least for w in train if w.label)
    signs = [_signs(wording, is_round, look) for wording in train]
    wagons = [n for n, wording in enumerate(train) if wording.kind is Kind.WAGON]
    # Digits may differ, as 9 and 10 do in any book of numbers.
    lettered = [] if is_round and all(train[n].label.isdigit() for n in wagons) else wagons
    easy = max(_ENOUGH, _easy(look))
    for part, among, tier in (
        ("caption", wagons, easy),
        ("second", wagons, 0),
        ("label", lettered, 0),
    ):
        written = {n: each for n in among if (each := getattr(signs[n], part)) and each.fits(look)}
        sizes = [each.lettering.size for each in written.values()]
        tier = tier or 0.66 * max(sizes, default=0)
        for n, each in written.items():
            is_large = each.lettering.size >= tier
            size = min(size for size in sizes if (size >= tier) == is_large)
            # One caption that had to shrink far does not take the others with it.
            size = max(size, _easy(look)) if part != "label" else size
            signs[n] = signs[n]._replace(**{part: each.no_larger(size)})
    if any(signs[n].is_deep for n in wagons) and not look.theme.wagon:
        for n in wagons:
            signs[n] = _on_deep_side(signs[n])
    return tuple(signs)


def _on_deep_side(signs: Signs) -> Signs:
    """What would have fitted a shallow side moves down to the middle of the deep one."""
    if not signs.is_deep and not signs.second and signs.is_round:
        side = signs.side.moved(0, (DEEP_SIDE.bottom - BODY.bottom) / 2)
        signs = signs._replace(
            side=side, caption=signs.caption and signs.caption._replace(box=side)
        )
    return signs._replace(has_deep_side=True)


def _easy(look: Look) -> float:
    return EASY_POINTS / look.unit_points * 1.001


@lru_cache(maxsize=2048)
def _signs(wording: Wording, is_round: bool, look: Look) -> Signs:
    tried: list[tuple[float, Signs]] = []
    if on_paper := _handwritten(wording, is_round, look):
        return on_paper
    for first, second, on_board in _places(wording, is_round):
        caption = _fitted(wording.caption, first, on_board, look, bold=True)
        other = _fitted(wording.second, second or first, on_board, look, bold=False)
        is_shallow = wording.kind is Kind.WAGON and first.bottom < BODY.bottom and not second
        if caption and is_shallow and len(caption.lettering.lines) > 1:
            continue  # its last line would touch the wheels
        if caption and other:
            other = other.no_larger(max(_easy(look), 0.9 * caption.lettering.size))
        points = min((each.points(look) for each in (caption, other) if each), default=math.inf)
        tried.append(
            (points, Signs(_label(wording, is_round, look), caption, other, first, is_round))
        )
        if points >= EASY_POINTS:
            break
    return max(tried, key=lambda pair: pair[0])[1]


def _handwritten(wording: Wording, is_round: bool, look: Look) -> Signs | None:
    """A school's hand has small letters and long loops, which need a taller place."""
    is_plain = wording.kind is Kind.WAGON and is_round and not wording.second
    if not is_plain or look.tile_typeface.boost < 1.25:
        return None
    left, top = 33.6 if wording.label else 12.5, 64.6 if wording.in_carriage else 59.6
    box = Box(left, top + 1.2, 88.6 - left, 81.2 - top)
    caption = _fitted(wording.caption, box, False, look, bold=True)
    if caption is None or caption.points(look) < EASY_POINTS:
        return None
    return Signs(_label(wording, True, look), caption._replace(on_paper=True), None, box, True)


def _places(wording: Wording, is_round: bool) -> Iterator[tuple[Box, Box | None, bool]]:
    """Yields places for the two captions, best first, and whether they need a board."""
    low, is_pair = wording.in_carriage, bool(wording.second)
    if wording.kind is Kind.LOCOMOTIVE and is_pair:
        yield Box(27, 6.6, 60, 7.8), Box(27, 14.2, 60, 7), False
    elif wording.kind is Kind.LOCOMOTIVE:
        yield Box(27, 7, 60, 13.6), None, False
    elif wording.kind is Kind.BONUS and is_pair:
        yield Box(15, 71, 70, 9.6), Box(15, 80.4, 70, 8.4), False
    elif wording.kind is Kind.BONUS:
        yield Box(15, 71.6, 70, 15.6), None, False
    elif wording.label and not is_round:
        y = _plate(wording).bottom
        if is_pair:
            yield Box(12, y - 0.2, 76, 6.8), Box(13, y + 6.9, 74, 7.2), False
            yield Box(12, y + 0.8, 76, 9.4), Box(12, y + 10.6, 76, 8.4), True
        else:
            yield Box(12, y + 0.2, 76, 83 - y), None, False
            yield Box(12, y + 0.8, 76, 16), None, True
    else:
        left, right = (32 if low else 33) if wording.label else 11.5, 91 if low else 88.5
        top, width = 64.6 if low else 60.5, right - left
        if is_pair:
            yield Box(left, top + 0.2, width, 73.4 - top), Box(left + 1, 74, width - 2, 8.2), False
            yield Box(left, top - 2, width + 1, 14), Box(left, top + 12.6, width + 1, 12.8), True
        else:
            yield Box(left, top + 0.2, width, 12.8 if low else 14.6), None, False
            yield Box(left, top + 0.4, width, 82.4 - top), None, False
            yield Box(left, top - 2, width + 1, 27.5), None, True


def _fitted(text: str, box: Box, on_board: bool, look: Look, *, bold: bool) -> Inscription | None:
    if not text.strip():
        return None
    typeface, easy = look.tile_typeface, _easy(look)
    lettering = typeface.fit(
        text,
        box.width,
        box.height,
        max(_LARGEST * typeface.boost, easy),
        enough=max(_ENOUGH * typeface.boost, easy),
        leading=1.05,
        bold=bold,
    )
    # A stress mark over a capital is taller than a line allows, so the text is set lower.
    step = lettering.size * lettering.leading
    first_baseline = (
        box.height - lettering.height + step
    ) / 2 + lettering.baseline * lettering.size
    above = -typeface.ink(lettering.lines[0], bold).y * lettering.size - first_baseline
    if above > 0.05 * lettering.size:
        lettering = lettering._replace(baseline=lettering.baseline + above / lettering.size)
    return Inscription(lettering, box, on_board)


def _plate(wording: Wording) -> Box:
    plate = CARRIAGE_PLATE if wording.in_carriage else CARRIAGE_PLATE.moved(0, -3.2)
    if wording.second:
        return plate._replace(height=11.6)
    return plate._replace(height=75.4 - plate.y) if wording.caption else plate


def _label(wording: Wording, is_round: bool, look: Look) -> Inscription | None:
    if not wording.label:
        return None
    if is_round:
        box = CARRIAGE_ROUNDEL if wording.in_carriage else Box(7, 53.6, 24, 24)
        size = _in_roundel(wording.label, look)
    else:
        box, ink = _plate(wording), label_ink(wording.label, look, on_plate=True)
        largest = box.height * 0.74 * look.tile_typeface.boost
        roomy, tight = ((box.width - air) / ink.width for air in (8, 6))
        size = min(largest, max(roomy, min(tight, _easy(look))), (box.height - 3.2) / ink.height)
    return Inscription(Lettering((wording.label,), size), box)


def label_ink(label: str, look: Look, *, on_plate: bool) -> Box:
    """Returns the box to centre. On plates it has room for a capital, so that words line up."""
    ink = look.tile_typeface.ink(label)
    capital = Box(ink.x, -0.72, ink.width, 0.72)
    return enclosing([ink, capital]) if on_plate else ink


def _in_roundel(label: str, look: Look) -> float:
    """The size at which every corner of every glyph's ink is on the white."""
    inks: Sequence[Box] = look.tile_typeface.inks(label)
    whole = look.tile_typeface.ink(label)
    reach = max(
        (
            math.hypot(x - whole.centre_x, y - whole.centre_y)
            for ink in inks
            for x in (ink.x, ink.right)
            for y in (ink.y, ink.bottom)
        ),
        default=0.1,
    )
    return min(_LARGEST_LABEL * look.tile_typeface.boost, _WHITE_RADIUS / reach)


def draw_plain_captions(pen: Pen, signs: Signs) -> None:
    for each in filter(None, (signs.caption, signs.second)):
        pen.letter(each.lettering, each.box, DARK)
