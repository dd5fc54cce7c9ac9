"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli.usage import value_of
from lokogen.deck.format.values import language_code
from lokogen.files.shipped import shipped_decks
from lokogen.languages.language import language_codes


def examples(*each: tuple[str, str]) -> str:
    width = max(len(command) for command, _ in each)
    # `\b` keeps the lines from being joined into a paragraph.
    return "\b\nExamples:\n" + "\n".join(f"  {command:{width}}  {what}" for command, what in each)


def complete_deck(incomplete: str) -> list[str]:
    folder, slash, _ = incomplete.rpartition("/")
    own = (
        f"{folder}{slash}{path.name}{'/' if path.is_dir() else ''}"
        for path in sorted(Path(folder + slash).glob("[!.]*"))
        if path.is_dir() or path.suffix.lower() in (".yaml", ".yml")
    )
    return [name for name in (*own, *shipped_decks()) if name.startswith(incomplete)]


DECK_HELP = "A deck file, or the name of a shipped deck."
DeckName = Annotated[
    str, typer.Argument(metavar="DECK", help=DECK_HELP, autocompletion=complete_deck)
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, on failure too.")]
Strict = Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")]
LanguageFlag = Annotated[
    str | None,
    typer.Option("--language", "-l", metavar="CODE", help=f"One of {', '.join(language_codes())}."),
]
Edition = Annotated[
    str | None,
    typer.Option(
        "--language", "-l", metavar="CODE", help="A shipped deck's edition in this language."
    ),
]
WhichPrinting = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="N", help="With --only: which printing to match, or 0 for the deck as it is."
    ),
]
Only = Annotated[
    list[str] | None,
    typer.Option(metavar="TILES", help="Only these tiles or trains: red:3, blue, bonus."),
]


def language_flag(text: str | None) -> str | None:
    with value_of("--language"):
        return None if text is None else language_code(text)
