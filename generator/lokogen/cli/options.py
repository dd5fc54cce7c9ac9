"""Arguments and flags that several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from lokogen.deck.printing import PAPERS, Backs, InkUse, PrintChoices
from lokogen.disk.shipped import shipped_decks


def examples(*each: tuple[str, str]) -> str:
    width = max(len(command) for command, _ in each)
    # `\b` keeps the lines from being joined into a paragraph.
    return "\b\nExamples:\n" + "\n".join(f"  {command:{width}}  {what}" for command, what in each)


def complete_deck(incomplete: str) -> list[str]:
    folder, slash, _ = incomplete.rpartition("/")
    own = (
        f"{folder}{slash}{path.name}{'/' * path.is_dir()}"
        for path in sorted(Path(folder + slash).glob("[!.]*"))
        if path.is_dir() or path.suffix.lower() in (".yaml", ".yml")
    )
    return [name for name in (*own, *shipped_decks()) if name.startswith(incomplete)]


def _among(words: Any) -> Callable[[], list[str]]:
    return lambda: [str(word) for word in words]


DECK_HELP = "A deck file, or the name of a shipped deck."
DeckName = Annotated[
    str, typer.Argument(metavar="DECK", help=DECK_HELP, autocompletion=complete_deck)
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, on failure too.")]
Strict = Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")]
LanguageFlag = Annotated[
    str | None, typer.Option("--language", "-l", metavar="CODE", help="en, pl, de, fr, es or uk.")
]
Only = Annotated[
    list[str] | None,
    typer.Option(metavar="TILES", help="Only these tiles or trains: red:3, blue, bonus."),
]
PaperFlag = Annotated[
    str | None,
    typer.Option(
        "--paper",
        metavar="NAME",
        help="a4, letter, a3, legal, a5 or WxH.",
        autocompletion=_among(PAPERS),
    ),
]
TileSize = Annotated[str | None, typer.Option(metavar="MM", help="A tile's side: 45, 4.5cm, 2in.")]
BacksFlag = Annotated[
    str | None,
    typer.Option(
        "--backs",
        metavar="HOW",
        help="duplex, duplex-short, separate, fold or none.",
        autocompletion=_among(Backs),
    ),
]
BackOffset = Annotated[
    str | None, typer.Option(metavar="X,Y", help="Move the backs right and down, in mm.")
]
Margin = Annotated[
    str | None, typer.Option(metavar="MM", help="The edge that the printer cannot reach.")
]
Bleed = Annotated[str | None, typer.Option(metavar="MM", help="Print this far beyond each cut.")]
Ink = Annotated[
    str | None,
    typer.Option(metavar="HOW", help="full, low or grey.", autocompletion=_among(InkUse)),
]


@contextmanager
def value_of(flag: str) -> Iterator[None]:
    """Makes a bad value wrong usage of that flag."""
    from lokogen.deckfile.values import BadValue

    try:
        yield
    except BadValue as bad:
        raise typer.BadParameter(f"{bad.message}. {bad.hint}", param_hint=flag) from None


def print_flags(**typed: str | None) -> PrintChoices:
    from lokogen.deckfile.print_values import print_choice

    flags: PrintChoices = {}
    for key, text in typed.items():
        if text is not None:
            with value_of(f"--{key.replace('_', '-')}"):
                flags.update(print_choice(key, text))
    return flags


def language_flag(text: str | None) -> str | None:
    from lokogen.deckfile.values import language_code

    with value_of("--language"):
        return None if text is None else language_code(text)
