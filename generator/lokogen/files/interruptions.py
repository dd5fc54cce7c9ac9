"""Keeping the signals that end a process out of the middle of a save."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

SAVING = threading.RLock()  # whoever ends the process waits for this, or files could be mixed

# Those of them that this system has.
_ENDINGS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def signals_held() -> Iterator[Callable[[], None]]:
    """They arrive when the block is over. Gives a function that lets a Ctrl-C through sooner."""
    heard: list[int] = []
    on_ctrl_c = signal.getsignal(signal.SIGINT)

    def let_ctrl_c_through() -> None:
        if signal.SIGINT in heard and callable(on_ctrl_c):
            heard.remove(signal.SIGINT)
            on_ctrl_c(signal.SIGINT, None)

    heeded = [s for s in _ENDINGS if signal.getsignal(s) not in (signal.SIG_IGN, None)]
    try:
        with _handled(heeded, lambda number, _: heard.append(number)):
            yield let_ctrl_c_through
    finally:
        for number in sorted(set(heard), key=lambda number: number == signal.SIGINT):
            signal.raise_signal(number)  # Ctrl-C last, because its exception ends this loop


@contextmanager
def ending_between_saves() -> Iterator[None]:
    """A server needs this, as it saves on other threads than the one that gets the signals."""

    def end(number: int, _: FrameType | None) -> None:
        with SAVING:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    with _handled([s for s in _ENDINGS if signal.getsignal(s) is signal.SIG_DFL], end):
        yield


@contextmanager
def _handled(
    signals: list[signal.Signals], handler: Callable[[int, FrameType | None], None]
) -> Iterator[None]:
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():  # no other may set a handler
            for number in signals:
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
