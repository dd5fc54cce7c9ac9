"""Measure the shipped fonts' letters: `python packer/pack_widths.py`."""

import json

from lokogen.disk.shipped import shipped_folder
from lokogen.drawing.fonts import WIDTHS_FILE, font_from


def main() -> None:
    folder = shipped_folder("fonts")
    fonts = {
        path.name: font_from(path.read_bytes()).widths for path in sorted(folder.glob("*.ttf"))
    }
    packed = {name: ["".join(widths), list(widths.values())] for name, widths in fonts.items()}
    (folder / WIDTHS_FILE).write_text(json.dumps(packed, separators=(",", ":")), encoding="ascii")


if __name__ == "__main__":
    main()
