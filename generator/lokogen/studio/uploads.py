"""New files beside the deck, under names that are safe and that no other file has."""

import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath

from lokogen.disk.paths import locate
from lokogen.disk.saving import save_all
from lokogen.editing.quoting import one_line
from lokogen.loads.preview import preview
from lokogen.photos.formats import format_of
from lokogen.problems import DeckError, Problem, cause_of

FOLDER = "photos"
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file's name on Windows


def stem_of(name: str) -> str:
    return one_line(PureWindowsPath(name).stem)  # which knows both kinds of slash


def keep_photo(data: bytes, name: str, deck_folder: Path) -> str:
    """Gives what the deck is to call it. Raises `DeckError` for a file that is no picture."""
    stem = re.sub(r"[^\w]+", "-", stem_of(name))[:60].strip("-") or "photo"
    if _DEVICES.fullmatch(stem):
        stem += "-photo"
    kind = format_of(data[:1024]) or ""
    suffix = "jpg" if kind == "JPEG" else "svgz" if data.startswith(b"\x1f\x8b") else kind.lower()
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, f"{stem}.{suffix}".rstrip("."))
        save_all({trial: data})
        preview(trial, 32)
    return f"{FOLDER}/{save_as_new(deck_folder / FOLDER, stem, suffix, data, reuse=True).name}"


def save_as_new(folder: Path, stem: str, suffix: str, data: bytes, *, reuse: bool = False) -> Path:
    """As `stem.suffix`, `stem-2.suffix`… With `reuse`, a file that has these bytes will do."""
    for attempt in count(1):
        path = folder / (f"{stem}-{attempt}.{suffix}" if attempt > 1 else f"{stem}.{suffix}")
        # A name that differs only in case is the same file on Windows and macOS.
        if taken := locate(path.name, folder):
            with suppress(OSError):
                if reuse and taken.stat().st_size == len(data) and taken.read_bytes() == data:
                    return taken
        elif claim(path, data):
            break
    return path


def claim(path: Path, data: bytes) -> bool:
    """Write a file unless it exists, even if it appeared just now."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.open("xb").close()
        except FileExistsError:
            return False
    except OSError as error:
        raise DeckError(
            Problem.of("cannot-write", "studio", path=path, cause=cause_of(error))
        ) from error
    try:
        save_all({path: data})
    except BaseException:
        path.unlink()
        raise
    return True
