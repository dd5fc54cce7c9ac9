"""`lokogen new`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import as_argument, reported, say, show_json, show_problems
from lokogen.problems import DeckError, Problem

EXAMPLES = options.examples(
    ("lokogen new my.yaml", "a short deck to edit"),
    ("lokogen new my.yaml --from zoo", "a copy of a shipped deck"),
    ("lokogen new my.yaml --photos pics", "a wagon for each photo"),
    ("lokogen new my.yaml --table words.xlsx", "a wagon for each row"),
)


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The deck file to write.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="DECK", help="Copy this deck.", autocompletion=options.complete_deck
        ),
    ] = None,
    photos: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of photos.")] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A CSV, TSV or xlsx file.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The game's name.")] = None,
    language: options.LanguageFlag = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    as_json: options.Json = False,
) -> None:
    """Start a deck that builds as it is."""
    from lokogen.deck.phrases import counted
    from lokogen.disk.saving import save_all
    from lokogen.starters.starting import start_deck

    if sum(choice is not None for choice in (source, photos, table)) > 1:
        raise typer.BadParameter("choose one of --from, --photos and --table")
    if not file.name:
        raise typer.BadParameter("name a file, such as my.yaml", param_hint="FILE")
    code = options.language_flag(language)
    file = file if file.suffix else file.with_suffix(".yaml")
    with reported(file, as_json):
        if os.path.lexists(file) and not force:
            raise DeckError(
                Problem.error(
                    "file-exists",
                    "this file already exists",
                    hint="Choose another name, or add --force to replace it.",
                )
            )
    with reported(table or photos or source or file, as_json):
        started = start_deck(
            file, source=source, photos=photos, table=table, title=title, language=code
        )
        save_all({file: started.text.encode()})
    show_problems(started.warnings, table or photos or file)
    if as_json:
        show_json(
            started.warnings, files={"deck": str(file)}, wagons=started.wagons, notes=started.notes
        )
        return
    say(
        "\n".join(
            (
                *started.notes,
                f"Wrote {file}, with {counted(started.wagons, 'wagon')} in each train.",
            )
        )
    )
    say(f"Next: lokogen build {as_argument(file)}")
