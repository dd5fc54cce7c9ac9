"""The threads that a computer has. A program that has none hands in no pool."""

import os
from concurrent.futures import Executor, ThreadPoolExecutor

_MOST = 4


def threads() -> Executor:
    return ThreadPoolExecutor(min(_MOST, os.cpu_count() or 1))
