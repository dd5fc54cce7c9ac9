"""The SVG pictures that go into the library: Noto's, the blots, and those in `drawings/`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

from blots import blots

DRAWINGS = Path(__file__).with_name("drawings")
_LEFT_OUT = {"unknown-flag", "keycap", "middle-finger"}
# People with everyday words are not left yellow. A family's tones lie close together.
_SKIN_TONES = {
    "light": """
        elf farmer guard man-mage mechanic nose old-man person-climbing santa-claus
        snowboarder vampire woman-mage writing-hand
    """,
    "medium-light": """
        baby construction-worker detective ear firefighter foot girl index-pointing-up man
        old-woman person-biking person-taking-bath princess woman-teacher
    """,
    "medium": """
        artist baby-angel ballet-dancer boy cook leg mermaid person-beard person-swimming pilot
        raised-hand woman woman-dancing woman-health-worker
    """,
    "medium-dark": """
        astronaut child clapping-hands flexed-biceps man-teacher person-walking police-officer
        prince superhero waving-hand woman-fairy
    """,
    "dark": "judge man-health-worker person-running scientist singer thumbs-up",
}
_TONE_OF = {id: tone for tone, ids in _SKIN_TONES.items() for id in ids.split()}


@dataclass(frozen=True)
class Source:
    id: str
    svg: bytes
    category: str = ""  # Unicode's
    emoji: str = ""
    aliases: tuple[str, ...] = ()
    cargo: str = ""  # that a drawing names for itself, as `data-cargo`


def all_sources(noto: Path) -> list[Source]:
    """Lists pictures by id. A drawing replaces the Noto picture of its id, and keeps its names."""
    found = {source.id: source for source in _noto(noto)}
    found |= {id: Source(id, svg, cargo="thing") for id, svg in blots()}
    for own in map(drawing, DRAWINGS.glob("*.svg")):
        found[own.id] = replace(found.get(own.id, own), svg=own.svg, cargo=own.cargo)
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
        if id in _TONE_OF:
            icon = icons["icons"][_toned(id)]
        size = f"{icon.get('width', icons['width'])} {icon.get('height', icons['height'])}"
        yield Source(
            id,
            _repaired(f'<svg viewBox="0 0 {size}">{icon["body"]}</svg>'),
            categories.get(id, ""),
            "".join(chr(int(code, 16)) for code in codes[id].split("-")),
            tuple(alias for alias, to in icons["aliases"].items() if to["parent"] == id),
        )


def _toned(id: str) -> str:
    """Noto's name for the picture in its skin tone, which stands before a beard."""
    person = id.removesuffix("-beard")
    return f"{person}-{_TONE_OF[id]}-skin-tone{id.removeprefix(person)}"


def _repaired(svg: str) -> bytes:
    """A few faces come out flat orange, because a gradient inherits a flip that it should not."""
    root = ElementTree.fromstring(svg)
    gradients = {f"#{e.get('id')}": e for e in root.iter("radialGradient")}
    for gradient in gradients.values():
        model = gradients.get(gradient.get("href", ""), gradient)
        if model.get("gradientTransform", "").startswith("matrix(1 0 0 -1"):
            gradient.attrib.setdefault("gradientTransform", "scale(1)")
    return ElementTree.tostring(root, encoding="unicode").encode()
