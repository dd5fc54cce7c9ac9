"""The SVG pictures that go into the library: Noto's, and those in `drawings/`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

DRAWINGS = Path(__file__).with_name("drawings")
_LEFT_OUT = {"unknown-flag", "keycap", "middle-finger"}


@dataclass(frozen=True)
class Source:
    id: str
    svg: bytes
    category: str = ""  # Unicode's
    emoji: str = ""
    aliases: tuple[str, ...] = ()
    cargo: str = ""  # that a drawing names for itself, as `data-cargo`


def all_sources(noto: Path) -> list[Source]:
    """By id. A drawing replaces a Noto picture with the same id."""
    found = {source.id: source for source in _noto(noto)}
    found |= {path.stem: drawing(path) for path in DRAWINGS.glob("*.svg")}
    return [found[id] for id in sorted(found)]


def drawing(path: Path) -> Source:
    svg = path.read_bytes()
    return Source(path.stem, svg, cargo=ElementTree.fromstring(svg).get("data-cargo", ""))


def _noto(folder: Path) -> Iterator[Source]:
    icons, metadata, chars = (
        json.loads((folder / f"{name}.json").read_bytes())
        for name in ("icons", "metadata", "chars")
    )
    categories = {id: name for name, ids in metadata["categories"].items() for id in ids}
    codes = {id: code for code, id in chars.items()}
    for id, icon in icons["icons"].items():
        national_flag = id.startswith("flag-") and categories.get(id) == "Flags"
        if icon.get("hidden") or "skin-tone" in id or national_flag or id in _LEFT_OUT:
            continue
        size = f"{icon.get('width', icons['width'])} {icon.get('height', icons['height'])}"
        yield Source(
            id,
            _repaired(f'<svg viewBox="0 0 {size}">{icon["body"]}</svg>'),
            categories.get(id, ""),
            "".join(chr(int(code, 16)) for code in codes[id].split("-")),
            tuple(alias for alias, to in icons["aliases"].items() if to["parent"] == id),
        )


def _repaired(svg: str) -> bytes:
    """A few faces come out flat orange, because a gradient inherits a flip that it should not."""
    root = ElementTree.fromstring(svg)
    gradients = {f"#{e.get('id')}": e for e in root.iter("radialGradient")}
    for gradient in gradients.values():
        model = gradients.get(gradient.get("href", ""), gradient)
        if model.get("gradientTransform", "").startswith("matrix(1 0 0 -1"):
            gradient.attrib.setdefault("gradientTransform", "scale(1)")
    return ElementTree.tostring(root, encoding="unicode").encode()
