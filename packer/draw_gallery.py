"""Draw the manual's pictures again from real output: the gallery, the README's train, a sheet."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from PIL import Image

from lokogen.authoring.theme_copy import theme_files
from lokogen.deck.format.reader import read_deck, read_deck_text
from lokogen.deck.model import Tile
from lokogen.deck.printing import Backs, InkUse, PrintChoices
from lokogen.deck.themes import PLAIN
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.games.booklet.scenes import draw_lines
from lokogen.games.booklet.tabletop import ACCENT
from lokogen.games.listing import booklet_of
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page, pdf_bytes
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.languages.language import ENGLISH
from lokogen.outputs.checking import check_deck
from lokogen.outputs.classroom.worksheets.kinds import SheetKind
from lokogen.outputs.classroom.worksheets.record import WORKSHEETS
from lokogen.outputs.editions import gallery
from lokogen.outputs.filing.sites import survey
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.order import Order
from lokogen.outputs.output import Job
from lokogen.outputs.production import produce
from lokogen.outputs.rasterising import rasters
from lokogen.outputs.tile_sheets import TileSheets
from lokogen.pictures.photos.transparency import on_white
from lokogen.pictures.svg.pixels import render
from lokogen.pictures.svg.sanitising import safe_tree
from lokogen.tiles.art import TileArt

DOCS = Path(__file__).resolve().parent.parent / "docs"
_SHOWN = 6
_KINDS = (  # of wagon, for the README
    "theme: birthday\ncolours: [blue, red]\n"
    "wagons: [{picture: ../tests/samples/astronaut.jpg, caption: Eileen}]",
    "theme: jungle\ncolours: [yellow, red]\nwagons: [{picture: triceratops, number: 2}]",
    "theme: meadow\nsecond_language: pl\ncolours: [green, red]\n"
    "wagons: [{picture: dog, number: 3}]",
    "theme: castle\ncolours: [purple, red]\nwagons: [{text: 2 + 2, number: 4}]",
    "theme: night\ncolours: [orange, red]\nwagons: [{clock: '5:00', number: 5}]",
    "theme: pirates\ncolours: [turquoise, red]\nwagons: [{dice: 6, number: 6}]",
)


def illustrated_of(name: str, flags: PrintChoices | None = None) -> IllustratedDeck:
    inputs = Inputs()
    return check_deck(read_deck(shipped_decks()[name], inputs), inputs, flags).passed()


def train(illustrated: IllustratedDeck, which: int, length: int, pixels: int) -> list[Image.Image]:
    tiles = illustrated.deck.trains[which % len(illustrated.deck.trains)].tiles[:length]
    return list(
        rasters([illustrated.art.front(tile) for tile in tiles], illustrated.art.look, pixels)
    )


def last_wagon(text: str) -> Image.Image:
    illustrated = check_deck(read_deck_text(text, DOCS / "deck.yaml"), Inputs(), dpi=600).passed()
    return train(illustrated, 0, 2, 280)[-1]


def stacked(*rows: Sequence[Image.Image]) -> Image.Image:
    side = rows[0][0].width
    whole = Image.new("RGB", (side * len(rows[0]), side * len(rows)), "white")
    for down, row in enumerate(rows):
        for across, image in enumerate(row):
            whole.paste(image, (across * side, down * side))
    return whole


def pages(illustrated: IllustratedDeck, chosen: Sequence[Page], dpi: int) -> list[Image.Image]:
    # Drawn large and then shrunk, or the backs' pattern would shimmer.
    return [image.reduce(2) for image in page_images(Job(illustrated).pdf(chosen), 2 * dpi)]


def save(images: Sequence[Image.Image], name: str, gap: int = 0) -> None:
    width = sum(image.width + gap for image in images) + gap
    row = Image.new("RGB", (width, max(image.height for image in images) + 2 * gap), "#dfe3ec")
    x = gap
    for image in images:
        row.paste(image, (x, gap))
        x += image.width + gap
    path = DOCS / "images" / f"{name}.webp"
    path.parent.mkdir(exist_ok=True)
    row.save(path, quality=88)


def exported(kind: str, name: str, chosen: Sequence[int]) -> list[Image.Image]:
    order, inputs = Order(shipped_decks()[name], [kind], DOCS / "no-printer.json", DOCS), Inputs()
    parsed = read_deck(order.deck, inputs)
    assert parsed.deck
    (pdf,) = produce(order, parsed, inputs, survey(order, parsed.deck)).files.values()
    images = list(islice(page_images(pdf, 90), max(chosen) + 1))
    return [images[n].reduce(2) for n in chosen]


def worksheets() -> list[Image.Image]:
    """Shows one sheet of each kind."""
    text = "title: In the Woods\nwagons: [owl, fox, hedgehog, snail, mushroom]"
    parsed = read_deck_text(text, DOCS / "deck.yaml")
    made = WORKSHEETS.make(Job(check_deck(parsed, Inputs()).passed(), WORKSHEETS.options_from({})))
    (pdf,) = made.files.values()
    return [image.reduce(3) for image in islice(page_images(pdf, 114), len(SheetKind))]


def three_games() -> Image.Image:
    race, pairs, together = (illustrated_of(n).art for n in ("zoo", "picture-words", "picnic"))
    pen, (pictures, words) = Pen(), (each.wagons for each in pairs.deck.trains)
    panels: Sequence[tuple[str, TileArt, Sequence[Sequence[Tile]]]] = (
        ("locomotive", race, [each.tiles[:4] for each in race.deck.trains[:2]]),
        ("pairs", pairs, [(pictures[n], words[n], pictures[n + 1], words[n + 1]) for n in (0, 6)]),
        ("together", together, [each.tiles for each in together.deck.trains]),
    )
    for index, (game, art, lines) in enumerate(panels):
        box = Box(2 + 102 * index, 12, 100, 55)
        pen.write(ENGLISH.say(f"games.{game}.title"), Box(box.x, 0, 100, 12), 7, ACCENT)
        draw_lines(lines, art, pen, box)
    return next(page_images(pdf_bytes([Page.of(pen, 308, 69)]), 280)).reduce(2)


def zones() -> Image.Image:
    """Shows the starter parts as an editor does, with their guides."""
    files = theme_files(PLAIN, Path(), ENGLISH)
    images = []
    for name in ("locomotive.svg", "wagon.svg"):
        svg = files[Path(name)].replace(b"#ff00ff", b"#ffd9ff").replace(b"#b000b0", b"#eab8ea")
        images.append(on_white(render(safe_tree(svg), 480)))
    return stacked(images)


def gallery_page() -> str:
    parts = [
        "# Gallery\n",
        "Build any of these by its name, as in `lokogen build zoo`, or start your own from it\n"
        "with `lokogen new my.yaml --from zoo`. Add `--language pl`, `de`, `fr`, `es` or `uk` for\n"
        "that edition; `lokomotywa` is the Polish `locomotive`. `lokogen decks` lists them, and\n"
        "`packer/draw_gallery.py` writes this page.\n",
    ]
    for index, (name, _, age, about) in enumerate(gallery("en")):
        illustrated = illustrated_of(name)
        title = illustrated.deck.title
        save(train(illustrated, index, _SHOWN, 240), f"gallery-{name}")
        parts.append(f"## {title}\n\n[`{name}`](../decks/{name}.yaml), from age {age}. {about}\n")
        parts.append(f"![A train of {title}](images/gallery-{name}.webp)\n")
    save(train(illustrated_of("lokomotywa"), 1, _SHOWN, 240), "gallery-lokomotywa")
    parts.append(
        "## Lokomotywa\n\n[`lokomotywa`](../decks/lokomotywa.yaml). The classic, in Polish.\n"
    )
    parts.append("![A train of Lokomotywa](images/gallery-lokomotywa.webp)\n")
    return "\n".join(parts)


def main() -> None:
    (DOCS / "gallery.md").write_text(gallery_page(), encoding="utf-8", newline="\n")
    classic, folded = (
        illustrated_of("locomotive"),
        illustrated_of("locomotive", {"backs": Backs.FOLD}),
    )
    save([stacked(train(classic, 0, 6, 280), [*map(last_wagon, _KINDS)])], "train")
    unlike = ("halloween", "underwater", "christmas", "space")
    rows = [train(illustrated_of(name), which, 4, 220) for which, name in enumerate(unlike)]
    save([stacked(*rows[:2]), stacked(*rows[2:])], "themes")
    save([zones()], "zones")
    save([three_games()], "games")
    save(worksheets(), "worksheets", gap=8)
    save(exported("bingo", "alphabet", (0, 15)), "bingo", gap=10)
    save(exported("flashcards", "zoo", (0, 1)), "flashcards", gap=10)
    save(exported("wall", "alphabet", range(4)), "wall")
    booklet = booklet_of(classic.art)
    save(pages(classic, [booklet[n] for n in (0, 2, 11, 15)], 70), "booklet", gap=10)
    save(
        pages(classic, [*TileSheets(classic).pages()[:2], TileSheets(folded).pages()[0]], 60),
        "sheets",
        gap=10,
    )
    inks = (illustrated_of("locomotive", {"ink": use}) for use in InkUse)
    save([image for illustrated in inks for image in train(illustrated, 2, 2, 240)], "inks")


if __name__ == "__main__":
    main()
