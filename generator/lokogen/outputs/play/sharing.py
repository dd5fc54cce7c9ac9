"""Serving one page to the tablets on the same network, and nothing else."""

import os
import secrets
import socket
import threading
from contextlib import suppress
from hmac import compare_digest
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address, ip_network
from socketserver import ThreadingTCPServer
from typing import Any

from lokogen.languages.problems import DeckError, Problem, cause_of

ADDRESS = "LOKOGEN_SHARE_ADDRESS"  # for a computer that is on several networks
_SHARED_SPACE = ip_network("100.64.0.0/10")  # not the internet's, and used by large Wi-Fi networks
_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Share(ThreadingTCPServer):
    """Serves from the moment that it is made, until `close`. Raises `DeckError` if it cannot."""

    daemon_threads = True
    request_queue_size = 64  # a class scans the code all at once

    def __init__(self, page: bytes) -> None:
        self.page: bytes | None = page
        self.path = f"/{secrets.token_hex(12)}"
        chosen = os.environ.get(ADDRESS, "")
        try:
            host = socket.gethostbyname(chosen) if chosen else _own_address()
            if not _is_local(host):  # so the tablets beside it would all be turned away
                raise DeckError(Problem.of("cannot-share", "public", address=host))
            super().__init__((chosen, 0), _Handler)
        except OSError as error:
            case = "chosen" if chosen else ""
            problem = Problem.of("cannot-share", case, cause=cause_of(error), address=chosen)
            raise DeckError(problem) from error
        self.address = f"http://{host}:{self.server_address[1]}{self.path}"
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()

    def verify_request(self, _: Any, client: Any) -> bool:
        """A computer with a public address must not serve the internet."""
        return _is_local(client[0])

    def close(self) -> None:
        self.page = None  # for a connection that was opened ahead of its request
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Share
    timeout = 30

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tablet that goes away is no fault
            super().handle()

    def do_GET(self) -> None:
        page = self.server.page
        if page is None or not compare_digest(self.path.encode(), self.server.path.encode()):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response_only(HTTPStatus.OK)
        for name, value in {**_HEADERS, "Content-Length": str(len(page))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(page)

    def log_message(self, *_: Any) -> None:
        """Nothing is logged, since the address is a secret."""


def _is_local(host: str) -> bool:
    address = ip_address(host)
    return address.is_private or address in _SHARED_SPACE


def _own_address() -> str:
    """Connecting a datagram socket sends nothing: it only asks the system for the way out."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for examples
        return str(probe.getsockname()[0])
