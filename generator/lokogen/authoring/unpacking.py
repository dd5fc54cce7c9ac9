"""A game that someone sent is opened from its zip or its folder. Nothing in it is trusted."""

import os
import re
import tempfile
import unicodedata
import zipfile
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.quoting import path_from
from lokogen.deck.format import keys
from lokogen.deck.format.fields import Fields
from lokogen.deck.format.reader import read_deck
from lokogen.deck.format.theme_writer import theme_keys
from lokogen.deck.model import Deck
from lokogen.deck.themes import Named
from lokogen.deck.yamltext.composing import compose
from lokogen.deck.yamltext.nodes import Pairs, Scalar
from lokogen.deck.yamltext.notes import Notes
from lokogen.files.encodings import decode, plain_lines
from lokogen.files.inputs import Inputs
from lokogen.files.names import unfit_name
from lokogen.files.paths import is_file, unused_path
from lokogen.files.saving import cannot_write
from lokogen.languages.language import ENGLISH
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.checking import CheckedDeck, check_deck
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.parcel.packing import DECK, SENDERS_KEYS
from lokogen.pictures.deck_files import FONT_KEYS, rename_files

_PLAIN_NAME = re.compile(r"[^./\\][^/\\]{0,99}")
_FOLDERS = ("pictures", "fonts")
BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # others unpack with no bound on memory
_SAYS_UTF8 = 0x800


class Unpacked(NamedTuple):
    checked: CheckedDeck
    document: Document
    files: dict[Path, bytes]  # to be saved, in a folder that does not exist yet


def is_parcel(source: str) -> bool:
    """A deck's own file and a shipped deck win over a folder of the same name."""
    if source.lower().endswith(".zip"):
        return True
    return not is_file(deck_path(source)) and os.path.isdir(source)  # noqa: PTH112


def unpacked(archive: Path, path: Path) -> Unpacked:
    """The files are named for a deck that is to be saved at `path`. Raises `DeckError`."""
    members, inputs = _members(archive), Inputs()
    with tempfile.TemporaryDirectory(prefix="lokogen-") as name:
        scratch = Path(name)
        for member, data in members.items():
            try:
                (scratch / member).parent.mkdir(exist_ok=True)
                (scratch / member).write_bytes(data)
            except OSError as error:
                raise DeckError(cannot_write(scratch / member, error)) from error
        _refuse_theme_folder(members[DECK])
        parsed = read_deck(scratch / DECK, inputs)
        for typed in _paths_in(parsed.deck) if parsed.deck else ():
            if _composed(typed) not in members:
                raise DeckError(Problem.of("parcel-unreadable", "outside", name=typed))
        checked = check_deck(parsed, inputs, as_game=False)
        if checked.has_errors:
            raise DeckError(*(problem.moved(None) for problem in checked.problems))
        document, files = Document(checked.text), {}
        home = unused_path(path.parent, f"{path.stem}-files")

        def kept(file: Path, _: int | None = None) -> str:
            target = home / file.relative_to(scratch)
            files[target] = file.read_bytes()
            return path_from(path.parent, target)

        rename_files(document, checked.passed().deck, kept, kept)
    for key in SENDERS_KEYS:
        document.remove("print", key)
    return Unpacked(checked, document, files)


def _members(source: Path) -> dict[str, bytes]:
    """Returns the files that have such a name as `export deck` gives, and reads no others."""
    try:
        members = _in_folder(source) if source.is_dir() else _in_zip(source)
    except DeckError:
        raise
    except Exception as error:  # each kind of compression has its own for bad data
        raise DeckError(Problem.of("parcel-unreadable")) from error
    if DECK not in members:
        raise DeckError(Problem.of("parcel-unreadable"))
    return members


def _in_zip(archive: Path) -> dict[str, bytes]:
    """No more is read than the zip declares."""
    _refuse_beyond_limits([archive.stat().st_size])
    with zipfile.ZipFile(archive) as zipped:
        _refuse_beyond_limits([each.file_size for each in zipped.infolist()])
        listed = {_name_of(e): e for e in zipped.infolist() if e.compress_type in BOUNDED}
        members = {}
        for name, listed_as in _of_the_game(listed).items():
            with zipped.open(listed[listed_as]) as file:
                members[name] = file.read(listed[listed_as].file_size)
        return members


def _in_folder(folder: Path) -> dict[str, bytes]:
    """A link is never followed, since an unpacked one may lead to any file of the user's."""
    home = _home_in(folder)
    if home is None:
        return {}
    inner = [home / name for name in _FOLDERS if not (home / name).is_symlink()]
    found = [home / DECK, *(file for each in inner if each.is_dir() for file in each.iterdir())]
    plain = [file for file in found if file.is_file() and not file.is_symlink()]
    _refuse_beyond_limits([file.stat().st_size for file in plain])
    names = _of_the_game([file.relative_to(home).as_posix() for file in plain])
    return {name: (home / stored).read_bytes() for name, stored in names.items()}


def _home_in(folder: Path) -> Path | None:
    """Returns the folder that holds the deck. Unpacking often puts one more round it."""
    if is_file(folder / DECK):
        return folder
    inner = [file.parent for file in folder.glob(f"*/{DECK}") if not file.parent.is_symlink()]
    return inner[0] if len(inner) == 1 else None


def _name_of(member: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and Windows may write backslashes."""
    name = member.filename
    if not member.flag_bits & _SAYS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _of_the_game(listed: Collection[str]) -> dict[str, str]:
    """Maps each name, as it is seen from the one outermost deck, to the name that was listed."""
    homes = [name.removesuffix(DECK) for name in listed if name.rpartition("/")[2] == DECK]
    homes = [home for home in homes if "__MACOSX" not in home.split("/")]
    depth = min((home.count("/") for home in homes), default=0)
    outermost = [home for home in homes if home.count("/") == depth]
    if len(outermost) != 1:
        return {}
    (home,) = outermost
    names = {_composed(name.removeprefix(home)): name for name in listed if name.startswith(home)}
    return {name: stored for name, stored in names.items() if _is_ours(name)}


def _is_ours(member: str) -> bool:
    folder, _, name = member.partition("/")
    is_plain = _PLAIN_NAME.fullmatch(name) and not unfit_name(PureWindowsPath(name))
    return member == DECK or (folder in _FOLDERS and bool(is_plain))


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _paths_in(deck: Deck) -> list[str]:
    """Returns every name that could lead out of the deck's own folder."""
    entries = filter(None, (*deck.locomotives, *deck.wagons, *deck.bonus, deck.back_motif))
    names = [deck.back_art or ""]
    for entry in entries:
        names += [entry.art or "", *(name.text for name in entry.pictures)]

    def noted(_: str, named: Named) -> str:
        names.append(named.text)
        return named.text

    theme_keys(deck.themed, noted)
    fonts = [getattr(deck, key) for key in FONT_KEYS if getattr(deck, key)]
    return [*filter(_is_a_path, map(str.strip, names)), *fonts]


def _is_a_path(name: str) -> bool:
    return bool(set(name) & set("/\\:~")) or name == ".."


def _refuse_theme_folder(data: bytes) -> None:
    """Reading the deck would already open its theme's folder, wherever that is."""
    try:
        text = plain_lines(decode(data, ENGLISH.find("code_page")).text)
        root = compose(text)
    except DeckError:
        return  # reading the deck tells of this
    node = Fields(root, keys.DECK, Notes(text)).node("theme") if isinstance(root, Pairs) else None
    if isinstance(node, Scalar) and _is_a_path(node.text.strip()):
        raise DeckError(Problem.of("parcel-unreadable", "outside", name=node.text))


def _refuse_beyond_limits(sizes: list[int]) -> None:
    if len(sizes) > limits.PARCEL_FILES or sum(sizes) > limits.PARCEL_BYTES:
        limit, files = limits.PARCEL_BYTES // 10**6, limits.PARCEL_FILES
        raise DeckError(Problem.of("parcel-unreadable", "too-large", limit=limit, files=files))
