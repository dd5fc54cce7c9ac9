import errno
import os
from pathlib import Path

import pytest

from lokogen import DeckError
from lokogen.disk.saving import save_all

FIRST, SECOND, NEW = Path("tiles.pdf"), Path("rules.pdf"), Path("box.pdf")


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def failing(real, on_call, error):
    calls = []

    def replacement(*arguments):
        calls.append(arguments)
        if len(calls) == on_call:
            raise error
        return real(*arguments)

    return replacement


@pytest.mark.parametrize(
    ("owner", "name", "error", "words"),
    [
        (os, "fsync", OSError(errno.ENOSPC, "No space"), "the disk is full"),
        (Path, "replace", PermissionError(errno.EACCES, "In use"), "open in another program"),
        (Path, "replace", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_at_the_last_file_leaves_all_as_they_were(monkeypatch, owner, name, error, words):
    save_all({FIRST: b"old 1", SECOND: b"old 2"})
    before = contents()
    monkeypatch.setattr(owner, name, failing(getattr(owner, name), 3, error))
    with pytest.raises(DeckError if words else KeyboardInterrupt, match=words):
        save_all({FIRST: b"new", NEW: b"new", SECOND: b"new"})
    assert contents() == before


def test_other_files_are_left_and_no_scraps_remain():
    Path("mine.txt").write_bytes(b"mine")
    save_all({FIRST: b"old"})
    save_all({FIRST: b"new"})
    assert contents() == {"mine.txt": b"mine", "tiles.pdf": b"new"}


@pytest.mark.parametrize("path", ["mine.txt/tiles.pdf", "folder"])
def test_something_in_the_way_is_a_plain_message(path):
    Path("mine.txt").touch()
    Path("folder").mkdir()
    with pytest.raises(DeckError, match="cannot be written"):
        save_all({Path(path): b"new"})
