"""The first step of every command that needs a sound deck."""

import typer

from lokogen.building.examining import Examination, examine
from lokogen.building.locating import deck_path
from lokogen.cli.terminal import show_json, show_problems
from lokogen.deck.printing import PrintChoices
from lokogen.deckfile.reader import read_deck


def sound_deck(
    name: str, flags: PrintChoices | None = None, *, as_json: bool = False, dpi: int = 300
) -> Examination:
    """Shows the deck's problems, and ends the command if one is an error."""
    path = deck_path(name)
    examination = examine(read_deck(path), flags, dpi=dpi)
    show_problems(examination.problems, path, examination.text)
    if examination.has_errors:
        if as_json:
            show_json(examination.problems)
        raise typer.Exit(1)
    return examination
