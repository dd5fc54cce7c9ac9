"""`lokogen studio`"""

from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.streams import output_failure
from lokogen.cli.terminal import Terminal

EXAMPLES = options.examples(
    ("lokogen studio", "start a game, or open one in this folder"),
    ("lokogen studio my.yaml", "open a deck, or start one with that name"),
    ("lokogen studio games", "keep your decks in that folder"),
)


def studio(
    deck: Annotated[
        str | None,
        typer.Argument(
            metavar="[DECK]",
            help="A deck file, a folder of decks, or a shipped deck to copy.",
            autocompletion=options.complete_deck,
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free one.")
    ] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Design a deck by clicking, in your browser."""
    from lokogen.studio.launching import run_studio

    terminal = Terminal()

    def announce(address: str) -> None:
        terminal.say("studio.address", address=address)
        if no_browser and output_failure():  # nobody could ever find it
            raise typer.Exit(1)
        terminal.say("studio.saving")

    with terminal.reported():
        served = run_studio(deck, port, terminal.language, announce, open_browser=not no_browser)
    if served:
        terminal.say("stopped")
