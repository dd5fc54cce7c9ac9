"""The licences of all that goes into the app. A file whose licence is unknown stops the packing."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_TEXTS = ROOT / "packer/app/licences"
_GCC = ("GPL-3.0", "GCC-exception-3.1")
# Libraries that come from the system or with Python, by how their names begin.
_LIBRARIES = {
    r"(lib)?python": (),
    r"libbz2": ("bzip2",),
    r"lib(crypto|ssl)": ("OpenSSL",),
    r"libexpat": ("expat",),
    r"(lib)?ffi": ("libffi",),
    r"liblzma": ("xz",),
    r"libmpdec": ("mpdecimal",),
    r"libz\.|zlib": ("zlib",),
    r"(lib)?zstd": ("zstd",),
    r"msvcp|vcruntime|concrt": ("Microsoft-runtime",),
}
# Python may have these inside its own modules.
_IN_PYTHON = ("bzip2", "expat", "libffi", "mpdecimal", "xz", "zlib", "zstd")
# Its wheels only name the licences of their codecs.
_LACKING = {"pillow-heif": ("GPL-2.0", "LGPL-3.0", *_GCC)}
_IS_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors|sboms/", re.IGNORECASE)


class UnknownLicence(Exception):
    pass


def licences_for(packed: Iterable[Path]) -> dict[str, bytes]:
    """Returns the licences that the `packed` files need, by their paths in the app's folder."""
    owners = {
        Path(str(file.locate())).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    packages, texts, unknown = set(), set(_IN_PYTHON), []
    for path in packed:
        if package := owners.get(path.resolve()):
            packages.add(package)
            texts.update(_LACKING.get(_name(package), ()))
        elif (needed := _texts_for(path)) is not None:
            texts.update(needed)
        else:
            unknown.append(str(path))
    if unknown:
        raise UnknownLicence(*unknown)
    files = {f"libraries/{name}.txt": (_TEXTS / f"{name}.txt").read_bytes() for name in texts}
    for package in packages:
        files |= _of_package(package)
    return files | _of_python() | _of_lokogen()


def _name(package: Distribution) -> str:
    return package.name.lower().replace("_", "-")


def _texts_for(path: Path) -> tuple[str, ...] | None:
    """Names the licences of a file that pip did not install."""
    for pattern, texts in _LIBRARIES.items():
        if re.match(pattern, path.name, re.IGNORECASE):
            return texts
    if "site-packages" in path.parts:
        return None
    if path.name == "Info.plist" and "Python.framework" in path.parts:  # a Mac's Python has one
        return ()
    homes = (ROOT, Path(sysconfig.get_path("stdlib")))
    is_ours_or_pythons = any(path.resolve().is_relative_to(home.resolve()) for home in homes)
    return () if is_ours_or_pythons or path.suffix == ".pyd" else None


def _of_package(package: Distribution) -> dict[str, bytes]:
    """Returns a package's licences, with its list of compiled-in parts if it has one."""
    folder = f"{_name(package)}-{package.version}"
    files = {
        "/".join([folder, *(part for part in file.parts[1:] if part != "licenses")]): (
            file.read_binary()
        )
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _IS_LICENCE.search(file.as_posix())
    }
    if not files:
        raise UnknownLicence(folder)
    return files


def _of_python() -> dict[str, bytes]:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return {f"python-{sys.version.split()[0]}/LICENSE.txt": path.read_bytes()}
    raise UnknownLicence(sys.executable)


def _of_lokogen() -> dict[str, bytes]:
    """Our licences keep their paths in the repository, so that the links in the notices hold."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for pattern in project["license-files"]
        for path in ROOT.glob(pattern)
    }
