"""Standard output and error that may be closed or full without stopping a command halfway."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class _Stream(io.TextIOWrapper):
    failure: OSError | None = None

    def write(self, text: str, /) -> int:
        with self._surviving():
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with self._surviving():
            super().flush()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = self.failure or error
            # What is still in the buffer has to go somewhere, or Python complains as it ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())


def guard_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
        if isinstance(stream, io.TextIOWrapper):
            encoding = _encoding(stream)
            stream = _Stream(stream.detach(), encoding, errors="replace", line_buffering=True)
        setattr(sys, name, stream)


def _encoding(stream: io.TextIOWrapper) -> str:
    """Windows gives a pipe or a file a code page, which lacks the letters of most languages."""
    is_ascii = codecs.lookup(stream.encoding).name == "ascii"
    is_chosen = os.environ.get("PYTHONIOENCODING") or (stream.isatty() and not is_ascii)
    return stream.encoding if is_chosen else "utf-8"


def output_failure() -> OSError | None:
    return getattr(sys.stdout, "failure", None)


def is_closed_pipe(error: OSError) -> bool:
    """A reader such as `head` may stop early, which is no mistake. Windows calls that EINVAL."""
    return error.errno in (errno.EPIPE, errno.EINVAL)
