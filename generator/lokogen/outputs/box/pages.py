"""The pages of `box.pdf`."""

from collections.abc import Iterator

from lokogen.deck.inks import DARK, WHITE
from lokogen.deck.model import Deck
from lokogen.deck.printing import CARD_THICKNESS, PrintSettings
from lokogen.graphics.box import Box
from lokogen.graphics.figure import Figure
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.graphics.shapes import line, rect
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.outputs.box.net import FLAP, HEADER, MARK, THICKNESS, Net, parts, printable, tray_for
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import PrintJob
from lokogen.tiles.art import TileArt
from lokogen.tiles.backs import draw_backs
from lokogen.tiles.poster import draw_poster, draw_scenery

_FAINT = "#8b8fa3"
_DASH = (2, 1.5)
_TAPER = 2.5
_MOST_TAB = 25.0


def box_pages(
    deck: Deck, art: TileArt, settings: PrintSettings, tiles: int, thickness: float
) -> Iterator[Page]:
    words, page = Language(deck.language), printable(settings)
    tray = tray_for(tiles, thickness, settings)
    size = words.say(
        "box.size", size=words.decimal(settings.tile_size), thickness=words.decimal(thickness)
    )
    nets = (
        ("tray", tray, _tray(tray, art, words)),
        ("lid", tray.lid, _lid(tray.lid, deck, art, words)),
    )
    for name, net, figure in nets:
        pieces = parts(net, page)
        for number, piece in enumerate(pieces, 1):
            heading = [words.say(f"box.{name}"), size, words.say("sheet.scale")]
            if len(pieces) > 1:
                heading.insert(1, words.say("box.part", n=number, total=len(pieces)))
            pen = Pen(art.look.typeface)
            header = Box(page.x - MARK, page.y - MARK - HEADER, page.width + 2 * MARK, 4.2)
            pen.write("  ·  ".join(heading), header, 3, DARK)
            pen.write(words.say("box.legend"), header.moved(0, 4.2), 3, DARK, bold=False)
            _draw_piece(pen, figure, net.whole, piece, page, words)
            yield Page.of(pen, settings.paper.width, settings.paper.height)


def _draw_piece(
    pen: Pen, figure: Figure, whole: Box, piece: Box, page: Box, words: Language
) -> None:
    joins_right, joins_below = piece.right < whole.right - 0.01, piece.bottom < whole.bottom - 0.01
    x = page.centre_x - (piece.width + FLAP * joins_right) / 2
    y = page.centre_y - (piece.height + FLAP * joins_below) / 2
    with pen.moved(x - piece.x, y - piece.y):
        left, top = (edge - (0.2 if edge else MARK) for edge in (piece.x, piece.y))
        right = piece.right + (0.2 if joins_right else MARK)
        bottom = piece.bottom + (0.2 if joins_below else MARK)
        with pen.clipped(rect(left, top, right - left, bottom - top)):
            pen.place(figure)
        if piece.x:
            pen.stroke(line((piece.x, piece.y), (piece.x, piece.bottom)), DARK, 0.25)
        if piece.y:
            pen.stroke(line((piece.x, piece.y), (piece.right, piece.y)), DARK, 0.25)
        if joins_below:
            _draw_flap(pen, piece.x, piece.bottom, piece.width, 0, words)
        if joins_right:
            _draw_flap(pen, piece.right, piece.bottom, piece.height, -90, words)


def _draw_flap(pen: Pen, x: float, y: float, length: float, turn: float, words: Language) -> None:
    with pen.moved(x, y, 1, turn):
        pen.fill(rect(0, 0, length, FLAP), "#eceef3")
        pen.stroke(line((0, 0), (0, FLAP), (length, FLAP), (length, 0)), DARK, 0.25)
        pen.write(words.say("box.join"), Box(0, 0, length, FLAP).grown(-1), 3, _FAINT, bold=False)


def _walls(net: Net) -> list[tuple[float, float, float, float]]:
    """Each wall's middle at the fold, its turn and its length. It hangs down from that point."""
    floor = net.floor
    return [
        (floor.centre_x, floor.bottom, 0, net.width),
        (floor.x, floor.centre_y, 90, net.length),
        (floor.centre_x, floor.y, 180, net.width),
        (floor.right, floor.centre_y, 270, net.length),
    ]


def _tray(net: Net, art: TileArt, words: Language) -> Figure:
    pen = Pen()
    for x, y, turn, length in _walls(net):
        with pen.moved(x, y, 1, turn):
            wall = Box(-length / 2, 0, length, net.depth)
            draw_backs(
                pen, wall, Box(0, 0, art.look.pitch, art.look.pitch), art.look.pitch, art.pattern
            )
    pen.stroke(net.floor.shape(), _FAINT, 0.3, dash=_DASH, round_ends=False)
    _draw_lines(pen, net, words)
    return pen.figure(net.whole.grown(MARK))


def _lid(net: Net, deck: Deck, art: TileArt, words: Language) -> Figure:
    pen = Pen(art.look.typeface)
    for x, y, turn, length in _walls(net):
        with pen.moved(x, y, 1, turn):
            _draw_side(pen, Box(-length / 2, 0, length, net.depth), deck.title, art)
    top = _top_of(net)
    with pen.moved(net.floor.centre_x, net.floor.centre_y, 1, 90 if net.length > net.width else 0):
        _draw_top(pen, top.moved(-top.centre_x, -top.centre_y), deck, art)
    _draw_lines(pen, net, words)
    return pen.figure(net.whole.grown(MARK))


def lid_top(game: IllustratedDeck) -> Page:
    """Draws the finished box as it is seen from above."""
    top = _top_of(tray_for(game.layout.places, CARD_THICKNESS, game.settings).lid)
    pen = Pen(game.art.look.typeface)
    _draw_top(pen, top, game.deck, game.art)
    return Page.of(pen, top.width, top.height)


def _top_of(lid: Net) -> Box:
    return Box(0, 0, max(lid.width, lid.length), min(lid.width, lid.length))


def _draw_top(pen: Pen, top: Box, deck: Deck, art: TileArt) -> None:
    with pen.clipped(top.shape()):
        draw_poster(pen, top, deck, art, Language(deck.language).say("booklet.subtitle"))


def _draw_side(pen: Pen, wall: Box, title: str, art: TileArt) -> None:
    """Each end shows the back, so that a tile finds its own box."""
    end = wall.width / 6
    middle = Box(wall.x + end, 0, wall.width - 2 * end, wall.height)
    draw_scenery(pen, middle, art)
    for left in (wall.x, middle.right):
        patch = Box(left, 0, end, wall.height)
        draw_backs(pen, patch, patch, art.look.pitch, art.pattern)
    height = min(wall.height - 4, 14)
    name = pen.typeface.fit(title, middle.width - 10, height - 2, 7)
    width = max((pen.typeface.width(each, name.size) for each in name.lines), default=0) + 7
    sign = Box(middle.centre_x - width / 2, middle.centre_y - height / 2, width, height)
    pen.fill(sign.shape(2.5), WHITE)
    pen.letter(name, sign, DARK)


def _draw_lines(pen: Pen, net: Net, words: Language) -> None:
    """Each wall has a tab at one end, which is glued inside the next wall.

    Folds are marked only beside the net and on the tabs, where the finished box does not show them.
    """
    tab, depth = min(net.depth - 0.5, _MOST_TAB), net.depth
    for x, y, turn, length in _walls(net):
        end = length / 2
        with pen.moved(x, y, 1, turn):
            outline = line(
                (-end, 0), (-end, depth), (end, depth),
                (end + tab, depth - _TAPER), (end + tab, _TAPER), (end, 0),
            )  # fmt: skip
            pen.stroke(outline, DARK, 0.3)
            marks = (line((at, depth + MARK), (at, depth)) for at in (-end, end))
            pen.stroke("".join(marks), DARK, 0.3, dash=(1.1, 0.5), round_ends=False)
            on_tab = line((end + 0.8, 0.5), (end + 0.8, depth - 0.5))
            pen.stroke(on_tab, _FAINT, 0.3, dash=_DASH, round_ends=False)
            pen.write(words.say("box.glue"), Box(end + 1, 0, tab - 2, depth), 3, _FAINT, bold=False)


def _make(job: Job) -> Made:
    game, thickness = job.illustrated, job.options["card_thickness"]
    pages = list(box_pages(game.deck, game.art, game.settings, game.layout.places, thickness))
    sides = Phrase("commands.printing.sides.box", thickness=thickness)
    printed = PrintJob(job.folder / "box.pdf", len(pages), "card", game.settings.paper.name, sides)
    return Made({"box.pdf": job.pdf(pages)}, to_print=[] if job.only else [printed])


BOX = Output("A tray and a lid.", _make, options=(THICKNESS,), matches_sheets=True)
