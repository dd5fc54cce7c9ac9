"""The studio on a computer: the decks' routes on threads, the page's files, sharing and Quit."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.types import ASGIApp

from lokogen.deck import limits
from lokogen.files.shipped import shipped_folder
from lokogen.graphics.qr_code import qr_code
from lokogen.languages.language import Language
from lokogen.outputs.play.assembling import play_page
from lokogen.outputs.play.sharing import Share
from lokogen.studio.bad_request import asked_for
from lokogen.studio.endpoints import Call, route
from lokogen.studio.guard import Guard
from lokogen.studio.routes import deck_routes
from lokogen.studio.shelf import Shelf
from lokogen.studio.state import Json

# Spelt out, because the system's own table is often wrong on Windows.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".ttf": "font/ttf",
}


def page_files() -> dict[str, Path]:
    folders = Path(__file__).with_name("page"), Path(__file__).with_name("vendor")
    files = (path for folder in (*folders, shipped_folder("fonts")) for path in folder.iterdir())
    return {path.name: path for path in files if path.suffix in _TYPES}


def studio_app(
    shelf: Shelf, token: str, port: int, spoken: Language, stop: Callable[[], None]
) -> ASGIApp:
    # One thread does all the work on decks, so requests cannot interleave their reading and saving.
    # What needs no deck is done aside, where a large photo holds up no typing.
    work, aside = (partial(route, ThreadPoolExecutor(threads)) for threads in (1, 3))
    assets, shares = page_files(), dict[str, Share]()

    def asset(call: Call) -> Response:
        path = asked_for(call.name or "index.html", assets)
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    def share(call: Call) -> Json | None:
        """Each dialog has a share of its own. This ends it, and starts one if a deck is named."""
        id = asked_for("id", call.query)
        if id in shares:
            shares.pop(id).close()
        if "deck" not in call.query:
            return None
        bench = shelf.bench(call.query["deck"])
        shares[id] = Share(play_page(bench.checked().passed().art, inputs=bench.inputs))
        return {"address": shares[id].address, "code": qr_code(shares[id].address)}

    routes = [
        *deck_routes(shelf, spoken, work, aside),
        work("/share", share, limits.DECK_BYTES),
        aside("/quit", lambda _: stop(), limits.DECK_BYTES),
        aside("/{name}", asset),
        aside("/", asset),
    ]
    app = Starlette(routes=[Mount(f"/{token}", routes=routes)])
    return Guard(app, token, port, spoken.say("commands.studio.wrong_address"))
