"""The files of `page/` and a deck, put together as one document."""

import json
import re
from base64 import b64encode
from hashlib import blake2b, sha256
from html import escape
from pathlib import Path
from string import Template

from lokogen.art.tiles import TileArt
from lokogen.disk.authorship import signed_page
from lokogen.exports.play.facts import facts_of
from lokogen.exports.play.illustrations import illustrations
from lokogen.exports.play.lettering import font_faces

_PAGE = Path(__file__).with_name("page")
_IMPORT = re.compile(r'^import [^;]* from "\./([\w.]+)";\n', re.MULTILINE)


def play_page(art: TileArt) -> bytes:
    """The same deck always gives the same bytes."""
    facts = facts_of(art)
    told = json.dumps(facts, ensure_ascii=False)
    images = illustrations(art)
    # Files on one disk may share one storage, so a saved game is filed under its deck's digest.
    digest = blake2b(json.dumps([facts, images]).encode(), digest_size=10).hexdigest()
    data = json.dumps({"id": digest, **facts, "images": images}, separators=(",", ":"))
    style = font_faces(told) + _read("play.css")
    script = '"use strict";\n' + "".join(_modules("main.js", set()))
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
    return signed_page(page.encode(errors="replace"))


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _modules(name: str, seen: set[str]) -> list[str]:
    """A module after all that it imports. They share one scope, so their names must differ."""
    if name in seen:
        return []
    seen.add(name)
    source = _read(name)
    before = [text for needed in _IMPORT.findall(source) for text in _modules(needed, seen)]
    return [*before, re.sub(r"(?m)^export ", "", _IMPORT.sub("", source))]


def _allowing(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
