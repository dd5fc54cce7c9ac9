"""`lokogen pictures`"""

from pathlib import Path
from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import reported, say, show_json, show_table

EXAMPLES = options.examples(
    ("lokogen pictures bear", "the names to type"),
    ("lokogen pictures fruit --sheet fruit.pdf", "and how they look"),
    ("lokogen pictures -l pl --sheet all.pdf", "every everyday picture, in Polish"),
)


def pictures(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD]", help="In any shipped language. None lists the everyday pictures."
        ),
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
    from lokogen.library.names import language_of, search
    from lokogen.library.vocabulary import emoji_of

    word = " ".join(words or ())
    if sheet and sheet.suffix.lower() != ".pdf":
        raise typer.BadParameter(
            "the sheet is a PDF, so end its name with .pdf", param_hint="--sheet"
        )
    code = options.language_flag(language) or language_of(word)
    matches = search(word, code, 48 if word else None)
    files = {}
    if sheet and matches:
        from lokogen.disk.saving import save_all
        from lokogen.library.contact_sheet import contact_sheet

        with reported(as_json=as_json):
            save_all({sheet: contact_sheet(matches, title=word or "lokogen", language=code)})
        files["sheet"] = str(sheet)
    rows = [(match.name, match.id, emoji_of().get(match.id, "")) for match in matches]
    if as_json:
        found = [dict(zip(("name", "id", "emoji"), row, strict=True)) for row in rows]
        show_json((), language=code, pictures=found, files=files)
    elif rows:
        show_table([("Type this", "Or this", "Or this"), *rows])
        say(f"Wrote {sheet}." if sheet else "To see them, add --sheet pictures.pdf")
    else:
        say(f"No picture is called anything like `{word}`. Try a simpler word, or use a photo.")
