"""All of a build short of drawing and writing, so that a deck that passes here builds."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.format.reader import ParsedDeck
from lokogen.deck.model import Deck
from lokogen.deck.printing import PrintChoices, PrintSettings
from lokogen.files.inputs import Inputs
from lokogen.games.checks.validator import deck_problems
from lokogen.games.listing import GAMES, unknown_game
from lokogen.graphics.picture import Progress
from lokogen.languages.problems import DeckError, Problem, in_file_order
from lokogen.outputs.illustrating import IllustratedDeck, illustrate
from lokogen.outputs.saved_printer import saved_printer
from lokogen.outputs.sheets.back_margins import backs_out_of_reach
from lokogen.outputs.sheets.layout import Layout, largest_tile
from lokogen.pictures.deck_loads import gather
from lokogen.pictures.photos.framing import PRINT_DPI
from lokogen.tiles.measures import unit_mm_at
from lokogen.tiles.rooms import room_for


class CheckedDeck(NamedTuple):
    problems: tuple[Problem, ...]
    text: str  # of the deck file, which the problems' places refer to
    draft: IllustratedDeck | None = None  # there despite errors, for previews

    @property
    def has_errors(self) -> bool:
        return any(problem.is_error for problem in self.problems)

    def passed(self) -> IllustratedDeck:
        """Raises `DeckError` if the deck cannot be built."""
        if self.has_errors or self.draft is None:
            raise DeckError(*self.problems)
        return self.draft


def check_deck(
    parsed: ParsedDeck,
    inputs: Inputs,
    flags: PrintChoices | None = None,
    *,
    printer: Path | None = None,
    dpi: int = PRINT_DPI,
    progress: Progress | None = None,
    as_game: bool = True,
    drawn_at: Callable[[PrintSettings], float] | None = None,
) -> CheckedDeck:
    """A flag beats the deck, and the deck beats the saved printer. Nothing is raised.

    `printer` is the file of saved settings. Without it the deck is not meant for paper, and its
    tiles need fit no sheet. Without `as_game`, nobody need be able to play with it.
    `drawn_at` gives another size for the art, which is then not meant for the tiles' sheets.
    """
    if parsed.deck is None:
        return CheckedDeck(parsed.problems, parsed.text)
    problems = list(parsed.problems)
    deck = replace(parsed.deck, print={**parsed.deck.print, **(flags or {})})
    saved: PrintChoices = {}
    try:
        saved = saved_printer(printer, inputs) if printer else {}
    except DeckError as error:
        problems += error.problems
    from_printer = {key: value for key, value in saved.items() if key not in deck.print}
    settings = PrintSettings(**from_printer, **deck.print)
    size = settings.tile_size
    if drawn_at and drawn_at(settings) < limits.TILE_SIZE[0]:
        problems.append(Problem.of("no-room-for-cards", paper=settings.paper.name))
    elif drawn_at:
        size = drawn_at(settings)
    elif printer and not Layout(settings, 1).per_sheet:
        problems.append(_too_large(deck, settings, "tile_size" in (flags or {})))
        size = PrintSettings.tile_size
    elif printer:
        is_flag = "back_offset" in (flags or {})
        problems += backs_out_of_reach(
            settings, None if is_flag else deck.places.get("print.back_offset")
        )
    pictures = gather(
        deck, inputs, lambda entry: room_for(entry, unit_mm_at(size)), dpi=dpi, progress=progress
    )
    art, of_the_art = illustrate(deck, pictures, replace(settings, tile_size=size), inputs)
    problems += [*deck_problems(deck, parsed.unread), *unknown_game(deck)]
    if as_game and deck.game in GAMES:
        problems += GAMES[deck.game].checks(deck, art.loads.shows, parsed.unread)
        if not any(problem.is_error for problem in problems):
            problems += GAMES[deck.game].playtested(deck, art.loads.shows)
        if printer and not drawn_at and size < (least := GAMES[deck.game].smallest_tile):
            at = None if "tile_size" in (flags or {}) else deck.places.get("print.tile_size")
            problems.append(Problem.of("together-small-tiles", at=at, size=size, least=least))
    illustrated = IllustratedDeck(deck, settings, art, from_printer, inputs.files() | {deck.path})
    return CheckedDeck(in_file_order(problems + of_the_art), parsed.text, illustrated)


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
