"""The files of `page/` and a deck, put together as one document."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import blake2b, sha256
from html import escape
from itertools import permutations
from pathlib import Path
from string import Template

from lokogen.files.inputs import Inputs
from lokogen.games.listing import GAMES
from lokogen.languages.gaps import Phrase
from lokogen.outputs.output import Made, Output
from lokogen.outputs.play.deck_facts import facts_of
from lokogen.outputs.play.illustrations import illustrations
from lokogen.outputs.play.lettering import font_faces
from lokogen.tiles.art import TileArt

_PAGE = Path(__file__).with_name("page")
_STYLES = ("base", "start", "table", "finale", "screens", "motion")
_IMPORT = re.compile(r'^import [^;]* from "\./([\w.]+)";\n', re.MULTILINE)


def play_page(art: TileArt, gallery: str = "", inputs: Inputs | None = None) -> bytes:
    """The same deck gives the same bytes. `gallery` is an address to lead back to."""
    facts = facts_of(art)
    told = json.dumps(facts, ensure_ascii=False)
    images = illustrations(art, (animal["id"] for animal in facts["animals"]), inputs)
    # Files on one disk may share one storage, so a saved game is filed under its deck's digest.
    digest = blake2b(json.dumps([facts, images]).encode(), digest_size=10).hexdigest()
    data = json.dumps(
        {"id": digest, "gallery": gallery, **facts, "images": images}, separators=(",", ":")
    )
    style = font_faces(told) + "".join(_read(f"{name}.css") for name in _STYLES)
    script = _script(facts["games"])
    policy = (
        "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; font-src data:;"
        f" style-src {_allowing(style)}; script-src {_allowing(script)}"
    )
    page = Template(_read("play.html")).substitute(
        language=escape(art.deck.language),
        title=escape(art.deck.title),
        needs_browser=escape(facts["words"]["needs_browser"]),
        policy=policy,
        style=style,
        deck=data.replace("<", "\\u003c"),  # or a caption could close the element that holds it
        script=script,
    )
    return page.encode(errors="replace")


def script_sources() -> list[str]:
    """Lists what a policy must allow, for a frame to run the game of any deck."""
    lists = (each for count in range(len(GAMES)) for each in permutations(GAMES, count + 1))
    return [_allowing(_script(games)) for games in lists]


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _script(games: Iterable[str]) -> str:
    """Each game has a scope of its own, and gives the `game` that its script exports."""
    seen: set[Path] = set()
    scoped = (
        f'games["{name}"] = (() => {{\n{_modules(GAMES[name].script, set())}return game;\n}})();\n'
        for name in games
    )
    first, main = (_modules(_PAGE / name, seen) for name in ("deck.js", "main.js"))
    return "".join(('"use strict";\n', first, *scoped, main))


def _modules(path: Path, seen: set[Path]) -> str:
    """A module after all that it imports. They share one scope, so their names must differ."""
    if path in seen:
        return ""
    seen.add(path)
    source = path.read_text(encoding="utf-8")
    before = "".join(_modules(path.with_name(name), seen) for name in _IMPORT.findall(source))
    return before + re.sub(r"(?m)^export ", "", _IMPORT.sub("", source))


def _allowing(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


PLAY = Output(
    "One HTML file that plays the game on a screen, with no internet.",
    lambda job: Made(
        {"play.html": play_page(job.illustrated.art, inputs=job.inputs)},
        [Phrase("commands.export.play")],
    ),
    print_keys=("ink",),
)
