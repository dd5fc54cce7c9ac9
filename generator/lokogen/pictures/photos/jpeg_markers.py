"""Changes to a JPEG's markers that make a decoder stop in the right place."""

import io
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from PIL import Image

_MARKER = re.compile(rb"\xff([^\0\xd0-\xd7\xff])")
_SCAN, _END = b"\xda", b"\xff\xd9"
_FRAMES = b"\xc0\xc1\xc2"
_BETWEEN_SCANS = b"\xc4\xda\xdb\xdd"
_MOST_MARKERS = 5000
_HEAD, _TAIL = 1 << 18, 1 << 16  # bytes; a camera's own notes lie before and after the pixels


def _markers(data: bytes) -> Iterator[re.Match[bytes]]:
    at = 2
    for _ in range(_MOST_MARKERS):
        if not (marker := _MARKER.search(data, at)):
            break
        yield marker
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])


def with_end_marker(data: bytes) -> bytes:
    """Some phones leave the end marker off a panorama, and go on with data of their own."""
    is_past_header = False
    for marker in _markers(data):
        if is_past_header and marker[1] not in _BETWEEN_SCANS:
            return data[: marker.start()] + _END
        is_past_header |= marker[1] == _SCAN
    return data + _END


def with_height(file: BinaryIO, rows: int) -> BinaryIO | None:
    """A decoder passes over the rows below the height that the header gives.

    A file with no end gives None: it may be cut off, which only reading all of it can tell.
    """
    file.seek(0)
    frame = next((each for each in _markers(file.read(_HEAD)) if each[1] in _FRAMES), None)
    if frame is None:
        return None
    file.seek(max(frame.end(), file.seek(0, io.SEEK_END) - _TAIL))
    if _END not in file.read():
        return None
    file.seek(0)
    height_at = frame.end() + 3  # past the frame's length, and the bits of a sample
    return io.BufferedReader(_Overlaid(file, height_at, rows.to_bytes(2)))


class _Overlaid(io.RawIOBase):
    """Reads a file with a few other bytes at one place, and without a copy of the rest."""

    def __init__(self, file: BinaryIO, at: int, other: bytes) -> None:
        self._file, self._at, self._other = file, at, other

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        start = self._file.tell()
        count: int = self._file.readinto(buffer)  # type: ignore[attr-defined]
        for at, byte in enumerate(self._other, self._at - start):
            if 0 <= at < count:
                buffer[at] = byte
        return count


def ends_in_filler(image: Image.Image) -> bool:
    """The decoder puts a middle grey where pixels are missing too."""
    return set(image.crop((image.width - 1, image.height - 1, *image.size)).tobytes()) <= {127, 128}
