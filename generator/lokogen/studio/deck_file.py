"""The deck file on disk, with undo, and a refusal to write over what someone else wrote."""

import hashlib
from pathlib import Path

from lokogen.deck import limits
from lokogen.disk.encodings import BYTE_ORDER_MARKS
from lokogen.disk.saving import save_all

_MOST_UNDOS = 200


class Conflict(Exception):
    """The file is no longer the one that the change was made to."""


class DeckFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.undos: list[bytes] = []
        self.redos: list[bytes] = []
        self._data = self._read()
        self._gesture: str | None = None

    def revision(self) -> str:
        """Of the file as it is now. An outside change ends the history, which would undo it."""
        if (data := self._read()) != self._data:
            self._data, self.undos, self.redos, self._gesture = data, [], [], None
        return hashlib.blake2b(self._data, digest_size=8).hexdigest()

    def expect(self, revision: str) -> None:
        if revision != self.revision():
            raise Conflict

    def save(self, text: str, revision: str, gesture: str | None = None) -> None:
        """Saves in a row with one `gesture`, such as typing a word, are undone together."""
        self.expect(revision)
        before, data = self._data, _encoded_like(self._data, text)
        if data == before:
            return
        self._write(data)
        if gesture is None or gesture != self._gesture:
            self.undos = [*self.undos, before][-_MOST_UNDOS:]
        self.redos, self._gesture = [], gesture

    def step(self, revision: str, *, back: bool) -> None:
        """Undo or redo."""
        self.expect(revision)
        source, other = (self.undos, self.redos) if back else (self.redos, self.undos)
        if source:
            before = self._data
            self._write(source[-1])
            source.pop()
            other.append(before)
            self._gesture = None

    def _write(self, data: bytes) -> None:
        save_all({self.path: data})
        self._data = data

    def _read(self) -> bytes:
        try:
            with self.path.open("rb") as file:
                return file.read(limits.DECK_BYTES + 1)
        except OSError:
            return b""


def _encoded_like(old: bytes, text: str) -> bytes:
    """With the old byte-order mark and line ends. A code page becomes UTF-8, which holds all."""
    mark = next((mark for mark in BYTE_ORDER_MARKS if old.startswith(mark)), b"")
    encoding = BYTE_ORDER_MARKS.get(mark, "utf-8")
    if "\r\n".encode(encoding) in old:
        text = text.replace("\n", "\r\n")
    return mark + text.encode(encoding)
