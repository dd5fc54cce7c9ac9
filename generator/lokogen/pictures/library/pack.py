"""The packed picture library, which `packer/pack_library.py` writes."""

import os
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from lokogen.graphics.picture import Picture
from lokogen.pictures.library.stored import from_json

PACK = Path(__file__).with_name("library.zip")


@cache
def library_picture(id: str) -> Picture:
    """Raises KeyError for an id that is not in `library_ids`."""
    return from_json(_read(f"pictures/{id}.json"))


@cache
def library_ids() -> frozenset[str]:
    return frozenset(id for (id,) in table("ids"))


def table(name: str) -> list[list[str]]:
    """Gives the rows of one of the pack's tables, or none if it has no such table."""
    try:
        text = _read(f"{name}.tsv").decode()
    except KeyError:
        return []
    return [line.split("\t") for line in text.splitlines()]


def _read(name: str) -> bytes:
    return _archive(os.getpid()).read(name)


@cache
def _archive(process: int) -> ZipFile:
    """Each process opens its own: a fork would share its parent's position in the file."""
    return ZipFile(PACK, metadata_encoding="utf-8")  # the usual one is slow to decode
