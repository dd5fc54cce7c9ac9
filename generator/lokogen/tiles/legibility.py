"""Text that cannot be printed as it was typed."""

import re
from collections.abc import Iterable, Iterator

from lokogen.deck.inks import DARK, luminance
from lokogen.deck.model import Deck, Entry
from lokogen.graphics.shaping import script_of
from lokogen.graphics.subsets import outline_of
from lokogen.graphics.typeface import SMALLEST_POINTS, Typeface, needs_shaping
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import Place, Problem
from lokogen.tiles.art import TileArt
from lokogen.tiles.captions import EASY_POINTS
from lokogen.tiles.deck_signs import Written
from lokogen.tiles.look import Look
from lokogen.tiles.own_backs import PALEST, word_fits

_EMOJI = re.compile(
    "[\u200d\u20e3\u231a-\u23ff\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]"
)

Text = tuple[str, Place | None]


def letter_problems(deck: Deck, art: TileArt) -> Iterator[Problem]:
    look = art.look
    elsewhere = [(deck.title, deck.at("title")), *((c.name, c.at("name")) for c in deck.colours)]
    elsewhere.append((deck.dedication or "", deck.at("dedication")))
    elsewhere += deck.booklet_texts
    elsewhere.append((art.own_back.text, deck.at("back.text", "theme")))
    on_tiles = list(dict.fromkeys(_texts_on_tiles(art)))
    texts = [(text, at, look.typeface) for text, at in elsewhere]
    texts += [(text, at, look.tile_typeface) for text, at in on_tiles]
    yield from _unprintable(texts)
    used = {run.font for text, _, typeface in texts for run in typeface.runs(text, True)}
    if look.typeface.own and look.typeface.own not in used:
        if not any(typeface.missing(text) for text, _, typeface in texts):
            yield Problem.of("font-unused", at=deck.at("font"), name=deck.font)
    elif look.typeface.own and (letters := _damaged(texts, "own")):
        at = deck.at("font")
        yield Problem.of("font-unreadable", "damaged", at=at, name=deck.font, letters=letters)
    if first := look.tile_typeface.first:
        at, name = deck.at("caption_font"), deck.caption_font
        shown = "".join(text for text, _ in on_tiles)
        printable = set(shown) - set(Typeface().missing(shown))
        if letters := _damaged(texts, "first"):
            yield Problem.of("font-unreadable", "damaged", at=at, name=name, letters=letters)
        elif letters := sorted(c for c in printable if c.isalpha() and not first.has(c)):
            yield Problem.of("caption-font-lacks", at=at, name=name, letters=letters[:12])


def _texts_on_tiles(art: TileArt) -> Iterator[Text]:
    for tile, written in art.written.items():
        entry, asked = tile.entry, written.asked
        yield asked.caption, entry.at("caption")
        yield asked.second, entry.at("second_caption")
        yield asked.label, entry.at("label")
        yield art.text(tile), entry.at("text", "caption")


def _damaged(texts: list[tuple[str, Place | None, Typeface]], font: str) -> list[str]:
    """Finds the letters that the typefaces' `own` or `first` font has, and cannot draw."""
    glyphs = {
        (run.font, glyph.id): glyph.text
        for text, _, typeface in texts
        for line in text.splitlines()
        for run in typeface.runs(line, True)
        for glyph in run.glyphs
        if run.font is getattr(typeface, font) and glyph.id and glyph.text.isalnum()
    }
    return sorted({text for key, text in glyphs.items() if not outline_of(*key)})[:8]


def _unprintable(texts: list[tuple[str, Place | None, Typeface]]) -> Iterator[Problem]:
    """One font mends all the texts that lack letters, so only the first of them is named."""
    lacking = [(missing, at) for text, at, face in texts if (missing := face.missing(text))]
    lettered = []
    for missing, at in lacking:
        if all(map(_EMOJI.match, missing)):
            yield Problem.of("letters-missing", "emoji", at=at, letters=_named(missing))
        else:
            lettered.append((missing, at))
    for missing, at in lettered[:1]:
        if shaped := next(filter(needs_shaping, missing), None):
            script = Phrase(f"terms.scripts.{script_of(shaped)}", otherwise=script_of(shaped))
            yield Problem.of("script-unsupported", at=at, script=script)
        else:
            every = dict.fromkeys(letter for each, _ in lettered for letter in each)
            yield Problem.of("letters-missing", at=at, letters=_named(every))


def _named(letters: Iterable[str]) -> list[str]:
    return [c if c.isprintable() else f"U+{ord(c):04X}" for c in letters][:8]


def back_problems(art: TileArt) -> Iterator[Problem]:
    deck, look = art.deck, art.look
    back = art.own_back
    if luminance(back.colour or (back.themed.ground if back.themed else DARK)) > PALEST:
        yield Problem.of("back-too-pale", at=deck.at("back.colour", "theme"))
    if back.text and not word_fits(back.text, look.pitch, look.typeface):
        at, size = deck.at("back.text", "theme"), look.tile_size
        yield Problem.of(
            "text-does-not-fit", at=at, typed=back.text, size=size, points=SMALLEST_POINTS
        )


def crowding_problems(art: TileArt) -> Iterator[Problem]:
    for tile, written in art.written.items():
        yield from _crowded(tile.entry, written, art.look)


def _crowded(entry: Entry, written: Written, look: Look) -> Iterator[Problem]:
    asked, signs, size, least = written.asked, written.signs, look.tile_size, SMALLEST_POINTS
    if signs.label and not signs.label.fits(look):
        at = entry.at("label")
        yield Problem.of("label-too-long", at=at, text=asked.label, size=size, points=least)
        return
    unset = []
    for key, text, inscription in (
        ("caption", asked.caption, signs.caption),
        ("second_caption", asked.second, signs.second),
    ):
        is_typed = getattr(entry, key) is not None
        if inscription is None and text.strip():
            unset.append((is_typed, len(text), key, text))
        elif inscription and is_typed and inscription.points(look) < EASY_POINTS:
            points = int(inscription.points(look) * 10) / 10
            yield Problem.of("caption-small", at=entry.at(key), text=text, points=points)
    if not unset:
        return
    is_typed, _, key, text = max(unset)  # one caption that is too long crowds the other out too
    if is_typed:
        yield Problem.of("caption-too-long", at=entry.at(key), text=text, size=size, points=least)
    else:
        yield Problem.of("caption-left-out", at=entry.at("picture"), text=text, size=size)
