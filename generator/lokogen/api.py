"""The public Python API. Import it as `lokogen.load`, `lokogen.check` and `lokogen.build`."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from lokogen.deck.format.print_values import print_choices, thickness
from lokogen.deck.format.reader import ParsedDeck, read_deck
from lokogen.deck.model import Deck
from lokogen.deck.printing import PrintChoices
from lokogen.files.inputs import Inputs
from lokogen.files.threads import threads
from lokogen.games.listing import unknown_game
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.building import fulfil, report_on
from lokogen.outputs.checking import check_deck
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.listing import game_outputs
from lokogen.outputs.order import Order
from lokogen.outputs.saved_printer import printer_file

Source = Deck | str | os.PathLike[str]
Setting = str | float | tuple[float, float]


@dataclass(frozen=True)
class Built:
    files: Mapping[str, Path]  # "tiles", "rules", "rules_print"; and "box" and "rules_card"
    sheets: int
    tiles: Sequence[Mapping[str, object]]  # as in the JSON of `lokogen build`
    problems: tuple[Problem, ...]  # the warnings


def load(deck: str | os.PathLike[str]) -> Deck:
    """Read a deck file, or a shipped deck by its name. Raises `DeckError` if it is mistyped."""
    parsed = read_deck(deck_path(deck), Inputs(threads))
    problems = (*parsed.problems, *(unknown_game(parsed.deck) if parsed.deck else ()))
    if parsed.deck is None or any(problem.is_error for problem in problems):
        raise DeckError(*problems)
    return replace(parsed.deck, warnings=parsed.problems)


def check(deck: Source, **settings: Setting) -> tuple[Problem, ...]:
    """Find every error and warning, in file order. `settings` are the keys of a deck's `print`."""
    flags, inputs = _flags(settings), Inputs(threads)
    return check_deck(_parsed(deck, inputs), inputs, flags, printer=printer_file()).problems


def build(
    deck: Source,
    output: str | os.PathLike[str] | None = None,
    *,
    only: Sequence[str] = (),
    printing: int | None = None,
    box: bool = False,
    card_thickness: float | None = None,
    **settings: Setting,
) -> Built:
    """Check the deck and write its PDFs. Raises `DeckError`, and then changes no file."""
    with _as_value_error():
        card = None if card_thickness is None else thickness(str(card_thickness))
    folder, chosen = (
        None if output is None else Path(output),
        [only] if isinstance(only, str) else only,
    )
    flags, inputs = _flags(settings), Inputs(threads)
    parsed = _parsed(deck, inputs)
    path = deck.path if isinstance(deck, Deck) else deck_path(deck)
    order = Order(path, game_outputs(box=box), printer_file(), folder, flags=flags, only=chosen)
    options = {} if card is None else {"card_thickness": card}
    report = report_on(fulfil(replace(order, options=options, printing=printing), inputs, parsed))
    if report.layout is None:
        raise DeckError(*report.problems)
    return Built(report.files, report.layout.sheets, report.tiles, report.problems)


def _flags(settings: Mapping[str, Setting]) -> PrintChoices:
    with _as_value_error():
        return print_choices({key: str(value) for key, value in settings.items()})


def _parsed(deck: Source, inputs: Inputs) -> ParsedDeck:
    if isinstance(deck, Deck):
        return ParsedDeck(deck, deck.warnings, "")
    return read_deck(deck_path(deck), inputs)


@contextmanager
def _as_value_error() -> Iterator[None]:
    """A bad argument is the program's mistake, not the deck's."""
    try:
        yield
    except DeckError as error:
        raise ValueError(error.problems[0].message) from None
