"""`lokogen pictures`"""

from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import Terminal, show_table
from lokogen.cli.usage import Misuse
from lokogen.languages.problems import Problem
from lokogen.languages.sounds import Place

EXAMPLES = options.examples(
    ("lokogen pictures bear", "the names to type"),
    ("lokogen pictures fruit --sheet fruit.pdf", "and how they look"),
    ("lokogen pictures --sound sh --at end", "for a week's sound"),
    ("lokogen pictures -l pl --sheet all.pdf", "every everyday picture, in Polish"),
)


def pictures(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD]", help="In any shipped language. None lists the everyday pictures."
        ),
    ] = None,
    sound: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="Only those whose word has this sound.")
    ] = None,
    at: Annotated[
        str | None, typer.Option(metavar="WHERE", help="The sound's place: start, middle or end.")
    ] = None,
    starts_with: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="Only those whose word begins so.")
    ] = None,
    language: options.LanguageFlag = None,
    sheet: Annotated[
        Path | None,
        typer.Option(
            "--sheet", "--output", "-o", metavar="FILE", help="Also write a contact sheet, as PDF."
        ),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Search the picture library."""
    from lokogen.deck.editing.quoting import one_line
    from lokogen.pictures.library.names import language_of, search, starting_with, with_sound
    from lokogen.pictures.library.vocabulary import emoji_of

    terminal = Terminal(as_json)
    word = one_line(" ".join(words or ()))
    if sheet and sheet.suffix.lower() != ".pdf":
        raise Misuse(Problem.of("usage", "sheet-not-pdf"), "--sheet")
    places = [each.value for each in Place]
    if at and at.lower() not in places:
        raise Misuse(Problem.of("bad-value", typed=at, what="--at", choices=places), "--at")
    place = Place(at.lower()) if at else None
    if at and not sound:
        raise Misuse(Problem.of("usage", "missing", name="--sound"), "--at")
    code = options.language_flag(language) or language_of(word, terminal.language.code)
    matches = search(word, code, 48 if word and not (starts_with or sound) else None)
    if starts_with:
        related = {match.id for match in matches}
        matches = [each for each in starting_with(starts_with, code) if each.id in related]
        word = f"{word} {one_line(starts_with)}…".strip()
    if sound:
        related = {match.id for match in matches}
        matches = [each for each in with_sound(sound, place, code) if each.id in related]
        shape = {Place.START: "{}…", Place.END: "…{}"}.get(place or Place.MIDDLE, "…{}…")
        word = f"{word} {shape.format(one_line(sound))}".strip()
    files = {}
    if sheet and matches:
        from lokogen.outputs.filing.filing import save_loose
        from lokogen.pictures.library.contact_sheet import contact_sheet

        with terminal.reported():
            save_loose(sheet, contact_sheet(matches, title=word or "lokogen", language=code))
        files["sheet"] = str(sheet)
    rows = [(match.name, match.id, emoji_of().get(match.id, "")) for match in matches]
    if as_json:
        found = [dict(zip(("name", "id", "emoji"), row, strict=True)) for row in rows]
        terminal.json((), language=code, pictures=found, files=files)
    elif rows:
        first, other = terminal.words("pictures.type_this"), terminal.words("pictures.or_this")
        show_table([(first, other, other), *rows])
        terminal.say("wrote" if sheet else "pictures.to_see", path=sheet)
    else:
        terminal.say("pictures.none", word=word)
