"""A train to colour and send back, which then becomes the game's engine and wagon."""

from dataclasses import replace

from lokogen.deck.inks import DARK
from lokogen.deck.printing import Backs
from lokogen.graphics.box import Box
from lokogen.graphics.pdf import Page
from lokogen.graphics.pen import Pen
from lokogen.languages.gaps import Phrase
from lokogen.languages.language import Language
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job

_FILE = "colouring.pdf"


def _make(job: Job) -> Made:
    from lokogen.pictures.parts.colouring_sheet import FIELD, draw_sheet  # which needs OpenCV

    settings, words = job.illustrated.settings, Language(job.illustrated.deck.language)
    height, width = sorted((settings.paper.width, settings.paper.height))
    page, pen = Box(0, 0, width, height).grown(-settings.margin - 3), Pen()
    line = page.height / 13
    pen.write(words.say("classroom.colouring.child"), page._replace(height=line), line * 0.7, DARK)
    foot = Box(page.x, page.bottom - line * 0.8, page.width, line * 0.8)
    pen.write(words.say("classroom.colouring.adult"), foot, line * 0.28, DARK, bold=False)
    between = Box(page.x, page.y + line * 1.3, page.width, page.height - line * 2.4)
    field = between.holding(FIELD.width, FIELD.height)
    scale = field.width / FIELD.width
    with pen.moved(field.x - FIELD.x * scale, field.y - FIELD.y * scale, scale):
        draw_sheet(pen)
    printed = sheets_job(job.folder / _FILE, 1, replace(settings, backs=Backs.NONE))
    return Made(
        {_FILE: job.pdf([Page.of(pen, width, height)])},
        [Phrase("classroom.colouring.next")],
        to_print=[printed._replace(stock="paper")],
    )


COLOURING = Output(
    "An engine and a wagon to colour. A photo of the page becomes the game's train.",
    _make,
    print_keys=("paper", "margin"),
    drawn_at=lambda _, settings: settings.tile_size,
    is_game=False,
)
