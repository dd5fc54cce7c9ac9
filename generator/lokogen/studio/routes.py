"""The page's requests, each handed to the workbench."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from lokogen.deck import limits
from lokogen.disk.shipped import shipped_folder
from lokogen.photos.refusals import too_many_bytes
from lokogen.problems import DeckError
from lokogen.studio.deck_file import Conflict
from lokogen.studio.guard import Guard
from lokogen.studio.previews import thumbnail
from lokogen.studio.state import choices
from lokogen.studio.workbench import Workbench

_PAGE = Path(__file__).with_name("page")
# Spelt out, because the system's own table is often wrong on Windows.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".ttf": "font/ttf",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}


class Call(NamedTuple):
    name: str  # the last part of the path
    query: dict[str, str]
    body: bytes


def studio_app(bench: Workbench, token: str, port: int) -> ASGIApp:
    # One thread does all the work, so requests cannot interleave their reading and saving.
    worker = ThreadPoolExecutor(1)
    files = (*_PAGE.iterdir(), *shipped_folder("fonts").iterdir())
    assets = {path.name: path for path in files if path.suffix in _TYPES}

    def route(path: str, handle: Callable[[Call], Any], most_bytes: int = 0) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                body = await _body(request, most_bytes)
                call = Call(request.path_params.get("name", ""), dict(request.query_params), body)
                answer = await asyncio.get_running_loop().run_in_executor(worker, handle, call)
            except Conflict:
                return _json({"conflict": True}, 409)
            except DeckError as error:
                return _json({"problems": [problem.as_json() for problem in error.problems]}, 422)
            except (LookupError, TypeError, ValueError, RecursionError, ClientDisconnect):
                return _json({"problems": []}, 400 if most_bytes else 404)
            return answer if isinstance(answer, Response) else _json(answer)

        return Route(path, endpoint, methods=["POST" if most_bytes else "GET"])

    def asset(call: Call) -> Response:
        path = assets[call.name or "index.html"]
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    def change(call: Call) -> object:
        asked = json.loads(call.body)
        bench.change(dict(asked["change"]), asked["revision"], asked.get("gesture"))
        return bench.state()

    def start(call: Call) -> object:
        asked = dict(json.loads(call.body))
        bench.start(
            asked.get("name"),
            "pl" if asked.get("language") == "pl" else "en",
            bool(asked.get("own")),
        )
        return bench.state()

    def download(call: Call) -> Response:
        saved_as = {"Content-Disposition": f'attachment; filename="{call.name}"'}
        return Response(bench.documents[call.name], media_type="application/pdf", headers=saved_as)

    routes = [
        route("/state", lambda call: bench.state(int(call.query.get("since", -1)))),
        route("/choices", lambda _: choices()),
        route("/gallery", lambda _: bench.gallery()),
        route("/pictures", lambda call: bench.pictures(call.query.get("word", ""))),
        route("/view/{name}", lambda call: bench.view(call.name)),
        route("/image/{name}", lambda call: _image(bench.previews.image(call.name), _FOR_GOOD)),
        route("/thumbnail/{name}", lambda call: _image(thumbnail(call.name), _FOR_GOOD)),
        route("/photo/{name}", lambda call: _image(bench.photo(call.name), {})),
        route("/output/{name}", download),
        route("/start", start, limits.DECK_BYTES),
        route("/change", change, limits.DECK_BYTES),
        route("/build", lambda _: bench.build(), limits.DECK_BYTES),
        route(
            "/upload",
            lambda call: bench.upload(call.body, call.query["name"]),
            limits.PICTURE_BYTES,
        ),
        route("/{name}", asset),
        route("/", asset),
    ]
    return Guard(Starlette(routes=[Mount(f"/{token}", routes=routes)]), token, port)


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    size = int(request.headers.get("content-length", 0))
    if size <= most:
        async for chunk in request.stream():
            body += chunk
            if (size := len(body)) > most:
                break
    if size > most:
        raise DeckError(too_many_bytes(size, most).problem(request.query_params.get("name", "it")))
    return bytes(body)


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def _image(data: bytes, headers: dict[str, str]) -> Response:
    return Response(data, media_type="image/jpeg", headers=headers)
