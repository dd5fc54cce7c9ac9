"""`lokogen printer`"""

from typing import Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import reported, say, show_json, show_table

EXAMPLES = options.examples(
    ("lokogen printer --paper letter --margin 4", "save these"),
    ("lokogen printer --back-offset=1.5,-2", "and this"),
    ("lokogen printer", "show what is saved"),
)


def printer(
    paper: options.PaperFlag = None,
    margin: options.Margin = None,
    back_offset: options.BackOffset = None,
    forget: Annotated[bool, typer.Option("--forget", help="Drop what was saved before.")] = False,
    as_json: options.Json = False,
) -> None:
    """Save your printer's paper, margin and offset for every build."""
    from lokogen.saved_printer import printer_file, save_printer, saved_printer, setting_texts

    flags = options.print_flags(paper=paper, margin=margin, back_offset=back_offset)
    with reported(as_json=as_json):
        choices = flags if forget else saved_printer() | flags
        if flags or forget:
            save_printer(choices)
    if as_json:
        show_json((), printer=setting_texts(choices), files={"printer": str(printer_file())})
    elif choices:
        say(f"Saved in {printer_file()}:")
        show_table(list(setting_texts(choices).items()))
        say("Every build uses these, unless its deck or a flag says otherwise.")
    else:
        say("Nothing is saved. `lokogen calibrate` writes a sheet that shows what to save.")
