"""A copy of all the games in a browser, as one zip, and taking such a copy back in."""

import filecmp
import io
import shutil
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from lokogen.authoring.unpacking import BOUNDED
from lokogen.deck import limits
from lokogen.deck.editing.document import Document
from lokogen.deck.format.reader import read_deck
from lokogen.files.inputs import Inputs
from lokogen.files.paths import unused_path
from lokogen.files.saving import save_all
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.locating import OUTPUT
from lokogen.pictures.deck_files import rename_files
from lokogen.studio.shelf import DECKS
from lokogen.studio.state import Json

PRINTER = ".printer.json"


def packed(folder: Path) -> bytes:
    """Of what was printed only the records go along, since they can print a lost tile again."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
        for file in _files_in(folder):
            if not file.is_relative_to(OUTPUT) or file.name.startswith("."):
                zipped.write(folder / file, Path("lokogen", file))
    return archive.getvalue()


def restore(data: bytes, folder: Path) -> Json:
    """Takes any zip of a folder of decks. What would replace something else gets a new name."""
    with tempfile.TemporaryDirectory() as scratch:
        home = _unzipped(data, Path(scratch))
        decks = sorted(home.glob(DECKS))
        others = [file for file in _files_in(home) if home / file not in decks]
        in_the_way = {file.parts[0] for file in others if _differs(home / file, folder / file)}
        moved = {
            top: unused_path(folder, Path(top).stem, Path(top).suffix).name
            for top in in_the_way
            if not top.startswith(".") and Path(top) != Path(OUTPUT)
        }
        texts = {deck: _with_files_moved(deck, moved) for deck in decks}
        for file in others:
            if not (target := folder / _moved(file, moved)).exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(home / file, target)
        for deck, text in texts.items():
            target = folder / deck.name
            if not target.exists() or target.read_bytes() != text:
                save_all({unused_path(folder, deck.stem, deck.suffix): text})
    return {"games": len(decks)}


def _unzipped(data: bytes, scratch: Path) -> Path:
    """Gives the outermost folder that holds decks."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            members = [each for each in zipped.infolist() if each.compress_type in BOUNDED]
            if sum(each.file_size for each in members) <= 2 * limits.PARCEL_BYTES:
                zipped.extractall(scratch, members)  # which lets no name lead outside
    except Exception as error:  # each kind of damage has its own
        raise DeckError(Problem.of("copy-unreadable")) from error
    decks = sorted(scratch.rglob(DECKS), key=lambda path: len(path.parts))
    if not decks:
        raise DeckError(Problem.of("copy-unreadable"))
    return decks[0].parent


def _with_files_moved(path: Path, moved: Mapping[str, str]) -> bytes:
    parsed, touched = read_deck(path, Inputs()), []

    def renamed(file: Path, _: int | None = None) -> str:
        if not file.is_relative_to(path.parent):
            return file.as_posix()
        own = file.relative_to(path.parent)
        touched.append(own.parts[0] in moved)
        return _moved(own, moved).as_posix()

    if moved and parsed.deck:
        rename_files(document := Document(parsed.text, path), parsed.deck, renamed, renamed)
        if any(touched):
            return document.text.encode()
    return path.read_bytes()


def _moved(file: Path, moved: Mapping[str, str]) -> Path:
    top, *rest = file.parts
    return Path(moved.get(top, top), *rest)


def _differs(new: Path, old: Path) -> bool:
    return old.exists() and not filecmp.cmp(new, old, shallow=False)


def _files_in(folder: Path) -> list[Path]:
    return [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
