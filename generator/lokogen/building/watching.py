"""Noticing that files have changed.

This polls. A few `stat` calls cost next to nothing, and unlike the system's notifications they
work on network drives, for files that do not exist yet, and with editors that save by renaming.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from lokogen.building.batch import BuildReport, BuildRequest, build_one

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


def rebuilds(requests: Iterable[BuildRequest]) -> Iterator[BuildReport]:
    """Build each now, and again whenever its deck or one of its pictures changes. Never ends."""
    watched: list[tuple[BuildRequest, dict[Path, Stamp]]] = [(request, {}) for request in requests]
    while True:
        for request, seen in watched:
            if not seen or stamps(seen) != seen:
                # Taken before the build, so that a change during it brings another.
                before = _settled(stamps(seen or [request.deck]))
                report = build_one(request)
                seen.clear()
                for path, stamp in stamps((request.deck, *report.inputs)).items():
                    seen[path] = before.get(path, stamp)
                yield report
        time.sleep(_PAUSE)


def _settled(seen: Mapping[Path, Stamp]) -> Mapping[Path, Stamp]:
    """Waits while a file is still being written."""
    while True:
        time.sleep(_PAUSE / 3)
        if (now := stamps(seen)) == seen:
            return now
        seen = now
