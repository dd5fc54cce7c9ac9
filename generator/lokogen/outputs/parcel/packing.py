"""`export deck` packs a deck and the files that it uses into one zip."""

import hashlib
import io
import zipfile
from collections.abc import Hashable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.editing.meaning import typed
from lokogen.deck.format.rows import Key
from lokogen.deck.format.theme_writer import theme_keys
from lokogen.deck.format.value_types import Choice, Value
from lokogen.deck.model import Entry, Kind, PictureName, View
from lokogen.deck.themes import Named
from lokogen.files.paths import locate
from lokogen.graphics.picture import Load, Prepared
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.locating import folder_name
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.parcel.bare_parts import PIXELS, as_shown, bare_part
from lokogen.outputs.parcel.bare_pictures import Bare, bare_vectors, shown_picture, whole_picture
from lokogen.outputs.parcel.cropping import cut_as_shown, cut_for_any_caption
from lokogen.outputs.parcel.plain_deck import Tree, keys_of, plain_tree, text_of
from lokogen.outputs.saved_printer import KEYS
from lokogen.pictures.deck_files import FONT_KEYS, LOADS_OF_A_THEME, theme_file
from lokogen.pictures.parts.loading import part_file
from lokogen.pictures.photos.decoding import Turnstiles
from lokogen.pictures.photos.framing import PRINT_DPI, Framing
from lokogen.pictures.picture_lookup import resolve
from lokogen.pictures.preparing import Request, prepare_all
from lokogen.tiles.measures import unit_mm_at
from lokogen.tiles.rooms import room_for

DECK = "deck.yaml"
SENDERS_KEYS = (*KEYS, "backs")  # the print keys that suit only the sender's printer
_LARGEST_TILE = 300  # mm: a flashcard that fills an A4 sheet, or a wall train on A3


class Photos(StrEnum):
    SHOWN = "shown"
    WHOLE = "whole"


class _Archive:
    """Each file goes in as soon as it is made, so that only a few photos are held at a time."""

    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._zip = zipfile.ZipFile(self._file, "w")
        self._names: dict[bytes, str] = {}

    def numbered(self, folder: str, suffix: str, data: bytes) -> str:
        digest = hashlib.sha256(data).digest()
        if digest not in self._names:
            self._names[digest] = f"{folder}/{len(self._names) + 1}{suffix}"
            self.add(self._names[digest], data)
        return self._names[digest]

    def add(self, name: str, data: bytes) -> None:
        self._zip.writestr(zipfile.ZipInfo(name), data)  # with no date, so that its bytes repeat
        self._refuse_beyond_limits(self._file.tell())

    def close(self) -> None:
        self._zip.close()

    def finished(self) -> bytes:
        self.close()
        data = self._file.getvalue()
        self._refuse_beyond_limits(len(data))
        return data

    def _refuse_beyond_limits(self, size: int) -> None:
        if size > limits.PARCEL_BYTES or len(self._zip.filelist) > limits.PARCEL_FILES:
            limit, files = limits.PARCEL_BYTES // 10**6, limits.PARCEL_FILES
            raise DeckError(Problem.of("parcel-too-large", limit=limit, files=files))


class _File(NamedTuple):
    key: Hashable  # tiles that show the same picture must still do so, or they would not match
    entry: Entry
    path: Path
    vectors: Bare | None


class _Packer:
    def __init__(self, job: Job, archive: _Archive) -> None:
        self._illustrated, self._inputs = job.illustrated, job.inputs
        self._photos, self._archive = job.options["photos"], archive
        self._packed: dict[Hashable, tuple[str, View | None]] = {}
        self._turnstiles = Turnstiles()

    def files_of(self, entry: Entry) -> list[_File | None]:
        """Gives None for each picture that has no file to pack."""
        if entry.art or entry.is_of_theme:
            return []
        sources = (resolve(name, self._illustrated.deck, self._inputs) for name in entry.pictures)
        paths = [source if isinstance(source, Path) else None for source in sources]
        vectors = {path: bare_vectors(path) for path in paths if path}
        view = entry.view
        is_framed = bool(view.focus or view.zoom or view.fit)
        if self._photos is Photos.SHOWN and is_framed and not all(vectors.values()):
            vectors = dict.fromkeys(vectors)  # the view that they share with a photo will change
        shown = view, entry.kind, len(paths), entry.count
        return [
            _File((path, shown, bool(vectors[path])), entry, path, vectors[path]) if path else None
            for path in paths
        ]

    def bared(self, files: Iterable[_File | None]) -> Iterator[Bare]:
        """Works on the files side by side, and gives each once, in the order that `pack` asks."""
        first: dict[Hashable, _File] = {}
        for file in filter(None, files):
            first.setdefault(file.key, file)
        return self._inputs.each(
            lambda file: file.vectors or self._pixels(file.entry, file.path), first.values()
        )

    def pack(
        self, entry: Entry, files: list[_File | None], bared: Iterator[Bare], keys: Tree
    ) -> None:
        """Adds the entry's files, and writes their new names and their view into its keys."""
        names, views = [], []
        for name, file in zip(entry.pictures, files, strict=True):
            if file is None:
                names.append(name.text)
                continue
            if file.key not in self._packed:
                bare = next(bared)
                self._packed[file.key] = self._archive.numbered("pictures", *bare[:2]), bare.view
            names.append(self._packed[file.key][0])
            views.append(self._packed[file.key][1])
        keys["picture"] = typed(names[0] if len(names) == 1 else names)
        keys.pop("page", None)
        changed = [each for each in views if each]
        if changed and entry is not self._illustrated.deck.back_motif:
            _write_view(keys, min(changed, key=lambda each: (not each.fit, each.zoom or 1)))

    def part(self, named: Named, role: str) -> tuple[str, bool]:
        """Gives its name in the zip, and whether it is a drawing."""
        path = part_file(named, self._inputs) or named.folder / named.text
        bare, is_drawing = bare_part(path, role)
        return self._archive.numbered("pictures", *bare[:2]), is_drawing

    def theme(self) -> dict[str, Value]:
        """A theme travels as keys in the deck, whether or not it was a folder."""
        deck, drawn = self._illustrated.deck, set()

        def spelt(key: str, named: Named) -> str:
            path = theme_file(key, named, deck)
            if path is None:
                return named.text
            if key in LOADS_OF_A_THEME:
                kind = Kind.LOCOMOTIVE if key == "driver" else Kind.BONUS
                entry = Entry(kind, (PictureName.of_theme(named),))
                bare = bare_vectors(path) or self._pixels(entry, path)
                return self._archive.numbered("pictures", *bare[:2])
            name, is_drawing = self.part(named, key)
            drawn.update([key] * is_drawing)
            return name

        keys = theme_keys(replace(deck.themed, coloured=None), spelt)
        if "locomotive" in drawn:
            keys.setdefault("window", "none")
        if photo := deck.themed.coloured and theme_file("coloured", deck.themed.coloured, deck):
            from lokogen.pictures.parts.colouring_sheet import coloured_parts

            for key, part in coloured_parts(photo, PIXELS // 2).items():
                keys[key] = self._archive.numbered("pictures", *as_shown(part)[:2])
        return keys

    def _pixels(self, entry: Entry, path: Path) -> Bare:
        size = self._illustrated.settings.tile_size
        dpi = round(PRINT_DPI * max(1, unit_mm_at(_LARGEST_TILE) / unit_mm_at(size)))
        framing = Framing(room_for(entry, unit_mm_at(size)), entry.view, dpi)
        framing = framing._replace(view=self._chosen_view(entry, path, framing))
        if self._photos is Photos.WHOLE:
            return whole_picture(path, framing, self._turnstiles)
        has_no_view = entry.is_of_theme or entry is self._illustrated.deck.back_motif
        if len(entry.pictures) > 1 or has_no_view:
            return shown_picture(
                path, framing, entry.view, cut_as_shown, entry.turn, self._turnstiles
            )
        return shown_picture(path, framing, entry.view, cut_for_any_caption, None, self._turnstiles)

    def _chosen_view(self, entry: Entry, path: Path, framing: Framing) -> View:
        """A load knows its view only if it is one picture."""
        if view := self._illustrated.art.loads.by_entry.get(entry, Load(())).view:
            return view
        request = Request(path, framing._replace(dpi=PRINT_DPI))
        outcome = prepare_all([request], self._inputs)[request]
        if not isinstance(outcome, Prepared):
            raise DeckError(outcome.moved(entry.place, name=path.name))
        return outcome.view


def _write_view(keys: Tree, view: View) -> None:
    fit = view.fit.value if view.fit else None
    focus = list(view.focus) if view.focus else None
    for name, value in {"focus": focus, "zoom": view.zoom, "turn": view.turn, "fit": fit}.items():
        keys.pop(name, None)
        if value:
            keys[name] = typed(value)


def _make(job: Job) -> Made:
    with closing(_Archive()) as archive:
        _fill(archive, job)
        data = archive.finished()
    name = f"{folder_name(job.illustrated.deck.path)}.zip"
    said = "deck_whole" if job.options["photos"] is Photos.WHOLE else "deck"
    return Made({name: data}, [Phrase(f"commands.export.{said}", name=name)])


def _fill(archive: _Archive, job: Job) -> None:
    deck = job.illustrated.deck
    tree = plain_tree(job.text, deck)
    tree.pop("title", None)  # without one it was the file's name, which will be another
    tree = {"title": typed(deck.title), **tree}
    printing = tree.pop("print", None)
    if isinstance(printing, dict) and printing.keys() - SENDERS_KEYS:
        tree["print"] = {key: value for key, value in printing.items() if key not in SENDERS_KEYS}
    packer = _Packer(job, archive)
    entries = [*deck.locomotives, *deck.wagons, *deck.bonus, *filter(None, [deck.back_motif])]
    every = [packer.files_of(entry) for entry in entries]
    bared = packer.bared(file for files in every for file in files)
    for done, (entry, files) in enumerate(zip(entries, every, strict=True), 1):
        if entry.art:
            name, _ = packer.part(Named(entry.art, deck.path.parent), "art")
            keys_of(tree, entry)["art"] = typed(name)
        elif any(files):
            keys = tree["back"] if entry is deck.back_motif else keys_of(tree, entry)
            packer.pack(entry, files, bared, keys)
        job.progress(done, len(entries))
    if deck.back_art:
        name, _ = packer.part(Named(deck.back_art, deck.path.parent), "back_art")
        tree["back"]["art"] = typed(name)
    if not deck.themed.is_shipped:
        tree["theme"] = typed(packer.theme())
    for key in FONT_KEYS:
        if (font := getattr(deck, key)) and (file := locate(font, deck.path.parent)):
            tree[key] = typed(archive.numbered("fonts", file.suffix.lower(), file.read_bytes()))
    text = text_of(tree).encode()
    if len(text) > limits.DECK_BYTES:
        raise DeckError(Problem.of("edit-unsafe"))
    archive.add(DECK, text)


PARCEL = Output(
    "One zip with the deck and its pictures, to hand to someone else.",
    _make,
    options=(
        Key(
            "photos",
            Choice(Photos),
            "Send only what the tiles show of each photo, or the whole of it.",
            default=Photos.SHOWN,
        ),
    ),
    is_game=False,
)
