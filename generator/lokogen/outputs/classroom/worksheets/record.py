"""Worksheets: the kinds that suit a deck, in one file, with the answers last."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from lokogen.deck.format.rows import Key
from lokogen.deck.printing import Backs, PrintSettings
from lokogen.languages.gaps import Phrase
from lokogen.languages.problems import DeckError, Problem
from lokogen.outputs.classroom.items import items_of
from lokogen.outputs.classroom.worksheets.answers import answer_pages
from lokogen.outputs.classroom.worksheets.colour import LARGEST, colour_sheets
from lokogen.outputs.classroom.worksheets.first_sound import first_sound_sheets
from lokogen.outputs.classroom.worksheets.join import join_sheets
from lokogen.outputs.classroom.worksheets.kinds import SheetKind, SheetKinds
from lokogen.outputs.classroom.worksheets.mat import mat_sheets
from lokogen.outputs.classroom.worksheets.order import order_sheets
from lokogen.outputs.classroom.worksheets.stationery import Sheet, Stationery, has_room
from lokogen.outputs.classroom.worksheets.trace import too_long_to_trace, trace_sheets
from lokogen.outputs.order import Options
from lokogen.outputs.output import Job, Made, Output
from lokogen.outputs.print_jobs import sheets_job

_FILE = "worksheets.pdf"
# A kind that does not suit the deck yields no sheet.
_SHEETS: Mapping[SheetKind, Callable[[Stationery], Iterator[Sheet]]] = {
    SheetKind.MAT: mat_sheets,
    SheetKind.JOIN: join_sheets,
    SheetKind.TRACE: trace_sheets,
    SheetKind.COLOUR: colour_sheets,
    SheetKind.FIRST_SOUND: first_sound_sheets,
    SheetKind.ORDER: order_sheets,
}


def _make(job: Job) -> Made:
    settings, asked = replace(job.illustrated.settings, backs=Backs.NONE), job.options["kinds"]
    paper = Stationery(job.illustrated.art, settings)
    items_of(paper.art)  # refuses a deck of blank wagons
    made = {kind: list(_SHEETS[kind](paper)) for kind in asked or SheetKind}
    left_out = {k: Phrase(f"classroom.worksheets.left_out.{k}") for k in made if not made[k]}
    if asked and left_out:
        raise DeckError(
            *(Problem.of("worksheet-unsuited", kind=k.value, reason=r) for k, r in left_out.items())
        )
    sheets = list(enumerate(((kind, sheet) for kind in made for sheet in made[kind]), 1))
    pages = [paper.page(kind, sheet, number) for number, (kind, sheet) in sheets]
    solved = {number: sheet.solved for number, (_, sheet) in sheets if sheet.solved}
    for pen in answer_pages(solved, paper):
        pages.append(paper.finished(pen, len(pages) + 1))
    remarks = list(left_out.values())
    if made.get(SheetKind.TRACE) and (words := too_long_to_trace(paper)):
        remarks.append(Phrase("classroom.worksheets.too_long", words=words))
    numbers = {kind.value: [n for n, (own, _) in sheets if own is kind] for kind in made}
    return Made(
        {_FILE: job.pdf(pages)},
        remarks=remarks,
        json={
            "pages": {kind: each for kind, each in numbers.items() if each},
            "left_out": [kind.value for kind in left_out],
        },
        to_print=[sheets_job(job.folder / _FILE, len(pages), settings)._replace(stock="paper")],
    )


def _drawn_at(_: Options, settings: PrintSettings) -> float:
    """A size of nothing has the paper refused as too small."""
    return LARGEST if has_room(settings) else 0


WORKSHEETS = Output(
    "Worksheets to join, trace, colour and cut out, with a word mat and the answers.",
    _make,
    options=(
        Key("kinds", SheetKinds(), "Which sheets, with commas between. Default: all that suit."),
    ),
    print_keys=("paper", "margin", "ink"),
    usual={"bleed": 0.0},
    drawn_at=_drawn_at,
    is_game=False,
)
