"""A JPEG can only be decoded from its first row on, but need not be decoded to its last."""

import math
import os
from typing import Any, BinaryIO

_SEQUENTIAL, _SCAN = (b"\xff\xc0", b"\xff\xc1"), b"\xff\xda"
_END = b"\xff\xd9"
_HEIGHT = 5  # bytes from a frame's marker to its height
_BAND = 32  # rows; the tallest block there can be. Its colours are blended with the next one's
_TAIL = 1 << 16
_MOST_SEGMENTS = 200


def stop_early(image: Any, file: BinaryIO, share: float) -> bool:
    """Makes a drafted image load only this share of its rows, and leave the others black.

    The decoder is given a header with a smaller height. A file that is at all unusual, or may
    have been cut off, is left to be decoded whole, so that any damage is found. Says
    whether the image was changed.
    """
    if share >= 1 or (frame := _frame_of_whole_file(file, image.layers)) is None:
        return False
    file.seek(0)
    start, height = file.read(frame + _HEIGHT), int.from_bytes(file.read(2))
    rows = _BAND * (math.ceil(share * height / _BAND) + 1)
    if rows < height:
        extents = 0, 0, image.width, rows // image.decoderconfig[0]
        image.tile_prefix = start + rows.to_bytes(2)
        image.tile = [image.tile[0]._replace(extents=extents, offset=file.tell())]
    return rows < height


def _frame_of_whole_file(file: BinaryIO, channels: int) -> int | None:
    """Where the frame's marker is, if one scan holds all the channels and has an end."""
    at, frame = 2, None
    for _ in range(_MOST_SEGMENTS):
        file.seek(at)
        segment = file.read(5)
        if segment.startswith(_SCAN):
            file.seek(max(at, file.seek(0, os.SEEK_END) - _TAIL))
            return frame if segment[4:] == bytes([channels]) and _END in file.read() else None
        if not segment.startswith(b"\xff"):
            break
        frame = at if segment.startswith(_SEQUENTIAL) else frame
        at += 2 + int.from_bytes(segment[2:4])
    return None
