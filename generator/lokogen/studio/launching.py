"""Starting and stopping the studio's server."""

import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from pathlib import Path

import uvicorn

from lokogen.files.interruptions import ending_between_saves
from lokogen.languages.language import Language
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.saved_printer import printer_file
from lokogen.studio.serving import studio_app
from lokogen.studio.shelf import Shelf
from lokogen.studio.single_instance import sole_studio


def run_studio(
    subject: str | Path | None,
    port: int,
    spoken: Language,
    announce: Callable[[str], None],
    *,
    open_browser: bool,
) -> bool:
    """Serves a deck or a folder on loopback, until Quit or Ctrl-C.

    Gives False at once if that folder is served already. Raises `DeckError` if it cannot start.
    """
    folder, printer = _folder_named(subject), printer_file()
    with _listening(port) as listener, suppress(KeyboardInterrupt):
        # Without this, an answer's body may wait 40 ms for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, token = listener.getsockname()[1], secrets.token_hex(16)
        own = f"http://127.0.0.1:{port}/{token}/"
        if folder or subject is None:
            shelf = Shelf(folder or Path(), printer)
        else:
            shelf = Shelf.for_deck(str(subject), printer)
        contest = sole_studio(folder, printer.parent, own) if folder else nullcontext(own)
        with contest as address, closing(shelf):
            announce(address)
            if address != own:
                if open_browser:
                    webbrowser.open(address)
                return False
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            _serve(shelf, listener, token, spoken)
    return True


def _folder_named(subject: str | Path | None) -> Path | None:
    """A deck of that name wins, even a shipped one: the folder is then `./farm`."""
    if isinstance(subject, str):
        return path if (path := deck_path(subject)).is_dir() else None
    return subject


def _serve(shelf: Shelf, listener: socket.socket, token: str, spoken: Language) -> None:
    def stop() -> None:
        server.should_exit = True

    app = studio_app(shelf, token, listener.getsockname()[1], spoken, stop)
    # uvicorn's own logging needs a terminal, which a program that was double-clicked lacks.
    config = uvicorn.Config(
        app, log_config=None, log_level="error", lifespan="off", ws="none", proxy_headers=False,
        timeout_graceful_shutdown=3,
    )  # fmt: skip
    server = uvicorn.Server(config)
    with ending_between_saves():
        server.run([listener])


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise DeckError(Problem.of("port-taken", port=port)) from error
