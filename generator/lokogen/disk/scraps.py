"""The hidden files that a save works with, and clearing those of a save that was killed."""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

_OWNER = re.compile(r"\.lokogen-(\d{1,9})-")
_LONGEST_SAVE = 3600  # seconds; after that, the number belongs to another process


def scrap_beside(target: Path) -> Path:
    return target.with_name(f".lokogen-{os.getpid()}-{os.urandom(6).hex()}.tmp")


def clear_scraps(folder: Path) -> None:
    with suppress(OSError):
        for scrap in list(folder.glob(".lokogen-*.tmp")):
            with suppress(OSError):
                owner = _OWNER.match(scrap.name)
                is_old = time.time() - scrap.stat().st_ctime > _LONGEST_SAVE
                if is_old or not (owner and _is_running(int(owner[1]))):
                    scrap.unlink()


def _is_running(process: int) -> bool:
    if sys.platform == "win32":  # where `os.kill` would not merely ask
        import _winapi

        try:
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process)
        except OSError as error:
            return isinstance(error, PermissionError)
        try:
            return _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_TIMEOUT
        finally:
            _winapi.CloseHandle(handle)
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
