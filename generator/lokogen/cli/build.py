"""`lokogen build`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import progress_bar, say, show_json, show_problems
from lokogen.deck.phrases import counted
from lokogen.deck.printing import CARD_THICKNESS
from lokogen.problems import Problem

if TYPE_CHECKING:
    from lokogen.building.batch import BuildReport, BuildRequest

EXAMPLES = options.examples(
    ("lokogen build locomotive", "the classic game"),
    ("lokogen build my.yaml --paper letter --box", "with a box"),
    ("lokogen build my.yaml --backs fold", "for a one-sided printer"),
    ("lokogen build my.yaml --only red:3", "replace a lost tile"),
)
_WHAT = {
    "tiles": "the tiles",
    "rules": "the rules, to read on a screen",
    "rules_print": "the rules, to print on both sides (short edge), fold and staple",
    "box": "the box, to print on one side of card",
}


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
    paper: options.PaperFlag = None,
    tile_size: options.TileSize = None,
    backs: options.BacksFlag = None,
    back_offset: options.BackOffset = None,
    margin: options.Margin = None,
    bleed: options.Bleed = None,
    ink: options.Ink = None,
    only: options.Only = None,
    box: Annotated[
        bool, typer.Option("--box", help="Also write box.pdf: a tray and a lid.")
    ] = False,
    card_thickness: Annotated[
        str, typer.Option(metavar="MM", help="Of a finished tile, for sizing the box.")
    ] = str(CARD_THICKNESS),
    watch: Annotated[bool, typer.Option("--watch", help="Build again on every change.")] = False,
    strict: options.Strict = False,
    as_json: options.Json = False,
) -> None:
    """Check a deck, then write its tiles and rules as PDFs."""
    from lokogen.building.batch import BuildRequest
    from lokogen.building.locating import deck_path, output_folder
    from lokogen.deckfile.print_values import thickness

    if watch and as_json:
        raise typer.BadParameter("it never ends, so it cannot go with --json", param_hint="--watch")
    flags = options.print_flags(
        paper=paper, tile_size=tile_size, backs=backs, back_offset=back_offset,
        margin=margin, bleed=bleed, ink=ink,
    )  # fmt: skip
    with options.value_of("--card-thickness"):
        card = thickness(card_thickness)
    requests = []
    for path in dict.fromkeys(map(deck_path, decks)):
        folder = output_folder(path, reprint=bool(only))
        if output is not None:
            folder = output if len(decks) == 1 else output / folder.name
        requests.append(BuildRequest(path, folder, flags, only or (), box, card, strict))
    if watch:
        _watch(requests)
        return
    try:
        reports = _build(requests, as_json)
    except KeyboardInterrupt:
        stopped = Problem.error(
            "interrupted",
            "the build was interrupted",
            why="The earlier files are whole.",
            hint="Run the command again.",
        )
        show_problems([stopped])
        if as_json:
            show_json([stopped])
        raise typer.Exit(130) from None
    if as_json:
        several = {"decks": [_as_json(report) for report in reports]}
        show_json(
            (problem for report in reports for problem in report.problems),
            **(several if len(decks) > 1 else _as_json(reports[0])),
        )
    raise typer.Exit(0 if all(report.files for report in reports) else 1)


def _build(requests: list["BuildRequest"], as_json: bool) -> list["BuildReport"]:
    from lokogen.building.batch import build_many, build_one

    with progress_bar("Building") as advance:
        if len(requests) == 1:
            reports = [build_one(requests[0], advance)]
        else:
            reports = []
            for report in build_many(requests):
                reports.append(report)
                advance(len(reports), len(requests))
    for index, report in enumerate(reports):
        if index and not as_json:
            say()
        _show(report, quietly=as_json)
    return reports


def _watch(requests: list["BuildRequest"]) -> None:
    from lokogen.building.watching import rebuilds

    try:
        for report in rebuilds(requests):
            _show(report)
            say("Watching for changes. Ctrl-C stops.\n")
    except KeyboardInterrupt:
        say("Stopped.")


def _show(report: "BuildReport", quietly: bool = False) -> None:
    show_problems(report.problems, report.request.deck, report.text)
    if not report.files:
        say(f"Nothing was written for {report.request.deck}.", error=True)
    elif quietly:
        for remark in report.remarks:
            say(remark, error=True)
    else:
        say(f"Built {report.title}: {counted(len(report.tiles), 'tile')}.")
        width = max(len(str(path)) for path in report.files.values())
        for key, path in report.files.items():
            card = f" (for tiles {report.request.card_thickness:g} mm thick)" * (key == "box")
            say(f"  {path!s:{width}}  {_WHAT[key]}{card}")
        say("\n".join((*report.advice, *report.remarks)))


def _as_json(report: "BuildReport") -> dict[str, object]:
    found: dict[str, object] = {
        "deck": str(report.request.deck),
        "problems": [problem.as_json() for problem in report.problems],
    }
    if report.files:
        files = {key: str(path) for key, path in report.files.items()}
        found |= {"files": files, "sheets": report.sheets, "tiles": report.tiles}
    return found
