"""A deck's story, as the pages of a picture book. They come in fours, so that the booklet folds."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from lokogen.deck.games import usual_for
from lokogen.deck.inks import DARK
from lokogen.deck.model import Deck, Shown, Tile, Train
from lokogen.deck.printing import InkUse
from lokogen.games.booklet.flow import BLANK_RIM, WIDTH, lettered
from lokogen.games.booklet.scenes import draw_table, spots_for
from lokogen.games.booklet.tabletop import ACCENT, EDGE
from lokogen.graphics.box import Box
from lokogen.graphics.pen import Align, Pen
from lokogen.graphics.typeface import Lettering, Typeface
from lokogen.languages.language import Language
from lokogen.tiles.art import TileArt
from lokogen.tiles.load_layout import has_photo
from lokogen.tiles.poster import draw_scenery
from lokogen.tiles.track import thin_track, track

Drawing = Callable[[Pen], None]

_PAGE = Box(BLANK_RIM, BLANK_RIM, WIDTH - 2 * BLANK_RIM, 184).grown(-0.3)
_TEXT = _PAGE.grown(-4)
_GAP = 6.0
_HALF = (_PAGE.height - _GAP) / 2
_BESIDE = 52.0  # the width of a verse on half a page
_UNDER = 42.0, 90.0  # the least and the most height of the words under a picture
_SIZES = 6.6, 6.0, 5.4, 4.8
_LEADING = 1.38
_CENTRED = 8  # lines at most: more are prose, and have a straight edge
_SHARP = 1.8  # a photo is cut for its tile, and may be this much larger


class _Passage(NamedTuple):
    text: str
    train: Train
    tile: Tile


def story_pages(art: TileArt) -> list[Drawing]:
    """Short verses share a page, and get one each where the last sheet has room to spare."""
    deck, typeface = art.deck, art.look.typeface
    verses = _verses(deck)
    if not (verses or deck.story):
        return []
    first = verses[0].train if verses else deck.trains[0]
    opening = _whole_pages(_Passage(deck.story, first, first.locomotive), art) if deck.story else []
    groups: list[list[_Passage]] = []
    for verse in verses:
        if groups and len(groups[-1]) == 1 and _can_share([*groups[-1], verse], typeface):
            groups[-1].append(verse)
        else:
            groups.append([verse])

    def pages() -> list[Drawing]:
        return [*opening, *(page for group in groups for page in _pages_of(group, art))]

    spare = -len(pages()) % 4
    shared = [at for at, group in enumerate(groups) if len(group) == 2]
    for at in shared[::-1][: max(0, spare - 1)]:
        groups[at : at + 1] = [[verse] for verse in groups[at]]
    told = pages()
    return [*told, *_endpapers(-len(told) % 4, first, art)]


def _verses(deck: Deck) -> list[_Passage]:
    """Each verse is told once, beside a picture if a train shows one, in the wagons' order."""
    found: dict[object, _Passage] = {}
    pictured = (Shown.BOTH, Shown.PICTURE)
    for train in sorted(deck.trains, key=lambda each: each.colour.shows not in pictured):
        for tile in train.wagons:
            if verse := tile.entry.verse:
                same = tile.number, verse, tile.entry.pictures
                found.setdefault(same, _Passage(verse, train, tile))

    def place(passage: _Passage) -> tuple[int, int]:
        entry = passage.tile.entry
        is_apart = entry.home is not None and not usual_for(deck.game).hides_order
        return 1 + (entry.home or 0) if is_apart else 0, entry.number

    return sorted(found.values(), key=place)


def _fitted(
    text: str, width: float, height: float, typeface: Typeface, sizes: Sequence[float] = _SIZES
) -> Lettering | None:
    """Gives the largest type in which the text fits with no word broken."""
    for size in sizes:
        lettering = lettered(text, size, width, typeface, _LEADING)
        if lettering.height <= height and lettering.lines == typeface.wrap(
            text, width / size, False
        ):
            return lettering
    return None


def _beside(passage: _Passage, typeface: Typeface) -> Lettering | None:
    return _fitted(passage.text, _BESIDE, _HALF - 4, typeface, _SIZES[2:])


def _can_share(passages: Sequence[_Passage], typeface: Typeface) -> bool:
    return all(_beside(each, typeface) for each in passages)


def _pages_of(group: Sequence[_Passage], art: TileArt) -> list[Drawing]:
    return [partial(_draw_halves, group, art)] if group[1:] else _whole_pages(group[0], art)


def _whole_pages(passage: _Passage, art: TileArt) -> list[Drawing]:
    """What does not fit under the picture goes on over pages of its own."""
    typeface, most = art.look.typeface, _UNDER[1]
    words = _fitted(passage.text, _TEXT.width, most, typeface) or lettered(
        passage.text, _SIZES[-1], _TEXT.width, typeface, _LEADING
    )
    under, *rest = _cut(words, most)
    more = (partial(_draw_words, each, _TEXT._replace(height=each.height)) for each in rest)
    return [partial(_draw_whole, passage, under, art), *more]


def _cut(words: Lettering, room: float) -> Iterator[Lettering]:
    lines = words.lines
    while lines:
        count = max(1, int(room / (words.size * words.leading)))
        yield words._replace(lines=lines[:count])
        lines, room = lines[count:], _TEXT.height
        while lines and not lines[0]:
            lines = lines[1:]


def _draw_whole(passage: _Passage, words: Lettering, art: TileArt, pen: Pen) -> None:
    height = max(_UNDER[0], words.height)
    picture = _PAGE._replace(height=_PAGE.height - height - _GAP)
    _draw_picture(pen, passage, picture, art)
    _draw_words(words, Box(_TEXT.x, picture.bottom + _GAP, _TEXT.width, height), pen)


def _draw_halves(passages: Sequence[_Passage], art: TileArt, pen: Pen) -> None:
    width, lower = _PAGE.width - _BESIDE - _GAP, _PAGE.bottom - _HALF
    pictures = Box(_PAGE.x, _PAGE.y, width, _HALF), Box(_PAGE.right - width, lower, width, _HALF)
    lefts = _PAGE.right - _BESIDE - 1, _PAGE.x + 1
    for passage, picture, left in zip(passages, pictures, lefts, strict=True):
        _draw_picture(pen, passage, picture, art)
        if words := _beside(passage, pen.typeface):
            pen.letter(words, Box(left, picture.y, _BESIDE, _HALF), DARK)


def _draw_words(words: Lettering, box: Box, pen: Pen) -> None:
    align: Align = "centre"
    if len(words.lines) > _CENTRED or box.y == _TEXT.y:
        ways = map(unicodedata.bidirectional, "".join(words.lines))
        first = next((way for way in ways if way in ("L", "R", "AL")), "L")
        align = "left" if first == "L" else "right"
    pen.letter(words, box, DARK, align)


def _draw_picture(pen: Pen, passage: _Passage, box: Box, art: TileArt) -> None:
    """The wagon stands large in the theme's scenery, and its neighbours run out of the frame."""
    tiles, load = passage.train.tiles, art.loads.by_entry.get(passage.tile.entry)
    size = min(box.width * 0.9, box.height * 0.86, 104)
    if load and has_photo(load.pictures):
        size = min(size, _SHARP * max(45, art.look.tile_size))
    at, top = tiles.index(passage.tile), box.bottom - size * 1.03
    rails = thin_track if art.look.ink is InkUse.OUTLINE else track
    with pen.clipped(box.shape(6)):
        draw_scenery(pen, box, art)
        for step in (-1, 1, 0):
            left = box.centre_x + (step - 0.5) * size
            pen.place(rails(art.look.shrink, False, False), left, top, size / 100)
            if 0 <= at + step < len(tiles):
                pen.place(art.off_its_tile(tiles[at + step]), left, top, size / 100)
    pen.stroke(box.shape(6), EDGE, 0.25)


def _endpapers(count: int, train: Train, art: TileArt) -> list[Drawing]:
    """Fills the last sheet with the train from end to end, and with room for a child's drawings."""
    words = Language(art.deck.language).find("booklet.story")
    has_own = any(entry.home is not None for entry in art.deck.wagons)
    pages: list[Drawing] = [
        partial(_draw_parade, art.deck.trains if has_own else [train], words["end"], art),
        partial(_draw_frame, words["draw_next"]),
        partial(_draw_frame, words["draw_yourself"]),
    ]
    return pages[:count]


def _draw_parade(trains: Sequence[Train], words: str, art: TileArt, pen: Pen) -> None:
    ground = draw_table(pen, _PAGE._replace(height=_PAGE.height - 26), art.look.ink)
    for tile, spot in spots_for(trains, ground, 3):
        pen.place(art.off_its_tile(tile), spot.x, spot.y, spot.width / 100)
    pen.write(words, Box(_TEXT.x, _PAGE.bottom - 22, _TEXT.width, 18), 10, ACCENT)


def _draw_frame(words: str, pen: Pen) -> None:
    pen.stroke(_PAGE._replace(height=_PAGE.height - 26).shape(6), EDGE, 0.5, dash=(2, 2))
    pen.write(words, Box(_TEXT.x, _PAGE.bottom - 22, _TEXT.width, 18), 6, DARK, bold=False)
