"""The decks that lokogen is timed on, and the pictures that it shares with its peers."""

import csv
import shutil
import subprocess
import sys
from pathlib import Path

from lokogen.authoring.tile_edits import write_views
from lokogen.deck.editing.document import Document
from lokogen.deck.editing.quoting import scalar
from lokogen.deck.format.reader import read_deck
from lokogen.files.inputs import Inputs
from lokogen.files.shipped import shipped_decks
from lokogen.files.threads import threads
from lokogen.outputs.checking import check_deck
from lokogen.pictures.library.vocabulary import everyday_lines
from synthetic import PHONE, picture_set

_SETS = {
    "pngs": (0, PHONE),
    "photos": (10, PHONE),
    "faceless": (10, PHONE),
    "100-photos": (100, PHONE),
    "48mp-photos": (10, (8000, 6000)),
}


def deck(pictures: list[str], wagons: int) -> str:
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
        picture_set(work / name, photos, size, with_faces=name != "faceless")
        pictures = [f"{name}/{path.name}" for path in sorted((work / name).iterdir())]
        (work / f"{name}.yaml").write_text(deck(pictures, max(10, photos)), encoding="utf-8")
    _write_framing(work / "photos.yaml", work / "framed.yaml")
    _write_framing(work / "100-photos.yaml", work / "100-framed.yaml")
    classic = shipped_decks()["locomotive"].read_text(encoding="utf-8")
    words = [*everyday_lines("en")][:114]  # with the locomotives and the bonus, 462 tiles
    decks = {
        "classic": classic,
        "tenfold": f"wagons: [{', '.join(words)}]\n",
        "own-theme": f"{classic}theme: {_edited_theme(work / 'own-theme')}/\n",
        "photo-theme": f"{classic}theme: {{from: night, scenery: photos/000.jpg}}\n",
    }
    for name, text in decks.items():
        (work / f"{name}.yaml").write_text(text, encoding="utf-8")


def _edited_theme(folder: Path) -> str:
    """Any change to an SVG's bytes means that a build has to convert it."""
    shutil.rmtree(folder, ignore_errors=True)
    command = [sys.executable, "-m", "lokogen", "theme", str(folder), "--from", "night"]
    subprocess.run(command, check=True, capture_output=True)
    with (folder / "scenery.svg").open("a", encoding="utf-8") as svg:
        svg.write("<!-- edited -->\n")
    return folder.name


def _write_framing(source: Path, target: Path) -> None:
    """Writes each photo's framing into the deck, as `lokogen new --photos` would."""
    inputs = Inputs(threads)
    checked = check_deck(read_deck(source, inputs), inputs)
    document, sound = Document(checked.text), checked.passed()
    write_views(document, sound.art.loads.by_entry, sound.deck.wagons)
    target.write_text(document.text, encoding="utf-8")


if __name__ == "__main__":
    prepare(Path(sys.argv[1]))
