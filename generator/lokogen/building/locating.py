"""From what a user calls a deck to its file, and to the folder for its PDFs."""

import os
from pathlib import Path

from lokogen.deckfile.sections import name_of
from lokogen.disk.paths import is_file
from lokogen.disk.shipped import shipped_decks

_SUFFIXES = ("", ".yaml", ".yml", ".yaml.txt")


def deck_path(name: str | os.PathLike[str]) -> Path:
    """A file of the user's own wins over a shipped deck. The result may not exist."""
    typed = os.fspath(name)
    own = next(filter(is_file, (Path(typed + suffix) for suffix in _SUFFIXES)), None)
    return own or shipped_decks().get(typed.lower(), Path(typed))


def output_folder(deck: Path, *, reprint: bool = False, language: str | None = None) -> Path:
    # A reprint has a folder of its own, so that it does not replace the whole game's sheets.
    name = name_of(deck).strip(". ") or "deck"
    name += f"-{language}" if language not in (None, "en") else ""
    return Path("output", f"{name}-reprint" if reprint else name)
