"""From what a user calls a deck to its file, and to the folder for its PDFs."""

import os
from pathlib import Path

from lokogen.deck import limits
from lokogen.files.names import name_of
from lokogen.files.paths import is_file
from lokogen.files.shipped import shipped_decks

OUTPUT = Path("output")
SHEETS = "tiles.pdf"
REPRINT = "reprint"
_SUFFIXES = ("", ".yaml", ".yml", ".yaml.txt")


def deck_path(name: str | os.PathLike[str]) -> Path:
    """A file of the user's own wins over a shipped deck. The result may not exist."""
    typed = os.fspath(name)
    own = next(filter(is_file, (Path(typed + suffix) for suffix in _SUFFIXES)), None)
    return own or shipped_decks().get(typed.lower(), Path(typed))


def folder_name(deck: Path, language: str | None = None) -> str:
    name = name_of(deck).strip(". ") or "deck"
    return name if language in (None, "en") else f"{name}-{language}"


def set_folder(folder: Path, number: int) -> Path:
    return folder / f"set-{number}"


def set_folders(folder: Path) -> list[Path]:
    return [set_folder(folder, number) for number in range(1, limits.SETS + 1)]


def source_of(deck: Path, folder: Path) -> str:
    """Names a deck from a folder, so that the two can be moved together."""
    if deck in shipped_decks().values():
        return f"shipped:{deck.stem}"
    whole = os.path.realpath(deck)
    try:
        return Path(os.path.relpath(whole, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another of Windows's drives
        return Path(whole).as_posix()


def is_source(source: str, deck: Path, folder: Path) -> bool:
    try:
        return source == source_of(deck, folder) or (folder / source).samefile(deck)
    except (OSError, ValueError):
        return False
