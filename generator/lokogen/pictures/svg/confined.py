"""Work on an SVG whose cost cannot be foreseen, in a process that can be stopped.

A filter of a few bytes can hold resvg for minutes, and no thread can be interrupted in Rust. This
module is both ends: `run` starts the process, and `serve` is all that the process does.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Literal

from lokogen.files.machine import machine
from lokogen.pictures.photos.refusals import refusal

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_MOST_BYTES = 700_000_000
_DONE, _FAILED = b"+", b"-"
_SET_DEATH_SIGNAL = 1

Job = Literal["draw", "plain-css"]


class Failed(Exception):
    """The job found the drawing broken."""


class TooCostly(Exception):
    """The job ran out of time or memory."""


def run(job: Job, seconds: float, **arguments: object) -> bytes:
    if elsewhere := machine().confined:
        return elsewhere(job, seconds, arguments)
    answer = subprocess.run(
        [sys.executable, "-P", "-c", _START, *sys.path],
        input=json.dumps([job, seconds, arguments]).encode(),
        capture_output=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        check=False,
    )
    if answer.stdout == _DONE + _FAILED:
        raise Failed
    if not answer.stdout.startswith(_DONE):  # it never got as far as the drawing
        raise ChildProcessError(answer.stderr.decode(errors="replace"))
    if answer.returncode:
        raise TooCostly
    return answer.stdout[2:]


def result_of(job: Job, seconds: float, **arguments: object) -> bytes:
    """Runs a job, and refuses the picture with a `DeckError` if the job does not finish."""
    try:
        return run(job, seconds, **arguments)
    except TooCostly:
        raise refusal("svg-too-complex") from None
    except Failed:
        raise refusal("svg-broken") from None


def serve() -> None:
    """Answers with one sign when it is ready, and another before its result."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    job, seconds, arguments = json.loads(sys.stdin.buffer.read())
    work = _work(job)
    _answer(_DONE)
    _confine(seconds)
    try:
        result = work(**arguments)
    except (MemoryError, RecursionError):
        os._exit(1)
    except BaseException:  # a panic in Rust is not an Exception
        _answer(_FAILED)
    else:
        _answer(_DONE + result)
    os._exit(0)


def _answer(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def _work(job: Job) -> Callable[..., Any]:
    if job == "draw":
        from resvg_py import svg_to_bytes

        return lambda **arguments: bytes(svg_to_bytes(**arguments))
    import_module("lokogen.pictures.svg.css")  # before the clock starts
    return plain_css


def plain_css(svg: str) -> bytes:
    from lokogen.pictures.svg.css import with_plain_css

    return json.dumps(with_plain_css(svg)).encode()


def _confine(seconds: float) -> None:
    if sys.platform == "win32":
        import faulthandler

        # Its thread needs no lock of Python's.
        faulthandler.dump_traceback_later(seconds, exit=True)
        return
    import resource

    # The processor's time, so that a busy computer refuses no more than an idle one.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, _MOST_BYTES)):
        with suppress(ValueError, OSError):
            resource.setrlimit(limit, (most, most))
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_SET_DEATH_SIGNAL, signal.SIGKILL)
