"""The frozen releases, and the terms in which their behaviour is written down."""

import gzip
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest
import reportlab
import yaml
from PIL import Image

import lokogen
from printouts import cut_out, pixels, sizes

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/flags.yaml"))
PER_MM = 4
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
PHOTOS = ("ola.jpg", "babcia.png", "dog.webp", "a.gif", "b.bmp", "c.tiff", "d.avif")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" r="{}"/></svg>'

# The system answers with an error whenever a file with this in its path is opened.
FAILING = """
import errno, runpy, sys
name, fault = sys.argv.pop(1), sys.argv.pop(1)
def fail(event, arguments):
    if event == "open" and name in str(arguments[0]):
        raise KeyboardInterrupt if fault == "Ctrl-C" else OSError(getattr(errno, fault), fault)
sys.addaudithook(fail)
runpy.run_module("lokogen", run_name="__main__")
"""


@cache
def frozen(release, name):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((release / f"{name}.yaml").read_bytes(), loader)


def each(name):
    """Runs a test on every entry of this file in every release, as `release`, `key` and `was`."""
    cases = [
        pytest.param(release, key, was, id=f"{release.name} {key}")
        for release in RELEASES
        for key, was in frozen(release, name).items()
    ]
    assert cases
    return pytest.mark.parametrize(("release", "key", "was"), cases)


each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@cache
def _pictures():
    images = {name: Image.new("RGB", (320, 320), (30 * i, 90, 0)) for i, name in enumerate(PHOTOS)}
    images["halves.png"] = Image.new("RGB", (1600, 320), CYAN)
    images["halves.png"].paste(MAGENTA, (0, 0, 800, 320))
    files = {"sun.svg": SVG.format(4).encode(), "moon.svgz": gzip.compress(SVG.format(3).encode())}
    for name, image in images.items():
        image.save(file := io.BytesIO(), Image.registered_extensions()[Path(name).suffix])
        files[name] = file.getvalue()
    return files


def write(name, data):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())


def unpack(release, words):
    """Copies the decks among these words into the current folder, with the files they need."""
    for word in words:
        if word.endswith(".yaml") and (release / word).exists():
            write(word, (release / word).read_bytes())
    if any(word.startswith("typed/") for word in words):
        for name, data in _pictures().items():
            write(f"typed/photos/{name}", data)
        font = Path(reportlab.__file__).with_name("fonts") / "Vera.ttf"
        write("typed/fonts/own.ttf", font.read_bytes())


def prepare(release, line, files=None):
    """Writes what a command line needs, and gives its words. `«3×ab»` in a file is `ababab`."""
    words = shlex.split(line)
    unpack(release, words)
    for name, data in (files or {}).items():
        if isinstance(data, str):
            data = re.sub(r"«(\d+)×(.*?)»", lambda m: int(m[1]) * m[2], data, flags=re.DOTALL)
        write(name, data)
    return words


def install_printer(release):
    Path(".config").mkdir(exist_ok=True)
    shutil.copyfile(release / "printer.json", ".config/printer.json")


def in_a_process(words, failing=None):
    """The exit status and the JSON of the real program."""
    start = ["-c", FAILING, *failing] if failing else ["-m", "lokogen"]
    env = os.environ | {"PYTHONPATH": str(Path(lokogen.__file__).parents[1])}  # this very copy
    command = [sys.executable, *start, *words]
    done = subprocess.run(command, env=env, capture_output=True, check=False)
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def keys_of(value, path=""):
    """Such as `tiles[].front.x number`. A null says nothing about a key's type."""
    kinds = {dict: "object", list: "list", str: "text", bool: "switch"}
    found = {path, f"{path} {kinds.get(type(value), 'number')}"} if value is not None else {path}
    if isinstance(value, dict):
        found.update(*(keys_of(inner, f"{path}.{key}".lstrip(".")) for key, inner in value.items()))
    if isinstance(value, list):
        found.update(*(keys_of(inner, f"{path}[]") for inner in value))
    return found


def files_here():
    return {path.as_posix() for path in Path().rglob("*") if path.is_file()}


def meaning(understood):
    """The `understood` of `lokogen check`, less which library picture a word stands for."""

    def tile(entry):
        pictures = [name.replace("\\", "/") for name in entry["pictures"]]
        return entry | {"pictures": " ".join(name if "/" in name else "?" for name in pictures)}

    trains = [
        train | {"locomotive": tile(train["locomotive"]), "wagons": [*map(tile, train["wagons"])]}
        for train in understood["trains"]
    ]
    return understood | {"trains": trains, "bonus": [*map(tile, understood["bonus"])]}


def cut_down(now, was):
    """`now` without the keys that `was` lacks."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: cut_down(now[key], was[key]) for key in was if key in now}
    if isinstance(now, list) and isinstance(was, list) and len(now) == len(was):
        return [*map(cut_down, now, was)]
    return now


def places(built):
    """From the JSON of `lokogen build`. The head of `places.yaml` explains the rows."""

    def sides(tile):
        return [spot for spot in (tile["front"], tile["back"]) if spot]

    def row(tile):
        return " / ".join(f"p{spot['page']} y{spot['y']:g}" for spot in sides(tile))

    def place(tile):
        which = tile["number"] if tile["kind"] == "wagon" else tile["kind"][0].upper()
        return f"{tile['colour'] or ''}:{which} " + "/".join(f"{s['x']:g}" for s in sides(tile))

    pages = sizes(built["files"]["tiles"])
    return {
        "sheets": built["sheets"],
        "pages": [f"{len([*same])} of {w:g}x{h:g}" for (w, h), same in groupby(pages)],
        "size": sorted({spot["size"] for tile in built["tiles"] for spot in sides(tile)}),
        "rows": [
            f"{at} | {', '.join(map(place, tiles))}" for at, tiles in groupby(built["tiles"], row)
        ],
    }


def printed_backs(settings, theme="plain", right=0.0):
    """The back of each tile of a small deck, cut out of its PDF that far off."""
    write("deck.yaml", f"theme: {theme}\ncolours: [red, blue]\nwagons: [blank]")
    built = lokogen.build("deck.yaml", **settings)
    pages = pixels(built.files["tiles"], PER_MM)
    return [cut_out(pages, tile["back"], right, per_mm=PER_MM) for tile in built.tiles]
