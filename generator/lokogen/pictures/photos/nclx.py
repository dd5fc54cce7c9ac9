"""The colour profile of a HEIC or AVIF file that gives only two numbers for it (ITU-T H.273)."""

import math
import re
import struct
from collections.abc import Callable
from functools import cache
from typing import BinaryIO

from PIL import Image

_SPACES = {9: "rec2020", 11: "display-p3", 12: "display-p3"}  # others are as good as sRGB
_LINEAR, _PQ, _HLG = 8, 16, 18
_WHITE_NITS = 203  # of paper in an HDR photo; brighter things are pressed into what is left
_SHOULDER = 0.6
_D50 = (0.9642, 1.0, 0.8249)


def nclx_profile(image: Image.Image, file: BinaryIO, kind: str) -> bytes | None:
    """Returns the file's colour profile as ICC, or None for sRGB."""
    if nclx := image.info.get("nclx_profile"):
        return _profile(nclx["color_primaries"], nclx["transfer_characteristics"])
    if kind != "AVIF":
        return None
    file.seek(0)  # Pillow does not pass the box on
    box = re.search(rb"\0\0\0\x13colrnclx(....)", file.read(1 << 16), re.DOTALL)
    return _profile(*struct.unpack(">HH", box[1])) if box else None


@cache
def _profile(primaries: int, transfer: int) -> bytes | None:
    curves: dict[int, Callable[[float], float]] = {_LINEAR: float, _PQ: _pq, _HLG: _hlg}
    if primaries not in _SPACES and transfer not in curves:
        return None
    from coloraide import Color

    light = curves.get(transfer, _srgb)
    levels = (round(65535 * light(level / 255)) for level in range(256))
    curve = b"curv" + struct.pack(">4xI256H", 256, *levels)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + _fixed(*_D50)}
    for index, channel in enumerate((b"r", b"g", b"b")):
        pure = Color(_SPACES.get(primaries, "srgb"), [float(n == index) for n in range(3)])
        tags[channel + b"XYZ"] = b"XYZ \0\0\0\0" + _fixed(*pure.convert("xyz-d50").coords())
        tags[channel + b"TRC"] = curve
    table, at = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", at, len(data))
        at += len(data)
    header = struct.pack(">I4xI12s12x4s28x", at, 0x02100000, b"mntrRGB XYZ ", b"acsp")
    return (header + _fixed(*_D50)).ljust(128, b"\0") + table + b"".join(tags.values())


def _fixed(*values: float) -> bytes:
    return struct.pack(">3i", *(round(value * 65536) for value in values))


def _srgb(signal: float) -> float:
    return signal / 12.92 if signal <= 0.04045 else math.pow((signal + 0.055) / 1.055, 2.4)


def _pq(signal: float) -> float:
    root = math.pow(signal, 1 / 78.84375)
    share = math.pow(max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125)
    return _pressed(10_000 * share / _WHITE_NITS)


def _hlg(signal: float) -> float:
    high = (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    scene = signal**2 / 3 if signal <= 0.5 else high
    return _pressed(1000 * math.pow(scene, 1.2) / _WHITE_NITS)


def _pressed(light: float) -> float:
    room = 1 - _SHOULDER
    return light if light <= _SHOULDER else _SHOULDER + room * math.tanh((light - _SHOULDER) / room)
