"""What a file is called, and which names this system cannot give to one."""

import os
import re
import unicodedata
from pathlib import PurePath, PureWindowsPath

from lokogen.languages.problems import DeckError, Problem

_UNFIT_FOR_WINDOWS = re.compile(
    r'.*[<>:"|?*\x00-\x1f].*|(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\..*)?',
    re.IGNORECASE | re.DOTALL,
)
_EXTENSION = re.compile(r"(\.ya?ml)*(\.txt|\.json)?$", re.IGNORECASE)


def name_of(path: PurePath) -> str:
    """Gives the name of a deck's file without its extension."""
    name = _EXTENSION.sub("", path.name, count=1) or "deck"
    # A name that the system could not decode holds surrogates, which nothing can print.
    return unicodedata.normalize("NFC", name.encode("utf-8", "replace").decode("utf-8"))


def unfit_name(path: PurePath) -> Problem | None:
    for part in path.parts[1:] if path.anchor else path.parts:
        if not _can_be_encoded(part):
            return Problem.of("unfit-name", "letters", name=part)
        if isinstance(path, PureWindowsPath) and _UNFIT_FOR_WINDOWS.fullmatch(part):
            return Problem.of("unfit-name", name=part)
    return None


def refuse_unfit_name(path: PurePath) -> None:
    if problem := unfit_name(path):
        raise DeckError(problem)


def safe_stem(text: str) -> str:
    """Keeps as much of the text as any system allows in a file's name."""
    stem = " ".join(re.sub(r"[^\w'’,&()!+.-]", " ", text).split())[:60].strip(". ") or "photo"
    return f"_{stem}" if _UNFIT_FOR_WINDOWS.fullmatch(stem) else stem


def _can_be_encoded(name: str) -> bool:
    """A letter that the locale lacks cannot be in a file's name."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return False
    return True
