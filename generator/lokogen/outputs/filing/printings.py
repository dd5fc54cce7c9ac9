"""How a game was printed, and choosing the printing that a lost tile has to match."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lokogen.deck.format.print_values import print_choices, print_texts
from lokogen.deck.format.sections import usual_bonus
from lokogen.deck.inks import channels
from lokogen.deck.model import Deck
from lokogen.deck.palette import NAMED_COLOURS
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.graphics.picture import Picture
from lokogen.graphics.raster import title_and_label
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.locating import REPRINT
from lokogen.outputs.illustrating import IllustratedDeck
from lokogen.pictures.library.stored import from_json, to_json

# All that decides how a tile looks and where it lies. The backs' offset is the printer's affair.
_KEPT = ("paper", "tile_size", "backs", "margin", "bleed", "ink")
_SEEN = ("tile_size", "bleed", "ink")  # those that would tell a new tile from the old ones


@dataclass(frozen=True)
class Back:
    theme: str
    ground: str  # the ink that it came to
    colour: str | None = None
    text: str | None = None
    picture: str = ""  # the drawing itself, since its file may change; see `stored.py`
    picture_name: str = ""

    @property
    def motif(self) -> Picture | None:
        return from_json(self.picture.encode()) if self.picture else None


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
        """The back's picture is left to `TileArt.printed_motif`."""
        if (back := self.back) is None:
            return deck
        bonus = deck.bonus if "bonus" in deck.places else usual_bonus(back.theme)
        deck = replace(deck, back_colour=back.colour, back_text=back.text, back_picture=None)
        return replace(deck, theme=back.theme, bonus=bonus)

    def described(self) -> Phrase:
        """Names what can be seen or measured on a tile."""
        settings, back = PrintSettings(**self.choices), self.back
        parts: list[object] = [Phrase("sheet.size", size=settings.tile_size)]
        parts += [Phrase("sheet.bleed", bleed=settings.bleed)] if settings.bleed else []
        parts.append(Phrase(f"sheet.inks.{settings.ink}"))
        if back:
            colour = Phrase(f"colours.{_nearest_colour(back.ground)}.name")
            seen = [colour, *filter(None, (back.picture_name, back.text))]
            theme = Phrase(f"themes.{back.theme}.name")
            parts.append(Phrase("commands.matching.look", theme=theme, back=seen))
        return Phrase("commands.matching.printing", parts=parts)


def printing_of(game: IllustratedDeck, source: str, sets: Sequence[int]) -> Printing:
    deck, art = game.deck, game.art
    load = art.loads.by_entry.get(deck.back_motif) if deck.back_motif else None
    picture = to_json(art.back_motif).decode() if art.back_motif else ""
    name = load.name if load else ""
    back = Back(deck.theme, art.pattern.ground, deck.back_colour, deck.back_text, picture, name)
    return Printing(source, deck.title, _texts(game.settings), back, tuple(sets))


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


def _texts(settings: PrintSettings) -> dict[str, str]:
    return print_texts({key: getattr(settings, key) for key in _KEPT})


def _nearest_colour(ink: str) -> str:
    """Goes by hue, since a back is darker than any train."""

    def tone(each: str) -> list[float]:
        return [channel / (max(channels(each)) or 1) for channel in channels(each)]

    named = (name for name in NAMED_COLOURS if name not in ("black", "brown"))
    return min(named, key=lambda name: math.dist(tone(ink), tone(NAMED_COLOURS[name].ink)))
