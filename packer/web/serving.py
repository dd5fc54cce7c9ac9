"""A packed site on the loopback, served as GitHub Pages serves it: under a path, and gzipped."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

_HOME = "/lokogen/"
_COMPRESSED = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".ttf": "font/ttf",
}


class Site(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}{_HOME}"
        self.sent: list[tuple[str, int]] = []  # each path, with its bytes
        self.is_reachable = True


class _Handler(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix(_HOME) or "index.html"
        file = (self.server.folder / name).resolve()
        if not self.server.is_reachable:
            return
        if not (file.is_file() and file.is_relative_to(self.server.folder.resolve())):
            self.send_error(404)
            return
        data = as_sent(file)
        self.server.sent.append((name, len(data)))
        self.send_response(200)
        self.send_header("Content-Type", _COMPRESSED.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")  # so that nothing passes for being offline
        if file.suffix in _COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_: Any) -> None:
        pass


@cache
def as_sent(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6) if file.suffix in _COMPRESSED else file.read_bytes()


@contextmanager
def served(folder: Path) -> Iterator[Site]:
    with Site(folder) as site:
        threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
