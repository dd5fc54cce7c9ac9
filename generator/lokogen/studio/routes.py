"""The page's requests, each handed to the workbench."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from lokogen.deck import limits
from lokogen.disk.shipped import shipped_folder
from lokogen.languages.language import Language, language_codes, language_named
from lokogen.photos.refusals import too_many_bytes
from lokogen.problems import DeckError, Problem
from lokogen.studio.bad_request import BadRequest, asked_for
from lokogen.studio.deck_file import Conflict
from lokogen.studio.guard import Guard
from lokogen.studio.previews import thumbnail
from lokogen.studio.state import choices
from lokogen.studio.workbench import Workbench

_LOG = logging.getLogger(__name__)
_PAGE = Path(__file__).with_name("page")
# Spelt out, because the system's own table is often wrong on Windows.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".ttf": "font/ttf",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}


class Call(NamedTuple):
    name: str  # the last part of the path
    query: dict[str, str]
    body: bytes
    language: Language  # the page's

    def json(self) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            if isinstance(asked := json.loads(self.body), dict):
                return asked
        raise BadRequest("the body is no JSON object")


def studio_app(bench: Workbench, token: str, port: int, spoken: Language) -> ASGIApp:
    # One thread does all the work, so requests cannot interleave their reading and saving.
    worker = ThreadPoolExecutor(1)
    files = (*_PAGE.iterdir(), *shipped_folder("fonts").iterdir())
    assets = {path.name: path for path in files if path.suffix in _TYPES}

    def route(path: str, handle: Callable[[Call], Any], most_bytes: int = 0) -> Route:
        async def endpoint(request: Request) -> Response:
            name, query = request.path_params.get("name", ""), dict(request.query_params)
            language = Language(language_named(request.headers.get("page-language", "")) or "en")
            try:
                call = Call(name, query, await _body(request, most_bytes), language)
                answer = await asyncio.get_running_loop().run_in_executor(worker, handle, call)
            except Conflict:
                return _json({"conflict": True}, 409)
            except DeckError as error:
                return _problems(error.problems, language, 422)
            except (BadRequest, ClientDisconnect):
                return _problems((), language, 400 if most_bytes else 404)
            except Exception as error:
                _LOG.exception("lokogen went wrong on %s", path)
                return _problems([Problem.of("studio-bug", error=repr(error))], language, 500)
            return answer if isinstance(answer, Response) else _json(answer)

        return Route(path, endpoint, methods=["POST" if most_bytes else "GET"])

    def asset(call: Call) -> Response:
        path = asked_for(call.name or "index.html", assets)
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    def change(call: Call) -> object:
        match asked := call.json():
            case {"change": dict(wanted), "revision": str(revision)}:
                bench.change(wanted, revision, asked.get("gesture"))
                return bench.state(call.language)
        raise BadRequest("a change needs a revision")

    def start(call: Call) -> object:
        asked = call.json()
        bench.start(asked.get("name"), call.language.code, bool(asked.get("own")))
        return bench.state(call.language)

    def words(call: Call) -> object:
        languages = {code: Language(code) for code in language_codes()}
        return asked_for(call.name, languages).find("studio")

    def download(call: Call) -> Response:
        saved_as = {"Content-Disposition": f'attachment; filename="{call.name}"'}
        return Response(
            asked_for(call.name, bench.documents), media_type="application/pdf", headers=saved_as
        )

    routes = [
        route("/state", lambda call: bench.state(call.language, call.query.get("since"))),
        route("/choices", lambda _: choices(spoken)),
        route("/words/{name}", words),
        route("/gallery", lambda call: bench.gallery(call.language)),
        route("/pictures", lambda call: bench.pictures(call.query.get("word", ""))),
        route("/view/{name}", lambda call: bench.view(call.name)),
        route("/image/{name}", lambda call: _image(bench.previews.image(call.name), _FOR_GOOD)),
        route("/thumbnail/{name}", lambda call: _image(thumbnail(call.name), _FOR_GOOD)),
        route("/photo/{name}", lambda call: _image(bench.photo(call.name), {})),
        route("/output/{name}", download),
        route("/start", start, limits.DECK_BYTES),
        route("/change", change, limits.DECK_BYTES),
        route("/build", lambda call: bench.build(call.language), limits.DECK_BYTES),
        route(
            "/upload",
            lambda call: bench.upload(call.body, asked_for("name", call.query)),
            limits.PICTURE_BYTES,
        ),
        route("/{name}", asset),
        route("/", asset),
    ]
    app = Starlette(routes=[Mount(f"/{token}", routes=routes)])
    return Guard(app, token, port, spoken.say("commands.studio.wrong_address"))


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    size = int(request.headers.get("content-length", 0))
    if size <= most:
        async for chunk in request.stream():
            body += chunk
            if (size := len(body)) > most:
                break
    if size > most:
        (problem,) = too_many_bytes(size, most).problems
        raise DeckError(problem.moved(None, name=request.query_params.get("name", "?")))
    return bytes(body)


def _problems(problems: Iterable[Problem], language: Language, status: int) -> Response:
    return _json({"problems": [each.translated(language).as_json() for each in problems]}, status)


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def _image(data: bytes, headers: dict[str, str]) -> Response:
    return Response(data, media_type="image/jpeg", headers=headers)
