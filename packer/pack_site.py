"""Pack the web site: the studio, which runs in the browser, and the gallery.

The first run compiles libraries for some minutes, and keeps them in a cache.
"""

import argparse
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from lokogen.languages.language import language_codes
from lokogen.outputs.editions import gallery
from lokogen.outputs.play.lettering import cut_font
from lokogen.studio.serving import page_files
from web.answers import ready_answers
from web.bundles import python_files
from web.front import PAGE, front_files
from web.gallery import make_gallery
from web.licences import licences_text
from web.sources import source

_WEIGHTS = {"Regular": False, "Bold": True}
_LETTERS = {*range(0x20, 0x180), *range(0x400, 0x492), *range(0x2010, 0x2040), 0x20AC, 0x2212}
_MARK = "offline.js"


def release_files() -> dict[str, bytes]:
    """Gives all that must be of one release. Its folder is named by a digest of them."""
    with tempfile.TemporaryDirectory() as scratch:
        files = python_files(Path(scratch))
    own = {path.name: path for path in PAGE.iterdir() if path.name != _MARK}
    own |= {"fflate.js": source("fflate") / "esm/browser.js"}
    own |= {"resvg.js": source("resvg") / "index.mjs"}
    own |= {"resvg.wasm": source("resvg") / "index_bg.wasm"}
    files |= {name: path.read_bytes() for name, path in (page_files() | own).items()}
    files |= {f"Andika-{name}.ttf": cut_font(_LETTERS, bold) for name, bold in _WEIGHTS.items()}
    return files | {f"ready/{name}": data for name, data in ready_answers().items()}


def pack(out: Path) -> None:
    files, digest = release_files(), hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    release = f"release-{digest.hexdigest()[:12]}"
    front = front_files(release, files) | {"licences.txt": licences_text().encode()}
    # Python draws these itself when they are missing, and most are of other languages.
    kept = [f"{release}/{name}" for name in files if not name.startswith("ready/sample/")]
    told = json.dumps({"release": release, "files": [*kept, "manifest.json", "licences.txt"]})
    worker = (PAGE / _MARK).read_text(encoding="utf-8").replace('"$RELEASE"', json.dumps(told))
    front[_MARK] = worker.encode()
    for old in out.glob("release-*"):
        shutil.rmtree(old)
    for name, data in (front | {f"{release}/{k}": v for k, v in files.items()}).items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)


def main() -> None:
    names = [listing.name for listing in gallery("en")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write into")
    for flag, choices in (("--language", language_codes()), ("--deck", names)):
        help = "only this in the gallery; may be repeated"
        parser.add_argument(flag, action="append", choices=choices, metavar="NAME", help=help)
    given = parser.parse_args()
    pack(given.out)
    make_gallery(given.out / "gallery", given.language or language_codes(), given.deck or names)
    print(f"To try it: python3 -m http.server --directory {given.out}")


if __name__ == "__main__":
    main()
