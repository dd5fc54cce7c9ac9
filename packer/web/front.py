"""The site's front page, which is the studio's own with a policy added, and its manifest."""

import io
import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from PIL import Image, ImageOps

from lokogen.languages.language import Language, language_codes
from lokogen.outputs.play.assembling import script_sources

PAGE = Path(__file__).with_name("page")
_ICONS = (192, 512)


def policy() -> str:
    """A game's frame is held to this too, so its script and its style are allowed."""
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {' '.join(script_sources())};"
        " style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; font-src 'self' data:;"
        " connect-src 'self' blob:; worker-src 'self' blob:; frame-src blob:; manifest-src 'self';"
        " base-uri 'none'; form-action 'none'"
    )


def front_files(release: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    page = re.sub(r'href="(\w+\.css)"', rf'href="{release}/\1"', files["index.html"].decode())
    modules = sorted(_imported("main.js", files, set()))
    head = [
        f'<link rel="stylesheet" href="{release}/site.css">',
        '<link rel="manifest" href="manifest.json">',
        *(f'<link rel="modulepreload" href="{release}/{name}">' for name in modules),
        f'<script defer src="{release}/start.js"></script>',
    ]
    sentences = {code: escape(Language(code).say("site.too_old")) for code in language_codes()}
    body = [f'<p class="too-old" lang="{k}" hidden>{text}</p>' for k, text in sentences.items()]
    body += [f'<noscript><p class="too-old">{sentences["en"]}</p></noscript>']
    for old, new in {
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{policy()}">\n  <title>',
        '"thumbnail/locomotive"': f'"icon-{_ICONS[0]}.png"',
        '<script type="module" src="main.js"></script>': "\n  ".join(head),
        "<body>": "\n".join(("<body>", *body)),
    }.items():
        if page.count(old) != 1:
            raise SystemExit(f"The studio's index.html should have {old} once")
        page = page.replace(old, new)
    icons = {f"icon-{side}.png": _icon(files["ready/start/engine"], side) for side in _ICONS}
    return {"index.html": page.encode(), "manifest.json": _manifest(), **icons}


def _imported(name: str, files: Mapping[str, bytes], seen: set[str]) -> set[str]:
    seen.add(name)
    for other in set(re.findall(r'from ?"\./([\w.]+)"', files[name].decode())) - seen:
        _imported(other, files, seen)
    return seen


def _manifest() -> bytes:
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in _ICONS]
    told = {"name": "lokogen", "start_url": ".", "display": "standalone", "icons": icons}
    return json.dumps({**told, "theme_color": "#26356b", "background_color": "#e3f1fc"}).encode()


def _icon(engine: bytes, side: int) -> bytes:
    ImageOps.fit(Image.open(io.BytesIO(engine)), (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
