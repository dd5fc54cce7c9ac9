"""`lokogen build`"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lokogen.cli import options
from lokogen.cli.print_flags import with_print_flags
from lokogen.cli.streams import output_failure
from lokogen.cli.terminal import Terminal, show
from lokogen.cli.usage import Misuse, value_of
from lokogen.deck import limits
from lokogen.deck.printing import CARD_THICKNESS, PrintChoices
from lokogen.languages.problems import Problem

if TYPE_CHECKING:
    from lokogen.graphics.picture import Progress
    from lokogen.outputs.building import BuildReport
    from lokogen.outputs.order import Order

EXAMPLES = options.examples(
    ("lokogen build locomotive", "the classic game"),
    ("lokogen build my.yaml --paper letter --box", "with a box"),
    ("lokogen build my.yaml --backs fold", "for a one-sided printer"),
    ("lokogen build my.yaml --only red:3", "replace a lost tile"),
)


@with_print_flags()
def build(
    decks: Annotated[
        list[str],
        typer.Argument(
            metavar="DECK...", help=options.DECK_HELP, autocompletion=options.complete_deck
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Where to write. Default: output/NAME."),
    ] = None,
    *,
    flags: PrintChoices,
    language: options.Edition = None,
    only: options.Only = None,
    printing: options.WhichPrinting = None,
    box: Annotated[
        bool, typer.Option("--box", help="Also write box.pdf: a tray and a lid.")
    ] = False,
    card_thickness: Annotated[
        str | None,
        typer.Option(
            metavar="MM", help=f"Of a finished tile, for sizing the box. Default: {CARD_THICKNESS}."
        ),
    ] = None,
    sets: Annotated[
        int | None,
        typer.Option(
            min=1, max=limits.SETS, metavar="N", help="Copies, each with a back of its own."
        ),
    ] = None,
    one_set: Annotated[
        int | None,
        typer.Option(
            "--set", min=1, max=limits.SETS, metavar="N", help="Only that one of the sets."
        ),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again on every change.")] = False,
    strict: options.Strict = False,
    as_json: options.Json = False,
) -> None:
    """Check a deck, then write its tiles and rules as PDFs."""
    from lokogen.deck.format.print_values import thickness
    from lokogen.outputs.filing.locating import deck_path, folder_name
    from lokogen.outputs.listing import game_outputs
    from lokogen.outputs.order import Order
    from lokogen.outputs.saved_printer import printer_file

    terminal = Terminal(as_json)
    if watch and as_json:
        raise Misuse(Problem.of("usage", "watch-with-json"), "--watch")
    with value_of("--card-thickness"):
        card = None if card_thickness is None else thickness(card_thickness)
    numbers = [one_set] if one_set else range(1, (sets or 0) + 1)
    code = options.language_flag(language)

    def folder_for(deck: Path) -> Path | None:
        if output is None or len(decks) == 1:
            return output
        return output / (folder_name(deck, code) + ("-reprint" if only else ""))

    orders = [
        Order(
            path,
            game_outputs(box=box),
            printer_file(),
            folder_for(path),
            flags=flags,
            options={} if card is None else {"card_thickness": card},
            only=only or (),
            printing=printing,
            strict=strict,
            language=code,
            sets=numbers,
            keep_other_sets=bool(one_set),
        )
        for path in dict.fromkeys(map(deck_path, decks))
    ]
    if watch:
        _watch(orders, terminal)
        return
    try:
        reports = _build(orders, terminal)
    except KeyboardInterrupt:
        stopped = Problem.of("interrupted")
        terminal.problems([stopped])
        if as_json:
            terminal.json([stopped])
        raise typer.Exit(130) from None
    if as_json:
        several = {"decks": [_as_json(report, terminal) for report in reports]}
        terminal.json(
            (problem for report in reports for problem in report.problems),
            **(several if len(decks) > 1 else _as_json(reports[0], terminal)),
        )
    raise typer.Exit(0 if all(report.files for report in reports) else 1)


def _build(orders: list["Order"], terminal: Terminal) -> list["BuildReport"]:
    with terminal.progress_bar("building") as advance:
        if len(orders) == 1:
            reports = [_build_alone(orders[0], advance)]
        else:
            from lokogen.outputs.batches import build_many

            reports = []
            for report in build_many(orders):
                reports.append(report)
                advance(len(reports), len(orders))
    for index, report in enumerate(reports):
        if index and not terminal.as_json:
            show()
        _show(report, terminal)
    return reports


def _build_alone(order: "Order", progress: "Progress") -> "BuildReport":
    from lokogen.files.inputs import Inputs
    from lokogen.files.threads import threads
    from lokogen.outputs.editions import read_edition
    from lokogen.outputs.head_start import start_on_photos

    def load_the_rest() -> None:
        for module in ("outputs.building", "outputs.booklet", "graphics.forms"):
            import_module(f"lokogen.{module}")

    inputs = Inputs(threads)
    parsed = read_edition(order.deck, order.language, inputs)
    if parsed.deck and not order.is_reprint:  # which has the size of an earlier printing
        start_on_photos(parsed.deck, order.flags, inputs, load_the_rest, progress)
    from lokogen.outputs.building import fulfil, report_on

    return report_on(fulfil(order, inputs, parsed, progress))


def _watch(orders: list["Order"], terminal: Terminal) -> None:
    from lokogen.outputs.watching import rebuilds

    try:
        for report in rebuilds(orders):
            _show(report, terminal)
            show(terminal.words("build.watching") + "\n")
            if output_failure():  # nobody would hear of the next mistake
                return
    except KeyboardInterrupt:
        terminal.say("stopped")


def _show(report: "BuildReport", terminal: Terminal) -> None:
    from lokogen.cli.reports.printer_advice import (
        chosen_lines,
        length_advice,
        remarks,
        show_jobs,
    )

    terminal.problems(report.problems, report.order.deck, report.text)
    if report.layout is None:
        show(terminal.words("build.nothing", deck=report.order.deck), error=True)
        return
    if not terminal.as_json:
        terminal.say("build.built", title=report.title, n=len(report.tiles))
        if not report.order.only:
            show(f"  {report.files['rules']}  {terminal.words('build.rules')}")
        show_jobs(report.to_print, report.layout.settings, terminal.language)
    said = chosen_lines(report.chosen, terminal.language)
    said += [remark.said_in(terminal.language) for remark in report.remarks]
    said += remarks(report.layout, report.thriftier, report.from_printer, terminal.language)
    if report.time and not report.order.only:
        said += length_advice(report.time, terminal.language)
    for remark in said:
        show(remark, error=terminal.as_json)


def _as_json(report: "BuildReport", terminal: Terminal) -> dict[str, object]:
    found: dict[str, object] = {
        "deck": str(report.order.deck),
        "problems": terminal.for_json(report.problems),
    }
    if report.layout:
        files = {key: str(path) for key, path in report.files.items()}
        found |= {"files": files, "sheets": report.layout.sheets, "tiles": report.tiles}
    if report.sets:
        each = ({key: str(path) for key, path in files.items()} for files in report.sets)
        found["sets"] = [{**found, "files": files} for files in each]
    return found
