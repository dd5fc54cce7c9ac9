"""The gallery of the web site: a page for each language, with Play and the PDFs.

Every link in it is relative, so it works from any folder or address.
"""

import io
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from html import escape
from multiprocessing import get_context
from pathlib import Path
from string import Template

from lokogen.deck.printing import PAPERS
from lokogen.files.inputs import Inputs
from lokogen.files.saving import save_all
from lokogen.files.shipped import shipped_decks, shipped_folder
from lokogen.games.booklet.cover import minutes_of, players_of
from lokogen.games.listing import GAMES, time_of
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.graphics.raster import page_images
from lokogen.languages.language import Language
from lokogen.outputs.booklet import BOOKLET
from lokogen.outputs.checking import check_deck
from lokogen.outputs.editions import Listing, gallery, read_edition
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.outputs.output import Job
from lokogen.outputs.play.assembling import play_page
from lokogen.outputs.play.lettering import font_faces
from lokogen.outputs.tile_sheets import TILES
from lokogen.pictures.library.pack import PACK
from lokogen.tiles.measures import RAIL_TOP
from lokogen.tiles.poster import draw_poster

TEMPLATES = Path(__file__).with_name("gallery_page")
_PAPERS = ("a4", "letter")
_COVER = Box(0, 0, 150, 120)
_VEHICLE = 50
_SKY = "#c8e6fb"  # as in site.css
_LICENCES = (shipped_folder("fonts") / "OFL.txt", *sorted(PACK.with_name("licences").iterdir()))


def filled(template: str, texts: Mapping[str, str], **markup: str) -> str:
    """`texts` are escaped, and `markup` is not."""
    source = (TEMPLATES / template).read_text(encoding="utf-8")
    return Template(source).substitute({k: escape(text) for k, text in texts.items()}, **markup)


def _sentences(words: Language) -> dict[str, str]:
    return {key: text for key, text in words.find("site").items() if isinstance(text, str)}


def webp(illustrated: IllustratedDeck, pen: Pen, box: Box) -> bytes:
    """Five pixels to a unit."""
    (image,) = page_images(Job(illustrated).pdf([Page.of(pen, box.width, box.height)]), 127)
    image.save(file := io.BytesIO(), "WEBP", quality=85)
    return file.getvalue()


def cover(illustrated: IllustratedDeck) -> bytes:
    deck, pen = illustrated.deck, Pen(illustrated.art.look.typeface)
    subtitle = Language(deck.language).say("booklet.subtitle")
    draw_poster(pen, _COVER, deck, illustrated.art, subtitle)
    return webp(illustrated, pen, _COVER)


def banner(code: str) -> bytes:
    inputs, pen = Inputs(), Pen()
    classic = check_deck(read_edition(shipped_decks()["locomotive"], code, inputs), inputs).passed()
    tiles = classic.deck.trains[0].tiles
    strip = Box(0, 0, _VEHICLE * len(tiles), _VEHICLE * RAIL_TOP / 100)
    pen.fill(strip.grown(1).shape(), _SKY)
    for index, tile in enumerate(tiles):
        pen.place(classic.art.vehicle(tile), index * _VEHICLE, 0, _VEHICLE / 100)
    return webp(classic, pen, strip)


def write_edition(out: Path, codes: Sequence[str], listing: Listing) -> str:
    """Write one deck's files in one language. Gives its card for that language's page."""
    inputs, folder = Inputs(), f"{listing.language}/{listing.name}"
    reading = read_edition(shipped_decks()[listing.name], listing.language, inputs)
    on_paper = {
        key: check_deck(reading, inputs, {"paper": PAPERS[key]}).passed() for key in _PAPERS
    }
    illustrated = on_paper[_PAPERS[0]]
    back = f"../../{page_name(listing.language, codes)}#{listing.name}"
    files = {"cover.webp": cover(illustrated), "play.html": play_page(illustrated.art, back)}
    for paper, each in on_paper.items():
        documents = {**TILES.make(Job(each)).files, **BOOKLET.make(Job(each)).files}
        files |= {f"{listing.name}-{paper}-{name}": data for name, data in documents.items()}
    save_all({out / folder / name: data for name, data in files.items()})
    return card(listing, illustrated, folder)


def card(listing: Listing, illustrated: IllustratedDeck, folder: str) -> str:
    deck, words = illustrated.deck, Language(listing.language)
    texts = {
        **_sentences(words),
        "folder": folder,
        "name": listing.name,
        "title": deck.title,
        "about": listing.about,
        "age": words.say("site.age", age=listing.age),
        "from_age": str(listing.age),
        "game": deck.game,
        "game_title": words.say(f"games.{deck.game}.title"),
        "players": players_of(deck, words),
        "minutes": minutes_of(time_of(illustrated.art), words),
    }
    papers = (
        filled(
            "paper.html",
            {**texts, "paper": key, "print": words.say("site.print", paper=PAPERS[key].name)},
        )
        for key in _PAPERS
    )
    return filled("card.html", texts, papers="".join(papers))


def page_name(code: str, codes: Sequence[str]) -> str:
    return "index.html" if code == codes[0] else f"{code}.html"


def page(code: str, codes: Sequence[str], cards: Sequence[str]) -> str:
    words = Language(code)
    switches = "".join(
        f'<a href="{page_name(other, codes)}" lang="{other}"'
        f' aria-current="{str(other == code).lower()}">{escape(Language(other).find("name"))}</a>'
        for other in codes
    )
    licences = " ".join(f'<a href="licences/{path.name}">{path.stem}</a>' for path in _LICENCES)
    texts = {**_sentences(words), "code": code, "credit": words.say("booklet.credit")}
    ages = sorted({listing.age for listing in gallery(code)})
    markup = {
        "switches": switches,
        "ages": "".join(f'<option value="{age}">{age}</option>' for age in ages),
        "games": "".join(
            f'<option value="{name}">{escape(words.say(f"games.{name}.title"))}</option>'
            for name in GAMES
        ),
        "cards": "".join(cards),
        "licence_links": licences,
    }
    fonts = font_faces("".join([*texts.values(), *markup.values()]))
    return filled("page.html", texts, fonts=fonts, **markup)


def make_gallery(out: Path, codes: Sequence[str], names: Sequence[str]) -> int:
    """The first language gets the front page. Gives the number of editions."""
    listings = [each for code in codes for each in gallery(code) if each.name in names]
    workers = max(1, min(len(listings), os.cpu_count() or 1, 8))
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        cards = {}
        written = pool.map(partial(write_edition, out, codes), listings)
        for listing, markup in zip(listings, written, strict=True):
            cards[listing] = markup
            print(f"{len(cards)}/{len(listings)} {listing.language}/{listing.name}", flush=True)
    files = {f"licences/{path.name}": path.read_bytes() for path in _LICENCES}
    files |= {name: (TEMPLATES / name).read_bytes() for name in ("site.css", "filter.js")}
    for code in codes:
        own = [markup for listing, markup in cards.items() if listing.language == code]
        files[page_name(code, codes)] = page(code, codes, own).encode()
        files[f"{code}/train.webp"] = banner(code)
    save_all({out / name: data for name, data in files.items()})
    return len(listings)
