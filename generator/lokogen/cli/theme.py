"""`lokogen theme`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import Terminal, show
from lokogen.cli.usage import value_of
from lokogen.deck.format import keys
from lokogen.languages.problems import DeckError, Problem

EXAMPLES = options.examples(
    ("lokogen theme ghosts --from night", "then `theme: ghosts/` in a deck")
)


def theme(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="The folder to write.")],
    source: Annotated[
        str, typer.Option("--from", metavar="NAME", help="The shipped theme to start from.")
    ] = "plain",
    as_json: options.Json = False,
) -> None:
    """Start a theme of your own, as pictures to edit."""
    from lokogen.authoring.theme_copy import theme_files
    from lokogen.files.saving import save_all

    terminal = Terminal(as_json)
    with value_of("--from"):
        base = keys.THEME["from"].read(source, terminal.language.code)
    files = theme_files(base, folder, terminal.language)
    with terminal.reported(folder):
        if taken := next(filter(os.path.lexists, files), None):
            raise DeckError(Problem.of("file-exists", "theme", path=taken))
        save_all(files)
    if as_json:
        terminal.json((), files={path.name: str(path) for path in files})
    else:
        typed = f"{folder.as_posix()}/"
        show(terminal.language.say("starter.theme.wrote", folder=folder, typed=typed))
