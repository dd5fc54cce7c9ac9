"""A shipped theme as a folder of the user's own, with guides to draw by."""

import re
from pathlib import Path

from lokogen.deck.themes import THEME_FILE, themes_folder
from lokogen.graphics.box import Box
from lokogen.languages.language import Language
from lokogen.tiles import measures

_STARTERS = {
    "locomotive": "locomotive.svg",
    "wagon": "wagon.svg",
    "bonus_ground": "bonus-ground.svg",
}
_NUMBER = Box(6, 54.4, 24, 24)
_CAPTION = Box(31, 61, 58, 16)
_OF_A_WAGON = {"load": measures.LOAD, "number": _NUMBER, "caption": _CAPTION}
_OF_AN_ENGINE = {"symbol": measures.SYMBOL_CORNER, "driver": measures.CAB_WINDOW}
# What lokogen puts on each part, by the name of the part's file.
ZONES = {
    "scenery": _OF_A_WAGON,
    "wagon": _OF_A_WAGON,
    "locomotive": _OF_AN_ENGINE,
    "trimmings": {"driver": measures.CAB_WINDOW},
    "bonus-ground": {"load": measures.bonus_window(False)},
}


def theme_files(base: str, folder: Path, words: Language) -> dict[Path, bytes]:
    """A part that the theme lacks gets a starter, which is switched off until it is wanted."""
    source = themes_folder() / base
    lines = [f"# {words.say('starter.theme.top')}", f"from: {base}"]
    lines += re.findall(r"(?m)^[a-z].*", (source / THEME_FILE).read_text(encoding="utf-8"))
    drawings = {path.name: path for path in source.glob("*.svg")}
    lacking = {key: name for key, name in _STARTERS.items() if name not in drawings}
    if lacking:
        lines += ["", f"# {words.say('starter.theme.more')}"]
        lines += [f"# {key}: {name}" for key, name in lacking.items()]
    drawings |= {name: themes_folder() / "starter" / name for name in lacking.values()}
    texts = {name: _with_guides(path, words) for name, path in sorted(drawings.items())}
    texts[THEME_FILE] = "\n".join(lines) + "\n"
    return {folder / name: text.encode() for name, text in texts.items()}


def _with_guides(path: Path, words: Language) -> str:
    svg = path.read_text(encoding="utf-8")
    if path.stem not in ZONES:
        return svg
    start, end, rest = svg.rpartition("</svg>")
    return start + guides(ZONES[path.stem], words) + end + rest


def guides(zones: dict[str, Box], words: Language) -> str:
    """Gives a locked layer that shows where lokogen draws, and that is never printed."""
    lines = [
        '  <g id="guides" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        ' xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"'
        ' inkscape:groupmode="layer" inkscape:label="guides" sodipodi:insensitive="true"'
        ' fill="none" stroke="#0077cc" stroke-width="0.3" font-size="3" font-family="sans-serif">',
        f'    <path d="M0 {measures.RAIL_TOP:g} H100"/>',
        f'    <path d="M0 {measures.COUPLING_HEIGHT:g} h9 m82 0 h9"/>',
    ]
    for name, box in {"panel": measures.PANEL, **zones}.items():
        sides = f'x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" height="{box.height:g}"'
        y = box.bottom + 3.4 if name == "panel" else box.y + 3.6
        lines += [
            f'    <rect {sides} rx="2" stroke-dasharray="1 1"/>',
            f'    <text x="{box.x + 1.5:g}" y="{y:g}" fill="#0077cc" stroke="none">'
            f"{words.say(f'starter.theme.zones.{name}')}</text>",
        ]
    return "\n".join([*lines, "  </g>", ""])
