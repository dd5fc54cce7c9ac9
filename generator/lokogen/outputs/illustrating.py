"""A deck together with its art, and what is wrong with the two."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lokogen.deck.model import Deck, Entry
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.files.inputs import Inputs
from lokogen.graphics.picture import Cargo, Load, Loads
from lokogen.graphics.typeface import Typeface
from lokogen.languages.problems import Problem
from lokogen.outputs.sheets.back_margins import backs_out_of_reach
from lokogen.outputs.sheets.layout import Layout, thriftier
from lokogen.pictures.own_fonts import own_font
from lokogen.pictures.parts.loading import load_parts
from lokogen.pictures.parts.part import Part, painted
from lokogen.tiles.art import TileArt
from lokogen.tiles.legibility import back_problems, crowding_problems, letter_problems
from lokogen.tiles.lettered_loads import with_lessons
from lokogen.tiles.look import Look
from lokogen.tiles.own_backs import back_of
from lokogen.tiles.theme_art import NO_TRAIN, theme_art


class IllustratedDeck(NamedTuple):
    """A deck with all that is needed to draw it."""

    deck: Deck
    settings: PrintSettings
    art: TileArt
    from_printer: PrintChoices  # the saved settings that neither a flag nor the deck overrode
    sources: frozenset[Path] = frozenset()  # the files that it was made from

    @property
    def layout(self) -> Layout:
        return Layout(self.settings, len(self.deck.tiles))

    def for_set(self, number: int) -> "IllustratedDeck":
        return self._replace(art=replace(self.art, set_number=number))

    def thriftier(self) -> Layout | None:
        """Finds a smaller tile that saves a sheet, if that would bring no problem of its own."""
        smaller = thriftier(self.layout)
        if smaller is None or any(backs_out_of_reach(smaller.settings, None)):
            return None
        look = self.art.look._replace(tile_size=smaller.settings.tile_size)
        loads = with_lessons(self.art.loads._replace(problems=()), self.deck, look)
        art = replace(self.art, look=look, loads=loads)
        new = {*art.loads.problems, *crowding_problems(art), *back_problems(art)}
        return None if new - set(back_problems(self.art)) else smaller


def illustrate(
    deck: Deck, pictures: Loads, settings: PrintSettings, inputs: Inputs
) -> tuple[TileArt, list[Problem]]:
    fonts = [own_font(deck, key, inputs) for key in ("font", "caption_font")]
    unread_fonts = [font for font in fonts if isinstance(font, Problem)]
    own, first = (None if isinstance(font, Problem) else font for font in fonts)
    parts = load_parts(deck, inputs, settings.tile_size)
    typeface = Typeface(own, language=deck.language, spelling=deck.caption_language or "")
    theme = theme_art(deck.themed, parts.by_key)
    highlight = deck.highlight or ""
    look = Look(settings.tile_size, settings.bleed, settings.ink, theme, typeface, first, highlight)
    loads = with_lessons(_with_whole_tiles(pictures, parts.by_entry), deck, look)
    motif = loads.by_entry.get(deck.back_motif) if deck.back_motif else None
    art = TileArt(look, loads, deck, back_of(deck, parts.by_key, motif), parts.by_entry)
    return art, [
        *parts.problems,
        *art.loads.problems,
        *(unread_fonts or letter_problems(deck, art)),
        *crowding_problems(art),
        *back_problems(art),
    ]


def _with_whole_tiles(loads: Loads, parts: Mapping[Entry, Part]) -> Loads:
    """Off its tile, as on a flashcard, an artist's picture is a load like a photo."""
    by_entry, shows = dict(loads.by_entry), dict(loads.shows)
    for entry, part in parts.items():
        figure = painted(part, NO_TRAIN, NO_TRAIN)
        picture = part.picture._replace(figure=figure, cargo=Cargo.PHOTO)
        by_entry[entry], shows[entry] = Load((picture,), sources=(entry.art or "",)), figure.name
    return loads._replace(by_entry=by_entry, shows=shows)
