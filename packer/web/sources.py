"""The pinned sources and tools of the site, fetched once into a cache outside the repository."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.request import urlretrieve

from platformdirs import user_cache_path

CACHE = Path(os.environ.get("LOKOGEN_SITE_CACHE") or user_cache_path("lokogen-site"))
PLATFORM, PYTHON = "pyemscripten_2026_0_wasm32", "3.14"
# This Pyodide was made with Emscripten 5.0.3, which conda-forge lacks. The pairing is unsupported,
# so `.ci/web` compares the site's PDFs with the command's.
_TOOLS = ("emscripten=4.0.9", f"python={PYTHON}", "cmake>=3.25,<4", "ninja", "cython>=3.1,<4")
_SOURCES = {
    "pyodide": ("npm", "pyodide@314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658"),
    "resvg": ("npm", "@resvg/resvg-wasm@2.6.2", "ff51acbb5ee0074601b75c3bea9226a1"),
    "fflate": ("npm", "fflate@0.8.2", "61fd5061e2fc8e5e3e3129f7f2fec7bd"),
    "opencv": ("pypi", "opencv-python-headless==4.14.0.94", "4afa2ea1214453648be88259f0357124"),
    "pillow": ("pypi", "pillow==13.0.0", "cdcd1ba258178f7356d74170c9a81ba4"),
    "yaml": ("pypi", "pyyaml==6.0.5", "0a4ff1cc504d5eb9d6b29df2b7013798"),
    "bidi": ("pypi", "python-bidi==0.6.12", "bef41af9bfd16fc6cfc31d8b72a87023"),
    "libyaml": (
        "debian",
        "liby/libyaml/libyaml_0.2.5.orig.tar.gz",
        "fa240dbf262be053f3898006d502d514",
    ),
    "lcms2": ("debian", "l/lcms2/lcms2_2.14.orig.tar.gz", "28474ea6f6591c4d4cee972123587001"),
}
_WHEELS = Path(__file__).with_name("wheels.txt")


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Runs a program with the pinned tools first on the path, and stops if it fails."""
    path = f"{CACHE / 'tools/bin'}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    if done.returncode:
        raise SystemExit(f"{done.stdout[-4000:]}{done.stderr[-4000:]}\n{command[0]} failed")
    return done.stdout


def cached(name: str, recipe: object, make: Callable[[Path], object]) -> Path:
    """Gives a folder that `make` has filled. One that is unfinished or stale is made anew."""
    folder, stamp = CACHE / name, CACHE / f"{name}.made"
    wanted = hashlib.sha256(repr(recipe).encode()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != wanted:
        print(f"Making {folder}", flush=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        make(folder)
        stamp.write_text(wanted)
    return folder


def tools() -> Path:
    if not shutil.which("micromamba"):
        raise SystemExit("Packing the site needs micromamba: see docs/publishing.md")
    create = ("micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge", *_TOOLS)
    return cached("tools", _TOOLS, lambda folder: run(*create, "--prefix", folder))


def wheels() -> Path:
    """Gives the libraries that their makers publish for Pyodide, or that are plain Python."""

    def install(folder: Path) -> None:
        flags = ("--platform", PLATFORM, "--python-version", PYTHON, "--only-binary", ":all:")
        pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--quiet")
        run(*pip, *flags, "--ignore-requires-python", "--target", folder, "-r", _WHEELS)

    return cached("wheels", _WHEELS.read_text(), install)


def source(name: str) -> Path:
    registry, pin, digest = _SOURCES[name]

    def unpack(folder: Path) -> None:
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            _fetch(registry, pin, Path(scratch))
            (archive,) = Path(scratch).iterdir()
            if not hashlib.sha256(archive.read_bytes()).hexdigest().startswith(digest):
                raise SystemExit(f"{pin} is not the file that was pinned")
            shutil.unpack_archive(archive, Path(scratch, "all"))
            (top,) = Path(scratch, "all").iterdir()
            top.rename(folder)

    return cached(f"source-{name}", (pin, digest), unpack)


def _fetch(registry: str, pin: str, folder: Path) -> None:
    if registry == "npm":
        run("npm", "pack", "--silent", pin, folder=folder)
    elif registry == "pypi":  # pip would start to build it
        run(sys.executable, "-m", "unearth", "--no-binary", "--download", folder, pin)
    else:
        for mirror in set(run("apt-get", "indextargets", "--format", "$(REPO_URI)").split()):
            with suppress(OSError, ValueError):
                urlretrieve(f"{mirror}pool/main/{pin}", folder / "source.tar.gz")
                return
        raise SystemExit(f"None of this system's apt mirrors has {pin}. Run `apt-get update`")
