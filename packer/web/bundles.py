"""All that Python reads in the browser, in bundles that are fetched at the start or when needed."""

import gzip
import json
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

import lokogen
from lokogen.files.shipped import shipped_folder
from lokogen.pictures.library.pack import PACK
from web.compiling import opencv, pillow, yaml
from web.sources import cached, run, source, tools, wheels

_HOME = "/site"
_PIECE = 32_000
_NEVER = (
    *("__pycache__", "*.dist-info", "bin", "share", "test", "tests", "*.pyi", "*.c", "*.h", "*.a"),
    *("*_test.*.so", "*_tests.*.so", "f2py", "pypdfium2_cli", "cli", PACK.name),
)
# What is used together comes together. Anything else is a bundle of its folder's name.
_SHIPPED_APART = ("lokogen/languages/", "fontTools/", "reportlab/")
_FIRST = [
    "lokogen",
    "lokogen-languages",
    "lokogen-languages-en",
    "PIL",
    "yaml",
    "chardet",
    "pypdfium2",
    "pypdfium2_raw",
    "pypdfium2_cfg",
    "uharfbuzz",
    "reportlab",
    "reportlab-lib",
    "reportlab-pdfbase",
    "reportlab-pdfgen",
    "starlette",
    "anyio",
    "platformdirs",
    "typing_extensions",
]
_RARE_IN_STDLIB = [
    "_pyrepl",
    "wsgiref",
    "xmlrpc",
    "unittest",
    "multiprocessing",
    "pdb",
    "doctest",
    "pydoc",
    "pickletools",
    "mailbox",
    "imaplib",
    "optparse",
    "_pyio",
    "_pydatetime",
    "configparser",
    "argparse",
]
_ALONE = (".onnx", "_webp.so")


def python_files(scratch: Path) -> dict[str, bytes]:
    """Gives the site's `python/` and `pyodide/` folders."""
    tree = scratch / "site"
    _copy(Path(lokogen.__file__).parent, tree / "lokogen", "page", "vendor")
    shutil.copytree(
        Path(lokogen.__file__).parent / "outputs/play/page", tree / "lokogen/outputs/play/page"
    )
    for name in ("decks", "fonts"):
        _copy(shipped_folder(name), tree / "lokogen/data" / name)
    _compile(tree)
    libraries = _libraries()
    bundles: dict[str, dict[str, bytes]] = {}
    for top in (libraries / "site", tree):
        for name, file in _files_in(top):
            bundles.setdefault(_bundle_of(name), {})[f"{_HOME}/{name}"] = file.read_bytes()
    made = {
        f"python/{name}": gzip.compress(b"".join(files.values()), 6, mtime=0)
        for name, files in bundles.items()
    }
    library = PACK.read_bytes()
    for index, start in enumerate(range(0, len(library), _PIECE)):
        made[f"python/library-{index}"] = library[start : start + _PIECE]
    place = f"{_HOME}/lokogen/pictures/library/{PACK.name}"
    listed = {
        "first": _FIRST,
        "bundles": {k: [(path, len(data)) for path, data in v.items()] for k, v in bundles.items()},
        "library": {"path": place, "size": len(library), "step": _PIECE},
    }
    made["python/index.json"] = json.dumps(listed, separators=(",", ":")).encode()
    made["python/stdlib"] = gzip.compress((libraries / "stdlib.zip").read_bytes(), 6, mtime=0)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        made[f"pyodide/{name}"] = (source("pyodide") / name).read_bytes()
    return made


def _bundle_of(name: str) -> str:
    depth = next((each.count("/") + 1 for each in _SHIPPED_APART if name.startswith(each)), 1)
    folders = name.split("/")[:-1][:depth]
    if name.endswith(_ALONE):
        return Path(name).stem
    return "-".join(folders) or name.partition(".")[0]


def _libraries() -> Path:
    """Gives a folder with `site/` and `stdlib.zip`."""
    compiled = pillow() / "PIL", yaml() / "yaml"

    def gather(folder: Path) -> None:
        site, stdlib = folder / "site", folder / "stdlib"
        _copy(wheels(), site)
        for package in (*compiled, source("bidi") / "bidi"):
            _copy(package, site / package.name)
        shutil.rmtree(site / "reportlab/fonts")  # which we never use
        (site / "bidi/__init__.py").write_text("")  # its own imports a Rust part that we do not use
        shutil.copy(opencv() / "cv2.so", site)
        shutil.unpack_archive(source("pyodide") / "python_stdlib.zip", stdlib)
        for rare in [path for path in stdlib.iterdir() if path.stem in _RARE_IN_STDLIB]:
            rare.rename(site / rare.name)
        _compile(site / "numpy", level="0")  # which works on its own docstrings
        _compile(site)
        _compile(stdlib)
        shutil.rmtree(site / "anyio")  # which reads its own source, to import only what is used
        _copy(wheels() / "anyio", site / "anyio")
        with zipfile.ZipFile(folder / "stdlib.zip", "w") as zipped:
            for name, file in _files_in(stdlib):
                zipped.writestr(zipfile.ZipInfo(name), file.read_bytes())

    made_from = (
        *(each.parent for each in compiled),
        opencv(),
        wheels(),
        *map(source, ("pyodide", "bidi")),
    )
    stamps = [each.with_name(f"{each.name}.made").read_text() for each in made_from]
    return cached("libraries", (Path(__file__).read_text(), stamps), gather)


def _copy(folder: Path, to: Path, *unwanted: str) -> None:
    shutil.copytree(folder, to, ignore=shutil.ignore_patterns(*_NEVER, *unwanted))


def _compile(folder: Path, level: str = "2") -> None:
    """Only the bytecode is sent, since a browser would compile the source on every visit."""
    where = ("-b", "-s", folder, "-p", _HOME, "--invalidation-mode", "unchecked-hash")
    python = tools() / "bin/python", "-X", "no_debug_ranges"
    run(*python, "-m", "compileall", "-q", "-j", "0", *where, "-o", level, folder)
    for file in list(folder.rglob("*.py")):
        file.unlink()


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return ((path.relative_to(folder).as_posix(), path) for path in files)
