"""A wagon for each photo in a folder."""

import re
from pathlib import Path

from lokogen.disk.paths import PICTURE_SUFFIXES, is_file
from lokogen.editing.quoting import one_line, path_from
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language, language_codes
from lokogen.languages.spelling import fold
from lokogen.problems import DeckError, Problem, cause_of
from lokogen.starters.draft import Draft, Wagon

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "icon\r", "ehthumbs.db", "folder.jpg")
_NAMELESS = (
    *("", "image", "images", "photo", "fullsizerender", "unnamed", "untitled", "download"),
    *("untitled design", "default", "maxresdefault", "hqdefault", "original"),
)
_ORDER_PREFIX = re.compile(r"\d{1,3}[ ._)-]+(?=[^\W\d])")
_SERIAL = re.compile(
    r"(?=(?:[a-f-]*\d){3})[0-9a-f-]{16,}"  # a UUID or a checksum
    r"|\d{8}[-_ T]?\d{6}|\d{10}"  # a moment, to the second
    r"|\d{4}(?:[-_.]\d\d){2}\D{1,6}\d\d?(?:[-_.h]?\d\d){2}"
    r"|(?:[a-z]{1,8}\d{1,8}){5}",  # a code
    re.IGNORECASE,
)
_COPY = re.compile(r" ?\(\d{1,2}\)$")  # a second download of one file


def photo_draft(folder: Path, deck_folder: Path, code: str) -> Draft:
    try:
        found = [path for path in folder.iterdir() if not _is_system_file(path.name)]
    except OSError as error:
        raise DeckError(Problem.of("folder-unreadable", cause=cause_of(error))) from error
    found.sort(key=lambda path: (natural_order(path.stem), path.name))
    photos = [path for path in found if path.suffix.lower() in PICTURE_SUFFIXES and is_file(path)]
    if not photos:
        raise DeckError(Problem.of("no-photos"))
    # When every name starts with a number, the numbers are there to give the order.
    ordered = len(photos) > 1 and all(_ORDER_PREFIX.match(path.stem) for path in photos)
    wagons = (
        Wagon(
            path_from(deck_folder, path),
            caption_from(_ORDER_PREFIX.sub("", path.stem, count=1) if ordered else path.stem),
            origin=path.name,
            is_optional=True,
        )
        for path in photos
    )
    others = [path.name for path in found if path not in photos]
    note = Phrase("commands.new.not_pictures", names=[*others[:5], "..."][: len(others)])
    return Draft(code, tuple(wagons), notes=(note,) if others else ())


def natural_order(name: str) -> list[str]:
    """A key that puts `2` before `10`."""
    return [part.zfill(30) if part.isdecimal() else part for part in re.split(r"(\d+)", fold(name))]


def caption_from(stem: str) -> str | None:
    """None for a name that a camera or an app made up."""
    text = _COPY.sub("", one_line(re.sub(r"_|%20", " ", stem)))
    words = re.findall(r"[^\W\d]+", fold(text))
    made_up = {
        fold(word)
        for code in language_codes()
        for word in Language(code).find("starter.camera_words")
    }
    has_serial = re.search(r"\d{4}", text)
    is_generic = all(word in made_up or (has_serial and len(word) == 1) for word in words)
    # `SAM_0042` is a camera's, and `Sam` is a boy.
    is_numbered = re.search(r"\d", stem)
    if (is_generic and is_numbered) or fold(text) in _NAMELESS or _SERIAL.search(stem):
        return None
    return text


def _is_system_file(name: str) -> bool:
    return name.startswith((".", "~$", "@eaDir", "__MACOSX")) or name.lower() in _SYSTEM_FILES
