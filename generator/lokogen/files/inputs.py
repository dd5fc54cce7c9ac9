"""The disk as a build sees it."""

import math
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
R = TypeVar("R")
Arguments = TypeVarTuple("Arguments")

_SHELF_BYTES = 64_000_000
Pool = Callable[[], Executor]


class Inputs:
    """Reads files, keeps what was made from them, and remembers all that it was asked.

    Whatever a build learns of the disk, it learns through here. So the build is out of date exactly
    when one of those questions would now get another answer.
    """

    def __init__(self, pool: Pool | None = None) -> None:
        self._pool = pool
        self._answers: dict[tuple[Callable[..., object], tuple[Any, ...]], object] = {}
        self._shelf: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()  # each with its bytes
        self._lock = threading.Lock()

    def ask(self, question: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """`question` looks at the disk, and may be called again at any time."""
        answer = question(*arguments)
        self._answers.setdefault((question, arguments), answer)
        return answer

    def read(self, path: Path, most: int) -> bytes:
        """One byte more than `most` shows a file to be too large. Raises as `open` does."""
        self.ask(_stamp, path)
        with path.open("rb") as file:
            return file.read(most + 1)

    def made_from(
        self, path: Path, recipe: Hashable, make: Callable[[], T], weigh: Callable[[T], int]
    ) -> T:
        """Keeps what `make` gives for as long as the file and the recipe stay the same."""
        key = path.absolute(), self.ask(_stamp, path), recipe
        with self._lock:
            if key in self._shelf:
                self._shelf.move_to_end(key)
                return self._shelf[key][0]  # type: ignore[no-any-return]
        made = make()
        with self._lock:
            self._shelf[key] = made, weigh(made)
            while sum(size for _, size in self._shelf.values()) > _SHELF_BYTES:
                self._shelf.popitem(last=False)
        return made

    def each(
        self, work: Callable[[T], R], items: Iterable[T], most_waiting: float = math.inf
    ) -> Iterator[R]:
        """Works on the items side by side if there is a pool, and gives the results in order.

        No item is taken while `most_waiting` others are unfinished, which spares memory.
        """
        if self._pool is None:
            yield from map(work, items)
            return
        pool, waiting = self._pool(), deque[Future[R]]()
        try:
            for item in items:
                waiting.append(pool.submit(work, item))
                if len(waiting) >= most_waiting:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # so that Ctrl-C waits for none

    def files(self) -> frozenset[Path]:
        """Gives the paths of all the files that were read."""
        return frozenset(asked[0] for question, asked in list(self._answers) if question is _stamp)

    def answers_now(self) -> list[object]:
        return [question(*arguments) for question, arguments in self._answers]

    def have_changed(self) -> bool:
        return self.answers_now() != list(self._answers.values())

    def start_again(self) -> None:
        """Forget the questions, and keep what was made."""
        self._answers.clear()


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Two photos that swap names may have the same time and size, but not the same inode. A file
    # that has become readable differs only in its mode.
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino, status.st_mode
