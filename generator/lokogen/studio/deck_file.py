"""The deck file on disk, which is never written over what someone else wrote."""

import codecs
from pathlib import Path
from typing import NamedTuple

from lokogen.deck import limits
from lokogen.files.saving import save_all

# The UTF-32 marks come first, as one of them begins with a UTF-16 mark.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Overtaken(Exception):
    """The file is no longer the one that the change was made to."""


class DeckFile(NamedTuple):
    path: Path

    def read(self) -> bytes | None:
        """Returns None if the file is gone, or cannot be opened."""
        try:
            with self.path.open("rb") as file:
                return file.read(limits.DECK_BYTES + 1)
        except OSError:
            return None

    def replace(self, old: bytes | None, new: bytes) -> None:
        if self.read() != old:
            raise Overtaken
        save_all({self.path: new})


def encoded_like(old: bytes, text: str) -> bytes:
    """Keeps the old byte-order mark and line ends. A code page becomes UTF-8, which holds all."""
    mark = next((mark for mark in _MARKS if old.startswith(mark)), b"")
    encoding = _MARKS.get(mark, "utf-8")
    if "\r\n".encode(encoding) in old:
        text = text.replace("\n", "\r\n")
    return mark + text.encode(encoding)
