"""The licences of all that the site sends to a browser, as one text."""

import re
from collections.abc import Iterator
from pathlib import Path

import lokogen
from lokogen.files.shipped import shipped_folder
from web.sources import source, tools, wheels

_ROOT = Path(__file__).resolve().parents[2]
_NAMED = re.compile(r"licen[cs]e|copying|ofl|readme\.ijg", re.IGNORECASE)
_IN_OPENCV = ("libjpeg-turbo", "libtiff", "libwebp", "protobuf", "zlib")
_MOZILLA = Path("/usr/share/common-licenses/MPL-2.0")


def licences_text() -> str:
    rule = "=" * 78
    parts = (f"{rule}\n{name}\n{rule}\n\n{_text(file)}" for name, file in _licences())
    return "\ufeff" + "\n\n".join(parts)


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def _licences() -> Iterator[tuple[str, Path]]:
    yield "lokogen", _ROOT / "LICENSE"
    yield "Notices", _ROOT / "NOTICES.md"
    yield "Pyodide and resvg, whose packages hold no copy of their licence", _MOZILLA
    yield "Python", next(tools().glob("lib/python3.1?/LICENSE.txt"))
    yield "Emscripten", next(tools().glob("lib/emscripten-*/LICENSE"))
    trees = {"lokogen": Path(lokogen.__file__).parent, "fonts": shipped_folder("fonts")}
    trees |= {each.stem: each for each in sorted(wheels().glob("*.dist-info"))}
    for name, folder in trees.items():
        files = (file for file in sorted(folder.rglob("*")) if file.is_file())
        found = [each for each in files if _NAMED.search(str(each.relative_to(folder)))]
        for file in found or [folder / "METADATA"]:
            yield f"{name}: {file.name}", file
    tops = {name: source(name) for name in ("pillow", "lcms2", "yaml", "libyaml", "bidi", "fflate")}
    tops["opencv"] = source("opencv") / "opencv"
    tops |= {name: tops["opencv"] / "3rdparty" / name for name in _IN_OPENCV}
    for name, folder in tops.items():
        found = [file for file in sorted(folder.iterdir()) if _NAMED.match(file.name)]
        found += folder.glob("COPYRIGHT")
        if not found:
            raise SystemExit(f"{folder} has no licence")
        yield from ((f"{name}: {file.name}", file) for file in found)
