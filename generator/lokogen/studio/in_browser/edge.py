"""Where the site's JavaScript hands Python its requests, and all that differs in a browser."""

import hashlib
import json
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.types import Message

from lokogen.deck import limits
from lokogen.files.machine import Machine, run_on
from lokogen.languages.language import ENGLISH
from lokogen.pictures.photos import hush_pillow
from lokogen.pictures.svg import confined
from lokogen.studio.bad_request import asked_for
from lokogen.studio.endpoints import route
from lokogen.studio.in_browser import copies, links, removal
from lokogen.studio.routes import deck_routes
from lokogen.studio.shelf import Shelf

_MOST_PIXELS, _MOST_SCALED = 26_000_000, 65_000_000


class Edge:
    """`watch` starts and stops the page's clock for a job, and `hung` are those that it stopped."""

    def __init__(
        self,
        store: str,
        hung: Collection[str],
        watch: Callable[[str, float], None],
        draw: Callable[[str, int, str, list[str]], Any],
    ) -> None:
        self._hung, self._watch, self._draw = hung, watch, draw
        hush_pillow()
        run_on(Machine(self._confined, ("HEIC", "AVIF"), _MOST_PIXELS, _MOST_SCALED))
        folder, work = Path(store), partial(route, None)
        shelf, small = Shelf(folder, folder / copies.PRINTER, pool=None), limits.DECK_BYTES
        self.has_drawings = any(folder.rglob("*.[sS][vV][gG]*"))
        own = [
            work(
                "/link",
                lambda c: links.link_to(
                    shelf.bench(c.query.get("deck")), asked_for("start", c.query)
                ),
            ),
            work("/link/play", lambda call: links.game_in(call.json()), small),
            work("/link/open", lambda call: links.receive(call, shelf), small),
            work("/remove", lambda call: removal.remove(shelf, call.json().get("name")), small),
            work("/copy", lambda _: Response(copies.packed(folder), media_type="application/zip")),
            work("/upload/copy-zip", lambda c: copies.restore(c.body, folder), limits.PARCEL_BYTES),
        ]
        self._app = Starlette(routes=[*deck_routes(shelf, ENGLISH, work, work), *own])

    async def answer(self, url: str, language: str, sent: Any) -> tuple[int, str, bool, bytes]:
        """Gives the status, the type, whether the answer holds for good, and its bytes.

        `sent` is the text or the JavaScript bytes of a POST, and None for a GET.
        """
        body = sent.encode() if isinstance(sent, str) else b"" if sent is None else sent.to_bytes()
        path, _, query = url.partition("?")
        scope = {
            "type": "http",
            "method": "GET" if sent is None else "POST",
            "path": f"/{unquote(path)}",
            "query_string": query.encode(),
            "headers": [(b"page-language", language.encode())],
        }
        messages: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, send)
        headers = dict(messages[0]["headers"])
        kind, keeping = (headers.get(key, b"") for key in (b"content-type", b"cache-control"))
        return messages[0]["status"], kind.decode(), b"immutable" in keeping, messages[1]["body"]

    def _confined(self, job: str, seconds: float, arguments: dict[str, Any]) -> bytes:
        """The page ends this Python if a job takes too long, and the next one refuses that job."""
        svg = arguments.get("svg") or arguments["svg_string"]
        digest = hashlib.sha256(json.dumps([job, svg]).encode()).hexdigest()
        if digest in self._hung:
            raise confined.TooCostly
        self._watch(digest, seconds)
        try:
            if job != "draw":
                return confined.plain_css(svg)
            folders = arguments["font_dirs"] or ()
            fonts = [str(file) for each in folders for file in sorted(Path(each).glob("*.ttf"))]
            png = self._draw(svg, arguments["width"], arguments["font_family"], fonts)
            return bytes(png.to_bytes())
        except (MemoryError, RecursionError) as error:
            raise confined.TooCostly from error
        except Exception as error:  # resvg's are JavaScript's
            raise confined.Failed from error
        finally:
            self._watch("", 0)
