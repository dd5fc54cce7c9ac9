"""A deck and the files that it uses as one zip, with nothing else of its owner's."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import tostring

from lokogen.deck.editing.document import Document
from lokogen.deck.editing.entry_paths import path_of
from lokogen.deck.editing.splices import descendants
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.nodes import Scalar
from lokogen.files.names import safe_stem
from lokogen.files.paths import PICTURE_SUFFIXES
from lokogen.languages.gaps import Phrase
from lokogen.outputs.filing.locating import folder_name
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.saved_printer import KEYS
from lokogen.pictures.deck_files import rename_files
from lokogen.pictures.photos.formats import opened
from lokogen.pictures.preview import preview
from lokogen.pictures.svg.loading import read_svg

DECK = "deck.yaml"
_MOST_PIXELS = 6000  # along a photo
_DRAWING_PIXELS = 2400
_PRIVATE = re.compile("|".join((r"[/\\]", "back_offset", *map(re.escape, PICTURE_SUFFIXES))), re.I)


@dataclass
class _Parcel:
    files: dict[str, bytes] = field(default_factory=dict)
    names: dict[tuple[Path, int | None], str] = field(default_factory=dict)

    def picture(self, path: Path, page: int | None) -> str:
        if (path, page) not in self.names:
            self.names[path, page] = self._added("pictures", path.stem, *_bare_picture(path, page))
        return self.names[path, page]

    def font(self, path: Path) -> str:
        return self._added("fonts", path.stem, path.suffix.lower(), path.read_bytes())

    def _added(self, folder: str, stem: str, suffix: str, data: bytes) -> str:
        taken = {name.casefold() for name, other in self.files.items() if other != data}
        names = (f"{folder}/{safe_stem(stem)}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        self.files[name] = data
        return name


def _make(job: Job) -> Made:
    deck, document, parcel = job.illustrated.deck, Document(job.text), _Parcel()
    if not document.has("title"):  # it was the file's name, which will be another
        document.set(("title",), deck.title)
    for key in KEYS:
        document.remove("print", key)
    rename_files(document, deck, parcel.picture, parcel.font)
    for entry in (*deck.locomotives, *deck.wagons, *deck.bonus):
        if entry.page:
            document.remove(*path_of(entry), "page")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in {DECK: _without_paths(document.text).encode(), **parcel.files}.items():
            zipped.writestr(zipfile.ZipInfo(name), data)  # with no date, so that its bytes repeat
    name = f"{folder_name(deck.path)}.zip"
    return Made({name: archive.getvalue()}, [Phrase("commands.export.deck", name=name)])


def _bare_picture(path: Path, page: int | None) -> tuple[str, bytes]:
    """Its suffix, and the whole of it with no metadata. An SVG may hold photos that have some."""
    with opened(path) as (file, kind):
        if kind == "SVG":
            root = read_svg(file)[0]
            root.set("xmlns", "http://www.w3.org/2000/svg")
            if b"data:image" not in (drawing := tostring(root)):
                return ".svg", drawing
    image, saved = (
        preview(path, _DRAWING_PIXELS if kind == "SVG" else _MOST_PIXELS, page),
        io.BytesIO(),
    )
    image.info.clear()
    if kind in ("JPEG", "HEIC") and image.mode != "RGBA":
        image.save(saved, "JPEG", quality=92)
        return ".jpg", saved.getvalue()
    image.save(saved, "PNG")
    return ".png", saved.getvalue()


def _without_paths(text: str) -> str:
    """A comment, such as a wagon that is switched off, goes if it may name a file."""
    root = compose(text)
    values = [n for n in descendants(root) if isinstance(n, Scalar)] if root else []
    blanked = list(text)
    for node in values:
        blanked[node.start : node.end] = "x" * (node.end - node.start)
    for comment in reversed(list(re.finditer(r"(?m)(?:^|[ \t]+)#.*", "".join(blanked)))):
        if _PRIVATE.search(comment[0]):
            text = text[: comment.start()] + text[comment.end() :]
    return text


PARCEL = Output(
    "One zip with the deck and its whole photos, to hand to someone else.", _make, is_game=False
)
