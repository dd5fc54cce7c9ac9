"""All of a build short of drawing and writing, so that a deck that passes here builds."""

from dataclasses import dataclass, replace
from pathlib import Path

from lokogen.art.legibility import text_problems, typeface_from
from lokogen.art.look import Look
from lokogen.art.stowing import room_for
from lokogen.art.tiles import TileArt
from lokogen.checks import check_deck
from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.deckfile.reader import Reading
from lokogen.disk.paths import is_file, literal_path, locate
from lokogen.drawing.picture import Progress
from lokogen.drawing.typeface import Typeface
from lokogen.loads.gathering import gather
from lokogen.problems import DeckError, Problem, in_file_order
from lokogen.saved_printer import saved_printer
from lokogen.sheets.layout import Layout, largest_tile


@dataclass(frozen=True)
class IllustratedDeck:
    """A deck with all that is needed to draw it."""

    deck: Deck
    settings: PrintSettings
    art: TileArt
    from_printer: PrintChoices  # the saved settings that neither a flag nor the deck overrode

    @property
    def layout(self) -> Layout:
        return Layout(self.settings, len(self.deck.tiles))


@dataclass(frozen=True)
class Examination:
    problems: tuple[Problem, ...]
    text: str  # of the deck file, which the problems' places refer to
    draft: IllustratedDeck | None = None  # there despite errors, for previews
    files: tuple[Path, ...] = ()  # the pictures and the font, found or not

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
    flags: PrintChoices | None = None,
    *,
    dpi: int = 300,
    progress: Progress | None = None,
) -> Examination:
    """A flag beats the deck, and the deck beats the saved printer. Nothing is raised."""
    if reading.deck is None:
        return Examination(reading.problems, reading.text)
    problems = list(reading.problems)
    deck = replace(reading.deck, print=reading.deck.print | (flags or {}))
    saved: PrintChoices = {}
    try:
        saved = saved_printer()
    except DeckError as error:
        problems += error.problems
    settings = PrintSettings(**(saved | deck.print))
    for key in deck.print:
        saved.pop(key, None)  # type: ignore[misc]
    fonts = (_font_path(deck),) if deck.font else ()
    typeface, has_font = Typeface(), True
    try:
        typeface = _typeface(deck, fonts[0]) if fonts else typeface
    except DeckError as error:
        problems, has_font = [*problems, *error.problems], False
    fits = Layout(settings, 1).per_sheet > 0
    if not fits:
        problems.append(_too_large(deck, settings, "tile_size" in (flags or {})))
    size = settings.tile_size if fits else PrintSettings.tile_size
    look = Look(size, settings.bleed, settings.ink, deck.theme, typeface)
    loads = gather(deck, lambda entry: room_for(entry, look.unit_mm), dpi=dpi, progress=progress)
    problems += loads.problems
    problems += check_deck(deck, loads.shows, reading.unread)
    problems += text_problems(deck, loads, look, letters=has_font)
    illustrated = IllustratedDeck(deck, settings, TileArt(look, loads), saved)
    return Examination(in_file_order(problems), reading.text, illustrated, (*loads.files, *fonts))


def _font_path(deck: Deck) -> Path:
    typed, folder = deck.font or "", deck.path.parent
    return locate(typed, folder) or literal_path(typed, folder)


def _typeface(deck: Deck, path: Path) -> Typeface:
    if not is_file(path):
        raise DeckError(
            Problem.error(
                "font-missing",
                f"there is no such font file as `{deck.font}`",
                hint="Name a .ttf file. A path starts from the folder that the deck file is in.",
                at=deck.at("font"),
            )
        )
    return typeface_from(str(path.absolute()), f"`{deck.font}`", deck.at("font"))


def _too_large(deck: Deck, settings: PrintSettings, from_flag: bool) -> Problem:
    largest = largest_tile(settings)
    possible = largest >= limits.TILE_SIZE[0]
    return Problem.error(
        "tile-too-large",
        f"a tile of {settings.tile_size:g} mm does not fit on {settings.paper.name} paper"
        + (f"; the largest that fits is {largest} mm" if possible else ""),
        why="A tile is never split, and needs room round it for the cut guides and the margin.",
        hint=f"Set the tile size to {largest} or less, or choose larger paper."
        if possible
        else "Choose larger paper, or a smaller margin or bleed.",
        at=None if from_flag else deck.places.get("print.tile_size") or deck.places.get("print"),
    )
