"""Telling a picture file's format from its first bytes, since its name may be wrong."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lokogen.deck import limits
from lokogen.photos.refusals import Refusal, too_many_bytes

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "PDF": rb"%PDF",
    "SVG": rb"(\xef\xbb\xbf)?\s*<|\xff\xfe<\0|\xfe\xff\0<|\x1f\x8b",
}
_USUAL = "JPEG, PNG, WebP, GIF, HEIC or SVG"


def format_of(start: bytes) -> str | None:
    return next((k for k, sign in _SIGNATURES.items() if re.match(sign, start, re.DOTALL)), None)


@contextmanager
def opened(path: Path) -> Iterator[tuple[BinaryIO, str]]:
    """A picture file within the limits, and its format."""
    try:
        _check(path.stat())
        file = path.open("rb")
    except OSError as error:
        raise unreadable(error) from error
    with file:
        try:
            kind = format_of(file.read(1024))
        except OSError as error:
            raise unreadable(error) from error
        file.seek(0)
        if kind == "PDF":
            raise Refusal(
                code="picture-is-pdf",
                predicate="is a PDF document, not a picture",
                hint="Export the page as PNG or SVG, or take a screenshot of it.",
            )
        if kind is None:
            raise not_a_picture()
        yield file, kind


def not_a_picture() -> Refusal:
    return Refusal(
        code="picture-format",
        predicate="is not a picture that lokogen can read",
        hint=f"Open it, and save it as {_USUAL}.",
    )


def unreadable(error: OSError) -> Refusal:
    return Refusal(
        code="picture-unreadable",
        predicate=f"cannot be opened ({error.strerror or error})",
        hint="Check that it opens in an image viewer, and that no other program is holding it.",
    )


def _check(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise Refusal(
            code="picture-is-folder",
            predicate="is a folder, not a picture",
            hint="Name one file in it. `lokogen new --photos` makes a deck of a whole folder.",
        )
    if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
        raise not_a_picture()
    if status.st_size == 0:
        raise Refusal(
            code="picture-empty",
            predicate="is an empty file",
            hint="Copy the picture again. If it is kept in the cloud, download it first.",
        )
    if status.st_size > limits.PICTURE_BYTES:
        raise too_many_bytes(status.st_size, limits.PICTURE_BYTES)
