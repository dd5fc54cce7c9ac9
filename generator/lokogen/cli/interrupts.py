"""Ctrl-C ends a command at once, whatever a decoder is busy with."""

import os
import signal
import sys
import threading
import time
from typing import NoReturn

from lokogen.files.interruptions import SAVING

STATUS = 130
_PATIENCE = 0.6  # seconds for the main thread to come back from a library's code

_heard: list[float] = []  # when


def listen() -> None:
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        return  # a job in the background is meant to ignore it
    signal.signal(signal.SIGINT, _interrupt)
    reading, writing = os.pipe()
    if sys.platform != "win32":
        os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    threading.Thread(target=_watch, args=(reading,), daemon=True).start()


def was_interrupted() -> bool:
    return bool(_heard)


def leave(status: int) -> NoReturn:
    """Exits at once. Python itself would first wait for every picture that is being unpacked."""
    sys.stdout.flush()
    sys.stderr.flush()
    with SAVING:
        os._exit(status)


def _interrupt(*_: object) -> None:
    now = time.monotonic()
    if not _heard or now - _heard[-1] > _PATIENCE:  # a double press must not break the tidying up
        _heard.append(now)
        raise KeyboardInterrupt


def _watch(reading: int) -> None:
    while signals := os.read(reading, 1):
        # The studio's server listens for itself.
        if signals[0] == signal.SIGINT and signal.getsignal(signal.SIGINT) is _interrupt:
            time.sleep(_PATIENCE)
            if not was_interrupted():
                with SAVING:
                    os._exit(STATUS)
