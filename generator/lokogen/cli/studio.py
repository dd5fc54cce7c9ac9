"""`lokogen studio`"""

from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import reported, say

EXAMPLES = options.examples(
    ("lokogen studio", "start from the gallery"),
    ("lokogen studio my.yaml", "open a deck, or start one with that name"),
)


def studio(
    deck: Annotated[
        str | None,
        typer.Argument(
            metavar="[DECK]",
            help="A deck file, or a shipped deck to copy.",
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

    def announce(address: str) -> None:
        say(f"The studio is at {address}")
        say("Every change is saved to the deck file at once. Ctrl-C stops the studio.")

    with reported():
        run_studio(deck, port, announce, open_browser=not no_browser)
    say("Stopped.")
