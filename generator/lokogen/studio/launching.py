"""Starting and stopping the studio's server."""

import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from lokogen.languages.language import Language
from lokogen.problems import DeckError, Problem
from lokogen.saved_printer import printer_file
from lokogen.studio.routes import studio_app
from lokogen.studio.workbench import Workbench


def run_studio(
    deck: str | None,
    port: int,
    spoken: Language,
    announce: Callable[[str], None],
    *,
    open_browser: bool,
) -> None:
    """Serves on loopback until Ctrl-C. Raises `DeckError` if it cannot start."""
    with _listening(port) as listener, suppress(KeyboardInterrupt):
        # Without this, an answer's body may wait 40 ms for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, token = listener.getsockname()[1], secrets.token_hex(16)
        app = studio_app(Workbench(deck, Path(), printer_file()), token, port, spoken)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False,
            timeout_graceful_shutdown=3,
        )  # fmt: skip
        address = f"http://127.0.0.1:{port}/{token}/"
        announce(address)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(config).run([listener])


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise DeckError(Problem.of("port-taken", port=port)) from error
