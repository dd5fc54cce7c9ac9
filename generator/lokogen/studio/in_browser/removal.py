"""Removing a game from the browser, where no file manager can reach it."""

import shutil
from contextlib import suppress
from pathlib import Path

from lokogen.deck.editing.document import Document
from lokogen.deck.format.reader import read_deck, read_deck_text
from lokogen.files.inputs import Inputs
from lokogen.languages.problems import DeckError
from lokogen.outputs.filing.locating import OUTPUT, folder_name
from lokogen.pictures.deck_files import rename_files
from lokogen.studio.bad_request import asked_for
from lokogen.studio.shelf import Shelf
from lokogen.studio.versions import Versions


def remove(shelf: Shelf, name: object) -> None:
    """Its versions and prints go too, and each picture that no state of another game names."""
    decks = shelf.decks()
    deck = asked_for(name, decks)
    others = {file for other in decks.values() if other != deck for file in _files_of(other)}
    for file in set(_files_of(deck)) - others:
        if file.is_file() and file.is_relative_to(shelf.folder):
            file.unlink()
    for folder in (Versions(deck).folder, shelf.folder / OUTPUT / folder_name(deck)):
        shutil.rmtree(folder, ignore_errors=True)
    deck.unlink(missing_ok=True)
    shelf.forget(deck.name)


def _files_of(deck: Path) -> list[Path]:
    found: list[Path] = []

    def noted(file: Path, _: int | None = None) -> str:
        found.append(file.resolve())
        return file.name

    states = (deck, *Versions(deck).copies().values())
    for text in {read_deck(state, Inputs()).text for state in states}:
        if parsed := read_deck_text(text, deck).deck:
            with suppress(DeckError):
                rename_files(Document(text, deck), parsed, noted, noted)
    return found
