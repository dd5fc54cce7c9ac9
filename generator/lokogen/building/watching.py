"""Noticing that files have changed.

This polls. A few `stat` calls cost next to nothing, and unlike the system's notifications they
work on network drives, for files that do not exist yet, and with editors that save by renaming.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lokogen.building.batch import Order, Result, build_one

Stamp = tuple[int, int, int] | None

_PAUSE = 0.02


def stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    def stamp(path: Path) -> Stamp:
        try:
            status = path.stat()
        except (OSError, ValueError):
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    return {path: stamp(path) for path in paths}


def rebuilds(orders: Iterable[Order]) -> Iterator[Result]:
    """Build each now, and again whenever its deck or one of its pictures changes. Never ends."""
    watched: list[tuple[Order, dict[Path, Stamp]]] = [(order, {}) for order in orders]
    while True:
        for order, seen in watched:
            if not seen or stamps(seen) != seen:
                # Taken before the build, so that a change during it brings another.
                before = _settled(stamps(seen or [order.deck]))
                result = build_one(order)
                seen.clear()
                for path, stamp in stamps((order.deck, *result.inputs)).items():
                    seen[path] = before.get(path, stamp)
                yield result
        time.sleep(_PAUSE)


def _settled(seen: Mapping[Path, Stamp]) -> Mapping[Path, Stamp]:
    """Waits while a file is still being written."""
    while True:
        time.sleep(_PAUSE / 3)
        if (now := stamps(seen)) == seen:
            return now
        seen = now
