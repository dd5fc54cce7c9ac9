"""Converts the SVGs of the shipped themes ahead of time. Run it after changing one."""

import io
import zipfile

from lokogen.deck.themes import themes_folder
from lokogen.pictures.parts.loading import read_part
from lokogen.pictures.parts.packed import PACK, as_bytes, name_for


def pack() -> bytes:
    files = {name_for(path.read_bytes()): path for path in sorted(themes_folder().glob("*/*.svg"))}
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
        for name, path in files.items():
            part = read_part(path, "art", 1000)
            if part.repaint or "Raster" in repr(part.picture.figure.steps):
                raise SystemExit(f"{path} cannot be drawn as vectors")
            zipped.writestr(zipfile.ZipInfo(name), as_bytes(part), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


if __name__ == "__main__":
    PACK.write_bytes(pack())
