"""Pack lokogen with its Python, for the system that this runs on. It needs `pip install ".[app]"`.

Writes the app as the folder OUT/lokogen-app, and the same as one archive beside it.
"""

import argparse
import ast
import os
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import PyInstaller.__main__
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules

from app_licences import ROOT, UnknownLicence, licences_for
from lokogen.deck.format.reader import read_deck
from lokogen.files.inputs import Inputs
from lokogen.files.saving import save_all
from lokogen.files.shipped import shipped_decks
from lokogen.outputs.checking import check_deck
from lokogen.outputs.rasterising import rasters
from lokogen.version import __version__

_PACKAGE = ROOT / "generator/lokogen"
# Named "lokogen", an app unpacked in Documents would be the folder of the user's decks.
_FOLDER = "lokogen-app"
# Imported by name, where PyInstaller cannot see it. It finds Pillow's readers by itself.
_HIDDEN = ("pillow_heif", "reportlab.graphics.barcode")
# Optional for our dependencies, and of no use to us.
_UNUSED = (
    "_uuid", "curses", "lxml", "mypy", "pytest", "readline", "setuptools", "sqlite3", "tkinter",
)  # fmt: skip
# Parts of the system, which must be the user's own; and OpenCV's video reader. With the packer's
# C++ runtime in it, an app for Linux would not start on an older system.
_LEFT_OUT = re.compile(
    r"api-ms-win-|ucrtbase|bcryptprimitives|libmvec|lib(gcc_s|stdc\+\+)\.so|opencv_videoio",
    re.IGNORECASE,
)


def modules() -> Iterator[str]:
    """Lists all our modules, since commands and themes are imported by name."""
    for path in sorted(_PACKAGE.rglob("*.py")):
        if path.stem not in ("__init__", "__main__"):
            yield ".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts)


def data_files() -> Iterator[tuple[Path, Path]]:
    """Yields each data file with its folder in the app, which is its folder in a wheel."""
    for path in sorted(_PACKAGE.rglob("*")):
        if path.is_file() and path.suffix not in (".py", ".pyc"):
            yield path, path.parent.relative_to(_PACKAGE.parent)
    for name in ("decks", "fonts"):
        yield ROOT / name, Path("lokogen/data", name)


def draw_icon(path: Path) -> Path:
    inputs = Inputs()
    classic = check_deck(read_deck(shipped_decks()["locomotive"], inputs), inputs).passed()
    (image,) = rasters([classic.art.front(classic.deck.trains[0].tiles[0])], classic.art.look, 256)
    image.save(path)
    return path


def assemble(scratch: Path) -> None:
    """Called by PyInstaller, through app/lokogen.spec."""
    found = Analysis(
        [str(ROOT / "packer/app/start.py")],
        pathex=[str(_PACKAGE.parent)],
        hiddenimports=[*modules(), *(name for top in _HIDDEN for name in collect_submodules(top))],
        excludes=list(_UNUSED),
        datas=[(str(path), str(folder)) for path, folder in data_files()],
    )
    program = partial(EXE, PYZ(found.pure), found.scripts, exclude_binaries=True)
    if sys.platform == "win32":
        # A command needs a console, and closing one would end the studio. A program has it or not.
        programs = [
            program(name="lokogen", console=False, icon=str(draw_icon(scratch / "icon.ico"))),
            program(name="lokogen-command"),
        ]
    else:
        programs = [program(name="lokogen")]
    COLLECT(*programs, found.binaries, found.datas, name="lokogen")


def freeze(work: Path) -> Path:
    """Gives the app's folder. As one file, it would unpack itself at every start."""
    folders = [f"--{kind}path={work / kind}" for kind in ("work", "dist")]
    PyInstaller.__main__.run([str(ROOT / "packer/app/lokogen.spec"), "--log-level=WARN", *folders])
    app = (work / "dist/lokogen").rename(work / "dist" / _FOLDER)
    for path in list(app.rglob("*")):
        if _LEFT_OUT.match(path.name):
            path.unlink()
    return app


def sources(work: Path) -> Iterator[Path]:
    """Where each of the app's files came from, by PyInstaller's own tables."""
    for table in ("PYZ-00.toc", "COLLECT-00.toc"):
        rows = ast.literal_eval((work / "work/lokogen" / table).read_text(encoding="utf-8"))[-1]
        for _, source, kind in rows:
            path = Path(source)
            is_made_here = source == "-" or kind == "SYMLINK" or path.is_relative_to(work)
            if not is_made_here and not _LEFT_OUT.match(path.name):
                yield path
    yield Path(PyInstaller.__main__.__file__)  # the program that starts Python is PyInstaller's


def pack(out: Path) -> Path:
    """Gives the archive. An earlier app stays until the new one is whole."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".packing-", dir=out) as name:
        work = Path(name).resolve()
        app = freeze(work)
        licences = licences_for(sources(work))
        save_all({app / "licences" / path: text for path, text in licences.items()})
        system = sysconfig.get_platform()
        if sys.platform == "darwin":  # Python may be for both kinds of Mac, but the wheels are not
            system = f"macos-{os.uname().machine}"
        kind = "zip" if sys.platform == "win32" else "gztar"  # a zip would lose modes and links
        stem = work / f"lokogen-{__version__}-{system}"
        archive = Path(shutil.make_archive(str(stem), kind, app.parent, app.name))
        if (out / app.name).exists():
            (out / app.name).rename(work / "earlier")
        app.rename(out / app.name)
        return archive.replace(out / archive.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, nargs="?", default=ROOT / "dist", metavar="OUT")
    out = parser.parse_args().out
    if (out / _FOLDER).exists() and not (out / _FOLDER / "_internal").is_dir():
        parser.error(f"{out / _FOLDER} is not an earlier app, and would be replaced")
    try:
        print(f"Wrote {pack(out)}")
    except UnknownLicence as error:
        sys.exit("\n  ".join(["Give these a licence in packer/app_licences.py:", *error.args]))


if __name__ == "__main__":
    main()
