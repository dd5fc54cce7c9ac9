"""The shipped themes' SVGs, converted ahead of time by `packer/pack_themes.py`.

Converting takes longer than a whole build. A file is found by its bytes, so an edited one is not.
"""

import json
import os
import re
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zipfile import ZipFile

from lokogen.pictures.library.stored import from_json, to_json
from lokogen.pictures.parts.part import Looks, Part

PACK = Path(__file__).with_name("themes.zip")
_GUIDES = re.compile(rb'  <g id="guides".*?\n  </g>\n', re.DOTALL)


def name_for(svg: bytes) -> str:
    """A copy that has only been given its guides is found too."""
    bare = _GUIDES.sub(b"", svg.replace(b"\r\n", b"\n"))
    return blake2b(bare, digest_size=10).hexdigest()


def as_bytes(part: Part) -> bytes:
    return json.dumps(part.looks).encode() + b"\n" + to_json(part.picture)


@cache
def packed(name: str) -> Part | None:
    try:
        looks, _, picture = _archive(os.getpid()).read(name).partition(b"\n")
    except KeyError:
        return None
    return Part(from_json(picture), Looks(*json.loads(looks)), is_shipped=True)


@cache
def _archive(process: int) -> ZipFile:
    """Each process opens its own: a fork would share its parent's position in the file."""
    return ZipFile(PACK)
