"""Text that cannot be printed as it was typed."""

import unicodedata
from collections.abc import Iterator

from lokogen.art.captions import EASY_POINTS, SMALLEST_POINTS, caption_on, label_on
from lokogen.art.look import Look
from lokogen.deck.model import Deck, Entry, Kind, Tile
from lokogen.drawing.fonts import font_from
from lokogen.drawing.picture import Loads
from lokogen.drawing.typeface import Typeface, needs_shaping
from lokogen.problems import DeckError, Place, Problem


def typeface_from(path: str, typed: str, at: Place | None) -> Typeface:
    try:
        return Typeface(font_from(path))
    except Exception as error:  # reportlab raises all sorts for a file that is no TrueType font
        raise DeckError(
            Problem.error(
                "font-unreadable",
                f"{typed} is not a font that can be put in a PDF",
                why="Only TrueType outlines can, and only if the font allows embedding.",
                hint="Use a .ttf file; most fonts that come as .otf or .woff have one too.",
                at=at,
            )
        ) from error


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
        load = loads.by_entry.get(entry)
        yield from crowded_text(entry, load.name if load else "", look)


def unprintable_letters(text: str, at: Place | None, typeface: Typeface) -> Iterator[Problem]:
    if shaped := next(filter(needs_shaping, text), None):
        script = unicodedata.name(shaped, "this").split()[0].title()
        yield Problem.error(
            "script-unsupported",
            f"lokogen cannot set {script} writing properly",
            why="It runs right to left or its letters change shape to join, and lokogen only sets"
            " letters side by side from the left, so it would print wrongly in any font.",
            hint="Put the words in a picture file instead, or write them on the printed tiles.",
            at=at,
        )
    elif missing := typeface.missing(text):
        letters = ", ".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in missing[:8])
        emoji = all(unicodedata.category(c) in ("So", "Mn", "Cf", "Sk") for c in missing)
        yield Problem.error(
            "letters-missing",
            f"the font has no {letters}",
            why="It would print as an empty box.",
            hint="Take it out; an emoji can go in `picture`, but not in text."
            if emoji
            else "Name a TrueType font that has it, with a line such as `font: fonts/own.ttf`.",
            at=at,
        )


def crowded_text(entry: Entry, default_caption: str, look: Look) -> Iterator[Problem]:
    label = Tile(entry, None).label
    text = default_caption if entry.caption is None else entry.caption
    caption = caption_on(entry.kind, text, label, look)
    size = f"{look.tile_size:g} mm"
    remedy = "Shorten it, or print larger tiles with `tile_size`."
    if entry.kind is Kind.WAGON and not label_on(label, bool(text) and caption.fits, look).fits:
        yield Problem.error(
            "label-too-long",
            f"the label “{label}” does not fit on a {size} tile",
            why=f"It would have to be smaller than {SMALLEST_POINTS:g} pt.",
            hint=remedy,
            at=entry.at("label"),
        )
    elif entry.caption is None:
        if not caption.fits:
            yield Problem.warning(
                "caption-left-out",
                f"the picture's name, “{text}”, is too long for a {size} tile and is left out",
                hint='Give the tile a shorter `caption`, or `caption: ""` for none.',
                at=entry.at("picture"),
            )
    elif not caption.fits:
        yield Problem.error(
            "caption-too-long",
            f"the caption “{text}” does not fit on a {size} tile",
            why=f"Even wrapped, it would have to be smaller than {SMALLEST_POINTS:g} pt.",
            hint=remedy,
            at=entry.at("caption"),
        )
    elif caption.points < EASY_POINTS:
        yield Problem.warning(
            "caption-small",
            f"the caption “{text}” had to shrink to {int(caption.points * 10) / 10} pt",
            why="That is hard for a beginner to read.",
            hint=remedy,
            at=entry.at("caption"),
        )
