"""The decks that lokogen is timed on, and the pictures that it shares with its peers."""

import csv
import sys
from pathlib import Path

from lokogen.editing.quoting import scalar
from synthetic import PHONE, picture_set

_SETS = {
    "pngs": (0, PHONE),
    "photos": (10, PHONE),
    "100-photos": (100, PHONE),
    "48mp-photos": (10, (8000, 6000)),
}


def deck(pictures: list[str], wagons: int) -> str:
    """With the captions that the peers print."""
    table = Path(__file__).with_name("tiles.csv").read_text(encoding="utf-8")
    captions = {row["number"]: row["caption"] for row in csv.DictReader(table.splitlines())}
    *loads, driver, bonus = pictures
    lines = [
        "language: pl",
        f"locomotives: [{{picture: {driver}, caption: {captions['L']}}}]",
        f"bonus: [{bonus}, {bonus}]",
        "wagons:",
    ]
    for n in range(wagons):
        caption = scalar(captions[str(n % 10 + 1)])
        lines.append(f"  - {{picture: {loads[n % len(loads)]}, caption: {caption}}}")
    return "\n".join(lines) + "\n"


def prepare(work: Path) -> None:
    for name, (photos, size) in _SETS.items():
        picture_set(work / name, photos, size)
        pictures = [f"{name}/{path.name}" for path in sorted((work / name).iterdir())]
        (work / f"{name}.yaml").write_text(deck(pictures, max(10, photos)), encoding="utf-8")
        if name == "pngs":
            (work / "462-tiles.yaml").write_text(deck(pictures, 114), encoding="utf-8")


if __name__ == "__main__":
    prepare(Path(sys.argv[1]))
