"""Text that cannot be printed as it was typed."""

import unicodedata
from collections.abc import Iterator

from lokogen.art.captions import EASY_POINTS, SMALLEST_POINTS, caption_on, label_on, signage_for
from lokogen.art.look import Look
from lokogen.deck.model import Deck, Entry, Kind, Tile
from lokogen.drawing.picture import Load, Loads
from lokogen.drawing.typeface import Typeface, needs_shaping
from lokogen.languages.gaps import Phrase
from lokogen.problems import Place, Problem


def text_problems(
    deck: Deck, loads: Loads, look: Look, *, letters: bool = True
) -> Iterator[Problem]:
    """`letters` is off when the deck's font could not be read, which has had its own message."""
    entries = (*deck.locomotives, *deck.wagons, *deck.bonus)
    texts = [(deck.title, deck.at("title"))]
    texts += [(colour.name, colour.at("name")) for colour in deck.colours]
    texts += [(e.caption, e.at("caption")) for e in entries if e.caption]
    texts += [(e.label, e.at("label")) for e in entries if e.label]
    for text, at in texts:
        yield from unprintable_letters(text, at, look.typeface) if letters else ()
    for entry in entries:
        yield from crowded_text(entry, loads.by_entry.get(entry, Load(())), look)


def unprintable_letters(text: str, at: Place | None, typeface: Typeface) -> Iterator[Problem]:
    if shaped := next(filter(needs_shaping, text), None):
        script = unicodedata.name(shaped, "this").split()[0].title()
        yield Problem.of(
            "script-unsupported", at=at, script=Phrase(f"terms.scripts.{script}", otherwise=script)
        )
    elif missing := typeface.missing(text):
        letters = [c if c.isprintable() else f"U+{ord(c):04X}" for c in missing[:8]]
        emoji = all(unicodedata.category(c) in ("So", "Mn", "Cf", "Sk") for c in missing)
        yield Problem.of("letters-missing", "emoji" if emoji else None, at=at, letters=letters)


def crowded_text(entry: Entry, load: Load, look: Look) -> Iterator[Problem]:
    label, signage = Tile(entry, None).label, signage_for(load.pictures)
    text = load.name if entry.caption is None else entry.caption
    caption = caption_on(entry.kind, text, label, look, signage)
    size = look.tile_size
    if (
        entry.kind is Kind.WAGON
        and not label_on(label, bool(text) and caption.fits, look, signage).fits
    ):
        yield Problem.of(
            "label-too-long", at=entry.at("label"), text=label, size=size, points=SMALLEST_POINTS
        )
    elif entry.caption is None:
        if not caption.fits:
            yield Problem.of("caption-left-out", at=entry.at("picture"), text=text, size=size)
    elif not caption.fits:
        yield Problem.of(
            "caption-too-long", at=entry.at("caption"), text=text, size=size, points=SMALLEST_POINTS
        )
    elif caption.points < EASY_POINTS:
        yield Problem.of(
            "caption-small", at=entry.at("caption"), text=text, points=int(caption.points * 10) / 10
        )
