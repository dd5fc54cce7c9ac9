"""The `lokogen` command: parse, call, show. Each command imports what it needs when it runs."""

import gc
import io
import sys


def main() -> None:
    # A run makes many objects and almost no cycles, so frequent collections only cost time.
    gc.set_threshold(200_000)
    from lokogen.cli.app import app
    from lokogen.cli.terminal import show_json
    from lokogen.problems import Problem

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a terminal may lack the letters of a title
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        app(prog_name="lokogen")
    except SystemExit as stop:
        if stop.code == 2 and "--json" in sys.argv:
            usage = Problem.error("usage", "the command was used wrongly", hint="See --help.")
            show_json([usage])
        raise
    finally:
        gc.freeze()  # or the interpreter would search everything once more as it ends
