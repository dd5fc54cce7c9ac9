"""The `lokogen` command: parse, call, show. Each command imports what it needs when it runs."""

import gc
import os
import sys

from lokogen.cli import ending, interrupts


def main() -> None:
    from lokogen.svg import confined

    if sys.argv[1:] == [confined.FLAG]:
        confined.serve()
    # A run makes many objects and almost no cycles, so frequent collections only cost time.
    gc.set_threshold(200_000)
    # Each core gets a photo of its own, so the threads of numpy and OpenCV would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    try:
        interrupts.listen()
        status = _run()
    except BaseException as error:  # a library that is being imported may make it any exception
        if isinstance(error, SystemExit) or not interrupts.was_interrupted():
            raise
        status = interrupts.STATUS
    finally:
        gc.freeze()  # or the interpreter would search everything once more as it ends
    ending.end(status)


def _run() -> int:
    import typer

    from lokogen.cli import streams
    from lokogen.cli.app import app_for
    from lokogen.cli.arguments import as_meant
    from lokogen.cli.terminal import Terminal
    from lokogen.cli.usage import show_misuse
    from lokogen.photos import hush_pillow
    from lokogen.problems import Problem, cause_of

    streams.guard_streams()
    hush_pillow()
    arguments = as_meant(sys.argv[1:]) if os.name == "nt" else sys.argv[1:]
    app = app_for(arguments)
    try:
        status: int = app(arguments, prog_name="lokogen", standalone_mode=False) or 0
    except typer.TyperException as error:
        show_misuse(error, Terminal(as_json="--json" in arguments))
        status = 2
    except typer.Abort:
        status = 1
    sys.stdout.flush()
    if (failure := streams.output_failure()) and not streams.is_closed_pipe(failure):
        Terminal().problems([Problem.of("output-lost", cause=cause_of(failure))])
        status = status or 1
    return status
