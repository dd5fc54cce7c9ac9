"""`lokogen play`"""

import threading
import time
import webbrowser
from contextlib import closing, suppress
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.checked_deck import fulfilled
from lokogen.cli.terminal import Terminal
from lokogen.graphics.qr_code import qr_code
from lokogen.outputs.filing.locating import deck_path
from lokogen.outputs.order import Order
from lokogen.outputs.saved_printer import printer_file

EXAMPLES = options.examples(
    ("lokogen play my.yaml", "on this computer"),
    ("lokogen play my.yaml --share", "on the tablets on your Wi-Fi too"),
)
_HALVES = " ▄▀█"  # by whether the upper square is dark, and the lower


def play(
    deck: options.DeckName,
    share: Annotated[
        bool, typer.Option("--share", help="Also serve it to the local network, until Ctrl-C.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open it here.")] = False,
    language: options.Edition = None,
) -> None:
    """Play a deck on the screen, in your browser."""
    terminal, code = Terminal(), options.language_flag(language)
    batch, _ = fulfilled(Order(deck_path(deck), ["play"], printer_file(), language=code), terminal)
    ((path, page),) = batch.files.items()
    terminal.say("wrote", path=path)
    # Some browsers keep their caller waiting, which must not hold up the sharing.
    opening = threading.Thread(target=webbrowser.open, args=[path.resolve().as_uri()], daemon=share)
    if not no_browser:
        opening.start()
    if share:
        _share(page, terminal)


def _share(page: bytes, terminal: Terminal) -> None:
    from rich.console import Console

    from lokogen.outputs.play.sharing import Share

    with terminal.reported(), closing(Share(page)) as share, suppress(KeyboardInterrupt):
        rows, console = qr_code(share.address), Console(highlight=False)
        for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=True):
            line = "".join(_HALVES[2 * a + b] for a, b in zip(upper, lower, strict=True))
            console.print(line, style="#000000 on #ffffff", soft_wrap=True)
        terminal.say("play.shared", address=share.address)
        terminal.say("play.firewall")
        terminal.say("play.until")
        print(end="", flush=True)
        while True:
            time.sleep(3600)
    terminal.say("stopped")
