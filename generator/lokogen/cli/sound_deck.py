"""The first step of every command that needs a sound deck."""

from pathlib import Path

import typer

from lokogen.building.editions import read_edition
from lokogen.building.examining import Examination, examine
from lokogen.building.locating import deck_path
from lokogen.cli.terminal import Terminal
from lokogen.deck.printing import PrintChoices
from lokogen.disk.inputs import Inputs


def sound_deck(
    name: str,
    terminal: Terminal,
    flags: PrintChoices | None = None,
    *,
    printer: Path | None = None,
    dpi: int = 300,
    language: str | None = None,
) -> Examination:
    """Shows the deck's problems, and ends the command if one is an error."""
    path, inputs = deck_path(name), Inputs()
    examination = examine(
        read_edition(path, language, inputs), inputs, flags, printer=printer, dpi=dpi
    )
    terminal.problems(examination.problems, path, examination.text)
    if examination.has_errors:
        if terminal.as_json:
            terminal.json(examination.problems)
        raise typer.Exit(1)
    return examination
