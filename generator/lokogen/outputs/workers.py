"""Processes that build side by side, and end when the one that started them does."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent import futures
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from lokogen.files.interruptions import SAVING
from lokogen.pictures.photos import hush_pillow

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST = 8


def in_workers(
    work: Callable[[Job], Result], jobs: list[Job]
) -> Generator[Result | None, None, None]:
    """Gives the results in order, with None for a job that was lost because a worker died."""
    told, telling = Pipe(duplex=False)
    count = min(len(jobs), os.cpu_count() or 1, _MOST)
    with told, telling:
        pool = ProcessPoolExecutor(count, initializer=_start, initargs=(told,))
        try:
            with _children_ignoring_ctrl_c():
                running = list(_submitted(pool, work, jobs))
            for index in range(len(jobs)):
                yield _result(running[index]) if index < len(running) else None
        finally:
            telling.send_bytes(b"stop")
            pool.shutdown()


def _submitted(
    pool: ProcessPoolExecutor, work: Callable[[Job], Result], jobs: Iterable[Job]
) -> Iterator[Future[Result]]:
    try:
        yield from (pool.submit(work, job) for job in jobs)
    except BrokenProcessPool:
        return


def _result(future: Future[Result]) -> Result | None:
    while not futures.wait([future], 0.1).done:  # on Windows, Ctrl-C cannot break an endless wait
        pass
    return None if isinstance(future.exception(), BrokenProcessPool) else future.result()


@contextmanager
def _children_ignoring_ctrl_c() -> Iterator[None]:
    """They inherit it, so it holds while their Python is still starting."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(told: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.set_wakeup_fd(-1)
    hush_pillow()
    threading.Thread(target=_end_with_parent, args=(told,), daemon=True).start()


def _end_with_parent(told: Any) -> None:
    parent = parent_process()
    wait([told, parent.sentinel] if parent else [told])
    with SAVING:
        os._exit(1)
