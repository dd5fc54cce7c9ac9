"""The files that a deck names, and where it names them."""

from collections.abc import Callable
from pathlib import Path

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import path_of
from lokogen.deck.model import Deck
from lokogen.files.inputs import Inputs
from lokogen.files.paths import locate
from lokogen.pictures.picture_lookup import resolve

FONT_KEYS = ("font", "caption_font")


def rename_files(
    document: Document,
    deck: Deck,
    picture: Callable[[Path, int | None], str],
    font: Callable[[Path], str],
) -> None:
    """Writes what the two functions call each file. A picture's is also given its page."""
    inputs = Inputs()
    for entry in (*deck.locomotives, *deck.wagons, *deck.bonus, deck.back_motif):
        if entry is None:
            continue
        sources = [(name.text, resolve(name, deck, inputs)) for name in entry.pictures]
        if any(isinstance(source, Path) for _, source in sources):
            names = [picture(s, entry.page) if isinstance(s, Path) else text for text, s in sources]
            where = ("back",) if entry is deck.back_motif else path_of(entry)
            document.set((*where, "picture"), names[0] if len(names) == 1 else names)
    for key in FONT_KEYS:
        if (typed := getattr(deck, key)) and (file := locate(typed, deck.path.parent)):
            document.set((key,), font(file))
