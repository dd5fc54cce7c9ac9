"""The packed picture library, which `packer/pack_library.py` writes."""

from functools import cache
from pathlib import Path
from zipfile import ZipFile

from lokogen.drawing.picture import Picture
from lokogen.library.stored import from_json

PACK = Path(__file__).with_name("library.zip")


@cache
def library_picture(id: str) -> Picture:
    """Raises KeyError for an id that is not in `library_ids`."""
    return from_json(_pack().read(f"pictures/{id}.json"))


@cache
def library_ids() -> frozenset[str]:
    return frozenset(id for (id,) in table("ids"))


def table(name: str) -> list[list[str]]:
    """The rows of one of the pack's tables; none if it has no such table."""
    try:
        text = _pack().read(f"{name}.tsv").decode()
    except KeyError:
        return []
    return [line.split("\t") for line in text.splitlines()]


@cache
def _pack() -> ZipFile:
    return ZipFile(PACK)
