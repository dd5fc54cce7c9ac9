"""Changes to a JPEG's markers that make a decoder stop in the right place."""

import re
from collections.abc import Iterator

from PIL import Image

_MARKER = re.compile(rb"\xff([^\0\xd0-\xd7\xff])")
_SCAN, _END = b"\xda", b"\xff\xd9"
_FRAMES = b"\xc0\xc1\xc2"
_BETWEEN_SCANS = b"\xc4\xda\xdb\xdd"
_MOST_MARKERS = 5000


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


def with_height(data: bytes, rows: int) -> bytes | None:
    """A decoder passes over the rows below the height that the header gives.

    A file with no end gives None: it may be cut off, which only reading all of it can tell.
    """
    for marker in _markers(data):
        if marker[1] in _FRAMES and data.rfind(_END) > marker.end():
            at, view = marker.end() + 3, memoryview(data)  # past the length and the bits a sample
            return b"".join((view[:at], rows.to_bytes(2), view[at + 2 :]))
    return None


def ends_in_filler(image: Image.Image) -> bool:
    """The decoder puts a middle grey where pixels are missing too."""
    return set(image.crop((image.width - 1, image.height - 1, *image.size)).tobytes()) <= {127, 128}
