"""Preparing many picture files at once, and remembering the results."""

import os
import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from lokogen.drawing.figure import Figure, Mask, Raster, Step
from lokogen.drawing.picture import Prepared, Progress
from lokogen.photos.formats import opened, unreadable
from lokogen.photos.framing import Framing
from lokogen.photos.photo import prepare_photo
from lokogen.photos.refusals import Refusal

_MOST_THREADS = 4
_CACHE_BYTES = 64_000_000


class Request(NamedTuple):
    path: Path
    framing: Framing


class Shelf:
    """Holds the pictures used last, up to a number of bytes."""

    def __init__(self, capacity: int) -> None:
        self._spare = capacity
        self._items: OrderedDict[Hashable, Prepared] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Prepared | None:
        with self._lock:
            if key in self._items:
                self._items.move_to_end(key)
            return self._items.get(key)

    def put(self, key: Hashable, prepared: Prepared) -> None:
        with self._lock:
            if key not in self._items:
                self._items[key] = prepared
                self._spare -= _weight(prepared.picture.figure)
            while self._spare < 0:
                self._spare += _weight(self._items.popitem(last=False)[1].picture.figure)


_SHELF = Shelf(_CACHE_BYTES)


def prepare_all(
    requests: Iterable[Request], progress: Progress | None = None
) -> dict[Request, Prepared | Refusal]:
    distinct = list(dict.fromkeys(requests))
    # Decoding, scaling and deflating all let go of the interpreter's lock.
    pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
    try:
        done = {}
        for request, outcome in zip(distinct, pool.map(_remembered, distinct), strict=True):
            done[request] = outcome
            if progress:
                progress(len(done), len(distinct))
        return done
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl-C does not wait for the whole queue


def _remembered(request: Request) -> Prepared | Refusal:
    try:
        status = request.path.stat()
        # Two photos that swap names may have the same time and size, but not the same inode.
        key = request.path.absolute(), request.framing, status.st_mtime_ns, status.st_size
        prepared = _SHELF.get((key, status.st_ino)) or _prepare(request)
    except OSError as error:
        return unreadable(error)
    except Refusal as refusal:
        # A new one, because the traceback holds on to the pixels.
        return Refusal(refusal.code, refusal.predicate, hint=refusal.hint, why=refusal.why)
    _SHELF.put((key, status.st_ino), prepared)
    return prepared


def _prepare(request: Request) -> Prepared:
    with opened(request.path) as (file, kind):
        if kind != "SVG":
            return prepare_photo(file, kind, request.framing)
        from lokogen.svg.clip_art import prepare_svg

        return prepare_svg(file, request.framing)


def _weight(step: Step) -> int:
    match step:
        case str():
            return len(step)
        case Raster():
            return len(step.data) + len(step.alpha or b"")
        case Mask():
            return _weight(step.figure)
        case Figure():
            return 1000 + sum(map(_weight, step.steps))
    return 500
