"""Times lokogen beside its peers, and every output through each door. Prints speed.md's tables."""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar

from lokogen.outputs.listing import GAME, OUTPUTS
from stopwatch import LOKOGEN, Run, python, rebuild, studio

HERE = Path(__file__).resolve().parent
Job = Callable[[], Run]
Name = TypeVar("Name")

_SIZES = ("classic.yaml", "tenfold.yaml")
_DOORS = ("Command", "API", "Studio")
# How a game's own files are asked for: by `build`'s flags, the API's keywords, the studio's wish.
_BUILDS: dict[tuple[str, ...], tuple[str, str | None, Mapping[str, object] | None]] = {
    ("tiles", "rules"): ("", "", None),
    ("box", "rules_card"): ("--box", "box=True", {"kind": "game", "sets": 1}),
    ("all_sets",): ("--sets 2", None, {"kind": "game", "sets": 2}),
}
_LEAST_ROUNDS, _MOST_ROUNDS = 2, 11


def command(typed: str) -> Job:
    return partial(python, *LOKOGEN, *typed.split())


def beside_peers() -> dict[str, tuple[Job, str]]:
    """Each job comes with the name of the one that it is compared with, if any."""

    def ours(deck: str) -> Job:
        return command(f"build {deck} --tile-size 50")

    def peer(name: str, pictures: str) -> Job:
        return partial(python, str(HERE / f"job_{name}.py"), pictures, "peer.pdf")

    typst, weasyprint, classic = "Ten photos, Typst", "Small PNGs, WeasyPrint", "The classic deck"
    return {
        "Ten photos, framing given": (ours("framed.yaml"), typst),
        "Ten photos, finding faces": (ours("photos.yaml"), typst),
        "Ten photos, finding none": (ours("faceless.yaml"), typst),
        typst: (peer("typst", "photos"), ""),
        "Ten photos, WeasyPrint": (peer("weasyprint", "photos"), typst),
        "Small PNGs": (ours("pngs.yaml"), weasyprint),
        "Small PNGs, Typst": (peer("typst", "pngs"), weasyprint),
        weasyprint: (peer("weasyprint", "pngs"), ""),
        classic: (ours("locomotive"), ""),
        "With a theme that has an edited SVG": (ours("own-theme.yaml"), classic),
        "With a photo as scenery": (ours("photo-theme.yaml"), classic),
        "`lokogen --help`": (command("--help"), ""),
    }


def large_jobs() -> dict[str, Job]:
    return {
        "A hundred photos, `new --photos`": command("new new.yaml --photos 100-photos --force"),
        "A hundred photos, `build`": command("build 100-framed.yaml"),
        "A hundred photos, `export wall`": command("export wall 100-framed.yaml"),
        "A hundred photos, `export deck`": command("export deck 100-framed.yaml"),
        "Ten 48-megapixel photos": command("build 48mp-photos.yaml"),
        "Ten photos, again under `--watch`": partial(rebuild, "photos.yaml"),
        "1,000 four-player classic games": command("playtest locomotive --players 4 --memory 0"),
    }


def every_output(deck: str) -> Iterator[tuple[str, str, Job]]:
    """Yields a job for each output and each door that has it."""
    if untimed := set(GAME).difference(*_BUILDS):
        raise SystemExit(f"_BUILDS does not say how to ask for {untimed}")
    for flags, keywords, wish in _BUILDS.values():
        name = f"build {flags}".strip()
        yield name, "Command", command(f"{name} {deck}")
        if keywords is not None:
            program = f"import lokogen; lokogen.build({deck!r}, {keywords})"
            yield name, "API", partial(python, "-c", program)
        if wish:
            yield name, "Studio", partial(studio, deck, wish)
    for name in OUTPUTS:
        yield name, "Command", command(f"export {name} {deck}")
        yield name, "Studio", partial(studio, deck, {"kind": name, "options": {}})


def in_turns(jobs: Mapping[Name, Job], until: float) -> dict[Name, list[Run]]:
    """Runs as many rounds as end by that time, within the least and the most."""
    runs: dict[Name, list[Run]] = {name: [] for name in jobs}
    for done in range(1, _MOST_ROUNDS + 1):
        started = time.monotonic()
        for name, job in jobs.items():
            shutil.rmtree("output", ignore_errors=True)  # a build renews the exports that it finds
            runs[name].append(job())
        if done >= _LEAST_ROUNDS and 2 * time.monotonic() - started > until:
            break
    return runs


def figures(runs: list[Run]) -> tuple[float, float, float]:
    """Gives the best seconds, the median seconds and the highest peak."""
    seconds = [run.seconds for run in runs]
    return min(seconds), median(seconds), max(run.mebibytes for run in runs)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def show_jobs(runs: Mapping[str, list[Run]], compared: Mapping[str, str]) -> None:
    for name, own in runs.items():
        best, middle, peak = figures(own)
        ratio = ""
        if other := compared.get(name):
            its_best, its_middle, _ = figures(runs[other])
            whose = other.rpartition(", ")[2].replace("The", "the")
            ratio = f"{max(best / its_best, middle / its_middle):.2f} of {whose}"
        row(name, len(own), f"{best:.2f}", f"{middle:.2f}", f"{peak:.0f}", ratio)


def show_outputs(runs: Mapping[tuple[str, str, str], list[Run]]) -> None:
    columns = [(door, deck) for door in _DOORS for deck in _SIZES]
    rounds = min(map(len, runs.values()))
    heading(f"{rounds} rounds", *(each for door in _DOORS for each in (door, "× 10")))
    for name in dict.fromkeys(name for name, _, _ in runs):
        each = (runs.get((name, *column)) for column in columns)
        cells = ("{:.2f} / {:.2f} ({:.0f})".format(*figures(own)) if own else "" for own in each)
        row(f"`{name}`", *cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=7, help="to spend on the rounds")
    parser.add_argument(
        "--work", type=Path, default=Path(tempfile.gettempdir(), "lokogen-benchmark")
    )
    options = parser.parse_args()
    work = options.work.resolve()
    # No printer is saved there, and the jobs read what the commands say.
    os.environ |= {"LOKOGEN_CONFIG_DIR": str(work), "LOKOGEN_LANGUAGE": "en"}
    os.environ["PYTHONPATH"] = str(HERE.parent / "generator")
    # An installer compiles a package, and a checkout may never have been.
    compileall.compile_dir(HERE.parent / "generator", quiet=1)
    # In a process of its own, since a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, HERE / "jobs.py", work], check=True)
    os.chdir(work)
    start, seconds, peers = time.monotonic(), 60 * options.minutes, beside_peers()
    heading("Job", "Rounds", "Best s", "Median s", "Peak MiB", "Ratio")
    runs = in_turns({name: job for name, (job, _) in peers.items()}, start + 0.25 * seconds)
    show_jobs(runs, {name: other for name, (_, other) in peers.items()})
    show_jobs(in_turns(large_jobs(), start + 0.42 * seconds), {})
    doors = {(name, door, deck): job for deck in _SIZES for name, door, job in every_output(deck)}
    show_outputs(in_turns(doors, start + seconds))


if __name__ == "__main__":
    main()
