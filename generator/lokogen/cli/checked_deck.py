"""The first step of every command that needs a deck without errors."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from lokogen.cli.terminal import Terminal
from lokogen.deck.printing import PrintChoices
from lokogen.files.inputs import Inputs
from lokogen.files.threads import threads
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.order import Order

if TYPE_CHECKING:
    from lokogen.outputs.checking import CheckedDeck
    from lokogen.outputs.illustrating import IllustratedDeck
    from lokogen.outputs.production import Batch


def checked_deck(
    name: str,
    terminal: Terminal,
    flags: PrintChoices | None = None,
    *,
    printer: Path | None = None,
    language: str | None = None,
) -> CheckedDeck:
    """Shows the deck's problems, and ends the command if one is an error."""
    from lokogen.outputs.checking import check_deck
    from lokogen.outputs.editions import read_edition

    inputs = Inputs(threads)
    parsed = read_edition(deck_path(name), language, inputs)
    checked = check_deck(parsed, inputs, flags, printer=printer)
    _show(checked, deck_path(name), terminal)
    return checked


def fulfilled(order: Order, terminal: Terminal) -> tuple[Batch, IllustratedDeck]:
    """Makes and saves the files. Shows the problems, and ends the command if one is an error."""
    from lokogen.outputs.building import fulfil

    with terminal.progress_bar("drawing") as advance:
        batch = fulfil(order, Inputs(threads), progress=advance)
    _show(batch, order.deck, terminal)
    assert batch.game
    return batch, batch.game


def _show(outcome: CheckedDeck | Batch, path: Path, terminal: Terminal) -> None:
    terminal.problems(outcome.problems, path, outcome.text)
    if outcome.has_errors:
        if terminal.as_json:
            terminal.json(outcome.problems)
        raise typer.Exit(1)
