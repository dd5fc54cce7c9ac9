"""From a request to a call on a worker thread, and from its result or its failure to an answer."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any, NamedTuple

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from lokogen.languages.language import Language, language_named
from lokogen.languages.problems import DeckError, Problem
from lokogen.pictures.photos.refusals import too_many_bytes
from lokogen.studio.bad_request import BadRequest
from lokogen.studio.problem_notes import problem_note

_LOG = logging.getLogger(__name__)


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


def route(
    worker: Executor | None, path: str, handle: Callable[[Call], Any], most_bytes: int = 0
) -> Route:
    """The route is a GET, or with `most_bytes` a POST."""

    async def endpoint(request: Request) -> Response:
        name, query = request.path_params.get("name", ""), dict(request.query_params)
        language = Language(language_named(request.headers.get("page-language", "")) or "en")
        try:
            call = Call(name, query, await _body(request, most_bytes), language)
            answer = await asyncio.get_running_loop().run_in_executor(worker, handle, call)
        except DeckError as error:
            return _problems(error.problems, language, 422)
        except (BadRequest, ClientDisconnect):
            return _problems((), language, 400 if most_bytes else 404)
        except Exception as error:
            _LOG.exception("lokogen went wrong on %s", path)
            return _problems([Problem.of("studio-bug", error=repr(error))], language, 500)
        return answer if isinstance(answer, Response) else _json(answer)

    return Route(path, endpoint, methods=["POST" if most_bytes else "GET"])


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
    return _json({"problems": [problem_note(each, language) for each in problems]}, status)


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")
