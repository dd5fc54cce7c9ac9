"""Times lokogen beside Typst and WeasyPrint, in turns. For Linux and macOS."""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
LOKOGEN = [sys.executable, "-m", "lokogen"]


class Job(NamedTuple):
    command: list[str]
    pdf: str | None = None


def jobs() -> dict[str, Job]:
    def ours(deck: str) -> Job:
        return Job([*LOKOGEN, "build", deck, "--tile-size", "50", "-o", "out"], "out/tiles.pdf")

    def bingo(deck: str) -> Job:
        return Job([*LOKOGEN, "export", "bingo", deck, "-o", "out"], "out/bingo.pdf")

    def peer(name: str, pictures: str) -> Job:
        return Job([sys.executable, str(HERE / f"job_{name}.py"), pictures, "peer.pdf"], "peer.pdf")

    return {
        "Ten 12-megapixel photos: lokogen, framing given": ours("framed.yaml"),
        "Ten 12-megapixel photos: lokogen, finding faces": ours("photos.yaml"),
        "Ten 12-megapixel photos: lokogen, finding none": ours("faceless.yaml"),
        "Ten 12-megapixel photos: Typst": peer("typst", "photos"),
        "Ten 12-megapixel photos: WeasyPrint": peer("weasyprint", "photos"),
        "Small PNGs: lokogen": ours("pngs.yaml"),
        "Small PNGs: Typst": peer("typst", "pngs"),
        "Small PNGs: WeasyPrint": peer("weasyprint", "pngs"),
        "The classic deck": ours("lokomotywa"),
        "462 tiles of small PNGs": ours("462-tiles.yaml"),
        "A hundred 12-megapixel photos": ours("100-photos.yaml"),
        "Ten 48-megapixel photos": ours("48mp-photos.yaml"),
        "The alphabet deck": ours("alphabet"),
        "30 bingo cards of the alphabet deck": bingo("alphabet"),
        "30 bingo cards of the ten framed photos": bingo("framed.yaml"),
        "`lokogen --help`": Job([*LOKOGEN, "--help"]),
        "`lokogen check lokomotywa`": Job([*LOKOGEN, "check", "lokomotywa"]),
        "1,000 four-player classic games": Job(
            [*LOKOGEN, "playtest", "lokomotywa", "--players", "4", "--memory", "0"]
        ),
        "1,000 games of pairs": Job([*LOKOGEN, "playtest", "picture-words"]),
        "1,000 games of together": Job([*LOKOGEN, "playtest", "first-words"]),
    }


def measure(job: Job, work: Path) -> tuple[float, float, float]:
    """Runs a job in a new process, and returns its seconds, its peak MiB and its PDF's MB."""
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(job.command, cwd=work, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        raise SystemExit(f"This failed in {work}: {' '.join(job.command)}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return seconds, peak, (work / job.pdf).stat().st_size / 1e6 if job.pdf else 0


def rebuilds(deck: str, work: Path, runs: int) -> float:
    """Returns the median seconds from saving a caption to the end of the build, under `--watch`."""
    text, path = (work / deck).read_text(encoding="utf-8"), work / "watched.yaml"
    path.write_text(text, encoding="utf-8")
    command = [*LOKOGEN, "build", path.name, "--tile-size", "50", "-o", "out", "--watch"]
    times = []
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as process:
        built = (line for line in process.stdout or () if line.startswith("Built"))
        next(built)
        for run in range(runs):
            time.sleep(0.2)
            started = time.perf_counter()
            path.write_text(text.replace("Żółw", f"Żółw {run}"), encoding="utf-8")
            next(built)
            times.append(time.perf_counter() - started)
        process.terminate()
    return median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument(
        "--work", type=Path, default=Path(tempfile.gettempdir(), "lokogen-benchmark")
    )
    options = parser.parse_args()
    work = options.work.resolve()
    os.environ["LOKOGEN_CONFIG_DIR"] = str(work)  # no saved printer
    # An installer compiles a package, and a checkout may never have been.
    compileall.compile_dir(HERE.parent / "generator", quiet=1)
    # In a process of its own, since a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, HERE / "jobs.py", work], check=True)
    rounds = [
        {name: measure(job, work) for name, job in jobs().items()} for _ in range(options.runs + 1)
    ]
    print("| Job | Seconds | Peak MiB | PDF MB |\n|---|---|---|---|")
    for name in jobs():
        # The first round only fills the system's file cache, for every tool alike.
        seconds, peak, size = map(median, zip(*(each[name] for each in rounds[1:]), strict=True))
        print(f"| {name} | {seconds:.2f} | {peak:.0f} | {f'{size:.2f}' if size else ''} |")
    for name, deck in (("photos", "photos.yaml"), ("small PNGs", "pngs.yaml")):
        seconds = rebuilds(deck, work, options.runs)
        print(f"| A rebuild under `--watch`: {name} | {seconds:.2f} | | |")


if __name__ == "__main__":
    main()
