"""Names that this system cannot give to a file."""

import os
import re
from pathlib import PurePath, PureWindowsPath

from lokogen.languages.problems import DeckError, Problem

_UNFIT_FOR_WINDOWS = re.compile(
    r'.*[<>:"|?*\x00-\x1f].*|(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\..*)?',
    re.IGNORECASE | re.DOTALL,
)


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
