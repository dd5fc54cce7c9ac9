"""How a game was printed, and choosing the printing that a lost tile has to match."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lokogen.deck.format.print_values import print_choices, print_texts
from lokogen.deck.format.theme_reader import shipped_theme
from lokogen.deck.inks import channels
from lokogen.deck.model import Deck, bonus_of
from lokogen.deck.palette import NAMED_COLOURS
from lokogen.deck.printing import InkUse, PrintChoices, PrintSettings
from lokogen.deck.themes import shipped_themes, theme_name
from lokogen.graphics.picture import Picture
from lokogen.graphics.raster import title_and_label
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.locating import REPRINT
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.pictures.library.stored import from_json, to_json
from lokogen.tiles import backs
from lokogen.tiles.own_backs import OwnBack

# All that decides how a tile looks and where it lies. The backs' offset is the printer's affair.
_KEPT = ("paper", "tile_size", "backs", "margin", "bleed", "ink")
_SEEN = ("tile_size", "bleed", "ink")  # those that would tell a new tile from the old ones


@dataclass(frozen=True)
class Back:
    """Its pictures are kept whole, as `stored.py` writes them, since their files may change."""

    theme: str  # a shipped one's key; empty for the user's own
    ground: str  # the ink that it came to
    colour: str | None = None
    text: str = ""
    picture: str = ""
    picture_name: str = ""
    art: str = ""
    pinwheel: str = ""  # its three inks and its drawing, with spaces between them

    @classmethod
    def of(cls, game: IllustratedDeck) -> "Back":
        deck, own = game.deck, game.art.own_back
        load = game.art.loads.by_entry.get(deck.back_motif) if deck.back_motif else None
        themed = own.themed
        parts = (
            (themed.ground, themed.ink, themed.accent, _stored(themed.drawing)) if themed else ()
        )
        theme = deck.themed.base if deck.themed.is_shipped else ""
        pictures = _stored(own.picture), load.name if load else "", _stored(own.art)
        return cls(theme, game.art.pattern.ground, own.colour, own.text, *pictures, " ".join(parts))

    def as_drawn(self) -> OwnBack:
        themed = None
        if self.pinwheel:
            ground, ink, accent, drawing = self.pinwheel.split(" ", 3)
            themed = backs.Back(ground, ink, accent, from_json(drawing.encode()))
        picture, art = (
            from_json(each.encode()) if each else None for each in (self.picture, self.art)
        )
        return OwnBack(themed, self.colour, picture, self.text, art)

    def colour_at(self, ink: InkUse) -> str:
        """With low ink the ground is white, and the pattern has the back's colour."""
        if not ink.has_colour:
            return "grey"
        return _nearest_colour(self.as_drawn().ground if ink is InkUse.LOW else self.ground)


@dataclass(frozen=True)
class Printing:
    deck: str  # as `source_of` names it; empty if that is not known
    title: str
    settings: dict[str, str]
    back: Back | None = None  # None if that is not known
    sets: tuple[int, ...] = (1,)
    is_reprint: bool = False

    @property
    def choices(self) -> PrintChoices:
        return print_choices(self.settings)

    @property
    def look(self) -> tuple[object, ...]:
        return (*(self.settings.get(key) for key in _SEEN), self.back)

    def applied_to(self, deck: Deck) -> Deck:
        """Gives the deck the fronts of a shipped theme. Its back is drawn from the record."""
        if self.back is None:
            return deck
        deck = replace(deck, back_picture=None, back_art=None)
        if self.back.theme not in shipped_themes():
            return deck
        theme = shipped_theme(self.back.theme)
        bonus = deck.bonus if "bonus" in deck.places else bonus_of(theme)
        return replace(deck, theme=self.back.theme, themed=theme, bonus=bonus)

    def described(self) -> Phrase:
        """Names what can be seen or measured on a tile."""
        settings, back = PrintSettings(**self.choices), self.back
        parts: list[object] = [Phrase("sheet.size", size=settings.tile_size)]
        parts += [Phrase("sheet.bleed", bleed=settings.bleed)] if settings.bleed else []
        parts.append(Phrase(f"sheet.inks.{settings.ink}"))
        if back:
            colour = Phrase(f"colours.{back.colour_at(settings.ink)}.name")
            seen = [colour, *filter(None, (back.picture_name, back.text))]
            theme = theme_name(back.theme) if back.theme else Phrase("terms.own_theme")
            parts.append(Phrase("commands.matching.look", theme=theme, back=seen))
        return Phrase("commands.matching.printing", parts=parts)


def printing_of(game: IllustratedDeck, source: str, sets: Sequence[int]) -> Printing:
    return Printing(source, game.deck.title, _texts(game.settings), Back.of(game), tuple(sets))


def distinct(printings: Sequence[Printing]) -> list[Printing]:
    """Printings that look alike count as one: the last of them, with the sets of them all."""
    found: dict[object, Printing] = {}
    for printing in printings:
        sets = {*found.get(printing.look, printing).sets, *printing.sets}
        found[printing.look] = replace(printing, sets=tuple(sorted(sets)))
    return list(found.values())


def to_match(
    printings: Sequence[Printing], flags: PrintChoices, set_number: int, asked: int | None
) -> Printing | None:
    """Raises `DeckError` if only the user can tell. `asked` counts from 1, and 0 is none."""
    numbered = dict(enumerate(distinct(printings), 1))
    if asked == 0 or asked in numbered:
        return numbered.get(asked or 0)
    likely = numbered
    if asked is None:
        likely = {n: each for n, each in likely.items() if set_number in each.sets} or likely
        for key in flags.keys() & {*_SEEN}:
            likely = {n: p for n, p in likely.items() if p.choices.get(key) == flags[key]} or likely
        given = print_texts(flags)
        if len({replace(p, settings=p.settings | given).look for p in likely.values()}) < 2:
            return likely[max(likely)] if likely else None
    lines = [
        Phrase("commands.matching.choice", number=n, printing=p.described())
        for n, p in likely.items()
    ]
    raise DeckError(
        Problem.of("which-printing", "unknown" if asked else None, printings=lines, number=asked)
    )


def sheets_label(settings: PrintSettings, *, is_reprint: bool) -> str:
    """`tiles.pdf` carries this, so that it can be matched though it has left its folder."""
    texts = (f"{key}={text}" for key, text in _texts(settings).items())
    return "; ".join([REPRINT if is_reprint else "game", *texts])


def labelled_printing(pdf: bytes) -> Printing | None:
    title, label = title_and_label(pdf)
    texts = {key: text for key, text in re.findall(r"; (\w+)=([^;]*)", label) if key in _KEPT}
    with suppress(DeckError):
        if print_choices(texts):
            return Printing("", title, texts, is_reprint=label.startswith(REPRINT))
    return None


def _stored(picture: Picture | None) -> str:
    return to_json(picture).decode() if picture else ""


def _texts(settings: PrintSettings) -> dict[str, str]:
    return print_texts({key: getattr(settings, key) for key in _KEPT})


def _nearest_colour(ink: str) -> str:
    """Goes by hue, since a back is darker than any train."""

    def tone(each: str) -> list[float]:
        return [channel / (max(channels(each)) or 1) for channel in channels(each)]

    named = (name for name in NAMED_COLOURS if name not in ("black", "brown"))
    return min(named, key=lambda name: math.dist(tone(ink), tone(NAMED_COLOURS[name].ink)))
