"""`lokogen new`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import Terminal, as_argument, show, show_table
from lokogen.cli.usage import Misuse, value_of
from lokogen.deck.format import keys
from lokogen.deck.format.value_types import GameName
from lokogen.deck.format.values import not_among
from lokogen.languages.problems import DeckError, Problem

_GAMES = GameName().choices()
EXAMPLES = options.examples(
    ("lokogen new my.yaml", "a short deck to edit"),
    ("lokogen new my.yaml --from zoo", "a copy of a shipped deck"),
    ("lokogen new my.yaml --photos pics", "a wagon for each photo"),
    ("lokogen new leo.yaml --photos pics --for Leo --age 3", "a gift"),
    ("lokogen new my.yaml --drawings scans", "a wagon for each drawing"),
    ("lokogen new my.yaml --table words.xlsx", "a wagon for each row"),
    ("lokogen new my.yaml --table rhymes.txt --game pairs", "a train for each column"),
)


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The deck file to write.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="DECK",
            help="Copy this deck, zip or unpacked zip. With photos or a table, take its look.",
            autocompletion=options.complete_deck,
        ),
    ] = None,
    photos: Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of photos.")] = None,
    drawings: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of children's drawings.")
    ] = None,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A spreadsheet or a list of words.")
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(metavar="WHICH", help="The table's word and caption: 2,3 or word=B,label=A."),
    ] = None,
    rows: Annotated[
        str | None,
        typer.Option(metavar="WHICH", help="The table's rows: 2-11, or 10 for the first ten."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The workbook's sheet, or its number.")
    ] = None,
    separator: Annotated[
        str | None, typer.Option(metavar="MARK", help="Between a text file's cells, such as tab.")
    ] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the table has headings.")
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"{', '.join(_GAMES[:-1])} or {_GAMES[-1]}.")
    ] = None,
    shows: Annotated[
        str | None,
        typer.Option(metavar="HOW", help="What each train shows, such as picture,first-letter."),
    ] = None,
    deal: Annotated[
        bool | None,
        typer.Option("--deal/--no-deal", help="Share the wagons out among the trains."),
    ] = None,
    theme: Annotated[
        str | None, typer.Option(metavar="NAME", help="A shipped theme, or a theme's folder.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The game's name.")] = None,
    child: Annotated[
        str | None, typer.Option("--for", metavar="NAME", help="Make it a gift for this child.")
    ] = None,
    age: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=99, help="The child's age, which chooses the game."),
    ] = None,
    language: options.LanguageFlag = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    as_json: options.Json = False,
) -> None:
    """Start a deck that builds as it is."""
    from lokogen.authoring.gifts import Gift
    from lokogen.authoring.starting import refuse_other_file, start_deck, theme_for, with_theme
    from lokogen.authoring.tables.choices import Choices, column_choices, row_choices
    from lokogen.authoring.unpacking import is_parcel
    from lokogen.deck.editing.quoting import one_line
    from lokogen.files.names import refuse_unfit_name
    from lokogen.files.saving import refuse_sources, save_all
    from lokogen.files.threads import threads
    from lokogen.games.listing import GAMES

    terminal = Terminal(as_json)
    archive = source if source and is_parcel(source) else None
    if sum(choice is not None for choice in (archive, photos, drawings, table)) > 1:
        raise Misuse(Problem.of("usage", "two-sources"))
    photos = photos or drawings
    if not file.name:
        raise Misuse(Problem.of("usage", "no-file-name"), "FILE")
    name = one_line(child or "")
    if (child is not None or age) and not (name and age):
        raise Misuse(Problem.of("usage", "missing", name="--age" if name else "--for"))
    with value_of("--columns"):
        chosen = () if columns is None else column_choices(columns)
    with value_of("--rows"):
        spans, first = ((), None) if rows is None else row_choices(rows)
    choices = Choices(sheet, separator, header, chosen, spans, first)
    if table is None and choices != Choices():
        raise Misuse(Problem.of("usage", "needs-table"))
    code = options.language_flag(language)
    with value_of("--game"):
        game = game and keys.RULES["game"].read(game)
        if game and game not in GAMES:
            raise not_among(game, GAMES, what=keys.RULES["game"].subject)
    with value_of("--shows"):
        shown = tuple(map(keys.COLOUR["shows"].read, shows.split(","))) if shows else ()
    file = file if file.suffix else file.with_suffix(".yaml")
    with value_of("--theme"):
        theme = theme and theme_for(theme, file, code or terminal.language.code)
    with terminal.reported(file):
        refuse_unfit_name(file)
        if os.path.lexists(file) and not force:
            refuse_other_file(file)
            raise DeckError(Problem.of("file-exists"))
    with terminal.reported(table or photos or source or file):
        started = start_deck(
            file,
            source=source,
            photos=photos,
            are_drawings=drawings is not None,
            table=table,
            title=title,
            language=code,
            usual=terminal.language.code,
            choices=choices,
            game=game,
            shows=shown,
            deal=deal,
            gift=Gift(name, age) if age else None,
            pool=threads,
        )
        started = with_theme(started, file, theme) if theme else started
        refuse_sources([file], started.sources)
        refuse_other_file(file)
        save_all({file: started.text.encode()})
    terminal.problems(started.warnings, table or photos or file)
    notes = [note.said_in(terminal.language) for note in started.notes]
    read = started.draft if table else None
    status = int(any(problem.is_error for problem in started.warnings))  # it still needs a font
    if as_json:
        files, more = {"deck": str(file)}, {"table": read.table} if read else {}
        terminal.json(started.warnings, files=files, wagons=started.wagons, notes=notes, **more)
        raise typer.Exit(status)
    for note in notes:
        show(note)
    if photos and started.draft:
        captions = ((str(w.origin), w.caption or "") for w in started.draft.wagons if w.origin)
        show_table([*dict.fromkeys(captions)])
    if read:
        show_table([wagon.described(terminal.language) for wagon in read.wagons])
        terminal.say("new.overrule")
    terminal.say("new.wrote", path=file, n=started.wagons)
    if code is None and terminal.language.code not in (started.language, "en"):
        terminal.say("new.other_language", code=terminal.language.code)
    terminal.say("new.gift.next" if age else "new.next", path=as_argument(file))
    raise typer.Exit(status)
