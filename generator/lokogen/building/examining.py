"""All of a build short of drawing and writing, so that a deck that passes here builds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lokogen.art.measures import unit_mm_at
from lokogen.art.rooms import room_for
from lokogen.building.reach import backs_out_of_reach
from lokogen.deck import limits
from lokogen.deck.model import Deck
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.deckfile.reader import Reading
from lokogen.disk.inputs import Inputs
from lokogen.drawing.picture import Progress
from lokogen.loads.gathering import gather
from lokogen.problems import DeckError, Problem, in_file_order
from lokogen.saved_printer import saved_printer
from lokogen.sheets.layout import Layout, largest_tile

if TYPE_CHECKING:
    from lokogen.building.illustrating import IllustratedDeck


@dataclass(frozen=True)
class Examination:
    problems: tuple[Problem, ...]
    text: str  # of the deck file, which the problems' places refer to
    draft: "IllustratedDeck | None" = None  # there despite errors, for previews

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def sound(self) -> "IllustratedDeck":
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
    size = settings.tile_size
    if printer and not Layout(settings, 1).per_sheet:
        problems.append(_too_large(deck, settings, "tile_size" in (flags or {})))
        size = PrintSettings.tile_size
    elif printer:
        is_flag = "back_offset" in (flags or {})
        problems += backs_out_of_reach(
            settings, None if is_flag else deck.places.get("print.back_offset")
        )
    pictures = gather(
        deck,
        inputs,
        lambda entry: room_for(entry, unit_mm_at(size)),
        dpi=dpi,
        progress=progress,
        meanwhile=meanwhile,
    )
    # Only now, so that photos are being decoded while Python loads the art.
    from lokogen.building.illustrating import IllustratedDeck, illustrate

    art, own = illustrate(deck, pictures, replace(settings, tile_size=size), inputs, reading.unread)
    illustrated = IllustratedDeck(deck, settings, art, from_printer, inputs.files() | {deck.path})
    return Examination(in_file_order(problems + own), reading.text, illustrated)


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
