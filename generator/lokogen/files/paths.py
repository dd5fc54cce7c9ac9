"""From a path as someone typed it to the file that they meant."""

import os
import re
import unicodedata
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from lokogen.languages.spelling import nearest

PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".webp", ".gif"),
    *(".heic", ".heif", ".hif"),
    *(".avif", ".bmp", ".tif", ".tiff", ".svg", ".svgz"),
)


def literal_path(text: str, folder: Path) -> Path:
    """Says where the file would be if every letter were right."""
    text = text.replace("\\", "/")
    if text.startswith("file:///"):
        text = unquote(text.removeprefix("file:///" if os.name == "nt" else "file://"))
    # Path.expanduser raises for a name such as `~cow.png`.
    path = folder / os.path.expanduser(text)  # noqa: PTH111
    # A new deck is checked before its folder is made, and `..` leads nowhere until then.
    return path if _exists(folder) else Path(os.path.realpath(path))


def locate(text: str, folder: Path) -> Path | None:
    """Finds a file or folder, whatever its case, slashes and way of storing accents."""
    path = literal_path(text, folder)
    return next((p for p in (path, folder / text) if _exists(p)), None) or _loosely(path)


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    """`stem`, `stem-2`…"""
    names = (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix for n in count(1))
    return folder / next(name for name in names if not locate(name, folder))


def with_suffix_added(text: str, folder: Path) -> Path | None:
    """The one picture with this name. File managers hide suffixes, so people leave them out."""
    path = literal_path(text, folder)
    found = [p for p in _pictures_beside(path) if _loose(p.stem) == _loose(path.name)]
    return found[0] if len(found) == 1 else None


def similar_file(text: str, folder: Path) -> str | None:
    """Says what to type for a picture in the same folder whose name is nearly this one."""
    path = literal_path(text, folder)
    pictures = _pictures_beside(path)
    names = [p.name for p in pictures if _loose(p.stem) == _loose(path.stem)]
    names = names or nearest(path.name, (p.name for p in pictures), cutoff=0.8)
    start, slash, _ = text.replace("\\", "/").rpartition("/")
    return start + slash + names[0] if names else None


def is_file(path: Path) -> bool:
    # Path.is_file raises for a name that is too long.
    return os.path.isfile(path)  # noqa: PTH113


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110


def _loose(name: str) -> str:
    """A Mac puts a narrow space in a screenshot's name, which nobody can type."""
    return re.sub(r"\s", " ", unicodedata.normalize("NFC", name).casefold())


def _loosely(path: Path) -> Path | None:
    if _exists(path):
        return path
    found = Path(path.anchor)
    for part in path.parts[1:] if path.anchor else path.parts:
        if _exists(found / part):
            found /= part
        elif alike := [p for p in listing(found) if _loose(p.name) == _loose(part)]:
            composed = unicodedata.normalize("NFC", part)
            found = min(alike, key=lambda p: unicodedata.normalize("NFC", p.name) != composed)
        else:
            return None
    return found


def _pictures_beside(path: Path) -> list[Path]:
    folder = _loosely(path.parent)
    return [p for p in listing(folder) if p.suffix.lower() in PICTURE_SUFFIXES] if folder else []


def listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
