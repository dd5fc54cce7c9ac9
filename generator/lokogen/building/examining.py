"""All of a build short of drawing and writing, so that a deck that passes here builds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from lokogen.art.legibility import back_problems, crowding_problems, letter_problems
from lokogen.art.look import Look
from lokogen.art.stowing import room_for
from lokogen.art.tiles import TileArt
from lokogen.building.reach import backs_out_of_reach
from lokogen.checks import check_deck
from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.deckfile.reader import Reading
from lokogen.disk.inputs import Inputs
from lokogen.drawing.picture import Loads, Progress
from lokogen.drawing.typeface import Typeface
from lokogen.loads.gathering import gather
from lokogen.loads.lessons import lesson_of
from lokogen.loads.own_fonts import own_font
from lokogen.problems import DeckError, Problem, in_file_order
from lokogen.saved_printer import saved_printer
from lokogen.sheets.layout import Layout, largest_tile, thriftier
from lokogen.themes import theme_of


@dataclass(frozen=True)
class IllustratedDeck:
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
        return replace(self, art=replace(self.art, set_number=number))

    def thriftier(self) -> Layout | None:
        """With a smaller tile that saves a sheet, if that would bring no problem of its own."""
        smaller = thriftier(self.layout)
        if smaller is None or any(backs_out_of_reach(smaller.settings, None)):
            return None
        look = replace(self.art.look, tile_size=smaller.settings.tile_size)
        art = TileArt(
            look, _with_lessons(replace(self.art.loads, problems=()), self.deck, look), self.deck
        )
        new = {*art.loads.problems, *crowding_problems(art), *back_problems(art)}
        return None if new - set(back_problems(self.art)) else smaller


@dataclass(frozen=True)
class Examination:
    problems: tuple[Problem, ...]
    text: str  # of the deck file, which the problems' places refer to
    draft: IllustratedDeck | None = None  # there despite errors, for previews

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def sound(self) -> IllustratedDeck:
        """Raises `DeckError` if the deck cannot be built."""
        if self.has_errors or self.draft is None:
            raise DeckError(*self.problems)
        return self.draft


def examine(
    reading: Reading,
    inputs: Inputs,
    flags: PrintChoices | None = None,
    *,
    printer: Path | None = None,
    dpi: int = 300,
    progress: Progress | None = None,
    meanwhile: Callable[[], None] | None = None,
) -> Examination:
    """A flag beats the deck, and the deck beats the saved printer. Nothing is raised.

    `printer` is the file of saved settings. Without it the deck is not meant for paper, and its
    tiles need fit no sheet. `meanwhile` is done while picture files are read, if there are any.
    """
    if reading.deck is None:
        return Examination(reading.problems, reading.text)
    problems = list(reading.problems)
    deck = replace(reading.deck, print={**reading.deck.print, **(flags or {})})
    saved: PrintChoices = {}
    try:
        saved = saved_printer(printer, inputs) if printer else {}
    except DeckError as error:
        problems += error.problems
    from_printer = {key: value for key, value in saved.items() if key not in deck.print}
    settings = PrintSettings(**from_printer, **deck.print)
    fonts = [own_font(deck, key, inputs) for key in ("font", "caption_font")]
    unread_fonts = [font for font in fonts if isinstance(font, Problem)]
    own, first = (None if isinstance(font, Problem) else font for font in fonts)
    size = settings.tile_size
    if printer and not Layout(settings, 1).per_sheet:
        problems.append(_too_large(deck, settings, "tile_size" in (flags or {})))
        size = PrintSettings.tile_size
    elif printer:
        is_flag = "back_offset" in (flags or {})
        problems += backs_out_of_reach(
            settings, None if is_flag else deck.places.get("print.back_offset")
        )
    typeface = Typeface(own, language=deck.language)
    look = Look(size, settings.bleed, settings.ink, theme_of(deck.theme), typeface, first)
    pictures = gather(
        deck,
        inputs,
        lambda entry: room_for(entry, look.unit_mm),
        dpi=dpi,
        progress=progress,
        meanwhile=meanwhile,
    )
    art = TileArt(look, _with_lessons(pictures, deck, look), deck)
    problems += art.loads.problems
    problems += check_deck(deck, art.loads.shows, reading.unread)
    problems += unread_fonts or letter_problems(deck, art)
    problems += crowding_problems(art)
    problems += back_problems(art)
    illustrated = IllustratedDeck(deck, settings, art, from_printer, inputs.files() | {deck.path})
    return Examination(in_file_order(problems), reading.text, illustrated)


def _with_lessons(pictures: Loads, deck: Deck, look: Look) -> Loads:
    loads, shows, problems = dict(pictures.by_entry), dict(pictures.shows), pictures.problems
    for entry in (*deck.wagons, *deck.bonus):
        if entry.lesson:
            lesson = lesson_of(entry, look.tile_typeface, look.unit_points, look.tile_size)
            loads[entry], shows[entry], own = lesson
            problems += tuple(own)
    return Loads(loads, shows, problems)


def _too_large(deck: Deck, settings: PrintSettings, from_flag: bool) -> Problem:
    largest = largest_tile(settings)
    return Problem.of(
        "tile-too-large",
        "none-fits" if largest < limits.TILE_SIZE[0] else None,
        at=None if from_flag else deck.places.get("print.tile_size") or deck.places.get("print"),
        size=settings.tile_size,
        paper=settings.paper.name,
        largest=largest,
    )
