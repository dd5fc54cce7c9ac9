"""One run of a job, in a new process: its seconds and its peak memory. For Linux and macOS."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

LOKOGEN = ("-m", "lokogen")


class Run(NamedTuple):
    seconds: float
    mebibytes: float


def python(*arguments: str) -> Run:
    started, quiet = time.perf_counter(), subprocess.DEVNULL
    command = [sys.executable, *arguments]
    peak = _ended(subprocess.Popen(command, stdout=quiet, stderr=quiet))
    return Run(time.perf_counter() - started, peak)


def studio(deck: str, wish: Mapping[str, object]) -> Run:
    """Times a button's request to a studio that has just opened the deck."""
    with _started("studio", deck, "--no-browser") as process:
        address = urlsplit(next(iter(process.stdout or ())).split()[-1])
        page = HTTPConnection(address.netloc)

        def ask(path: str, body: str | None = None) -> None:
            page.request("POST" if body else "GET", f"{address.path}{path}?deck={deck}", body)
            answer = page.getresponse()
            if answer.read() and answer.status != 200:
                process.terminate()
                raise SystemExit(f"The studio refused {path} for {deck}: {body}")

        ask("choices")
        ask("state")
        started = time.perf_counter()
        ask("make", json.dumps(wish))
        seconds = time.perf_counter() - started
        ask("quit", "{}")
        page.close()
        return Run(seconds, _ended(process))


def rebuild(deck: str) -> Run:
    """Times `--watch`, from saving a caption to the end of the build."""
    text, path = Path(deck).read_text(encoding="utf-8"), Path("watched.yaml")
    path.write_text(text, encoding="utf-8")
    with _started("build", path.name, "--watch") as process:
        built = (line for line in process.stdout or () if line.startswith("Built"))
        next(built)
        time.sleep(0.2)
        started = time.perf_counter()
        path.write_text(text.replace("Żółw", "Żółwik"), encoding="utf-8")
        next(built)
        seconds = time.perf_counter() - started
        process.terminate()
        return Run(seconds, _ended(process, may_fail=True))


def _started(*arguments: str) -> subprocess.Popen[str]:
    command = [sys.executable, "-u", *LOKOGEN, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def _ended(
    process: subprocess.Popen[str] | subprocess.Popen[bytes], may_fail: bool = False
) -> float:
    """Waits for the process, and returns its peak MiB."""
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode and not may_fail:
        raise SystemExit(f"This failed in {Path.cwd()}: {process.args!r}")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
