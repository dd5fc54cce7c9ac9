"""Keeping out everyone but the person who was given the address."""

from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'; object-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """The token is the first part of every path, so each link on the page carries it.

    A web page elsewhere can make a browser call this port. `Host` gives away one that has pointed
    its own name at loopback, and `Origin` gives away the rest.
    """

    def __init__(self, app: ASGIApp, token: str, port: int, refusal: str) -> None:
        self._refusal = refusal
        self._app = app
        self._token = token.encode()
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse(self._refusal, 403)
        await (self._app if self._admits(scope) else refusal)(scope, receive, send_guarded)

    def _admits(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        token = scope["path"].removeprefix("/").partition("/")[0]
        return (
            host in self._hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and compare_digest(token.encode(errors="replace"), self._token)
        )
