"""The `lokogen` command: parse, call, show. Each command imports what it needs when it runs."""

import gc
import os
import signal
import sys

from lokogen.cli import interrupts


def main() -> None:
    # A run makes many objects and almost no cycles, so frequent collections only cost time.
    gc.set_threshold(200_000)
    # Each core gets a photo of its own, so the threads of numpy and OpenCV would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    try:
        interrupts.listen()
        from lokogen.cli.app import run  # only now, so that a Ctrl-C while it loads is heard

        status = run(sys.argv[1:])
    except BaseException as error:  # a library that is being imported may make it any exception
        if isinstance(error, SystemExit) or not interrupts.was_interrupted():
            raise
        status = interrupts.STATUS
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is done, and its status stands
    if interrupts.was_interrupted():
        interrupts.leave(status)
    gc.freeze()  # or the interpreter would search everything once more as it ends
    sys.exit(status)
