"""`lokogen build`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lokogen.cli import options
from lokogen.cli.showing import progress_bar, say, show_json, show_problems
from lokogen.deck.phrases import counted
from lokogen.deck.printing import CARD_THICKNESS
from lokogen.problems import Problem

if TYPE_CHECKING:
    from lokogen.building.batch import Order, Result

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
    from lokogen.building.batch import Order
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
    orders = []
    for path in dict.fromkeys(map(deck_path, decks)):
        folder = output_folder(path, reprint=bool(only))
        if output is not None:
            folder = output if len(decks) == 1 else output / folder.name
        orders.append(Order(path, folder, flags, only or (), box, card, strict))
    if watch:
        _watch(orders)
        return
    try:
        results = _build(orders, as_json)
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
        several = {"decks": [_as_json(result) for result in results]}
        show_json(
            (problem for result in results for problem in result.problems),
            **(several if len(decks) > 1 else _as_json(results[0])),
        )
    raise typer.Exit(0 if all(result.files for result in results) else 1)


def _build(orders: list["Order"], as_json: bool) -> list["Result"]:
    from lokogen.building.batch import build_many, build_one

    with progress_bar("Building") as advance:
        if len(orders) == 1:
            results = [build_one(orders[0], advance)]
        else:
            results = []
            for result in build_many(orders):
                results.append(result)
                advance(len(results), len(orders))
    for index, result in enumerate(results):
        if index and not as_json:
            say()
        _show(result, quietly=as_json)
    return results


def _watch(orders: list["Order"]) -> None:
    from lokogen.building.watching import rebuilds

    try:
        for result in rebuilds(orders):
            _show(result)
            say("Watching for changes. Ctrl-C stops.\n")
    except KeyboardInterrupt:
        say("Stopped.")


def _show(result: "Result", quietly: bool = False) -> None:
    show_problems(result.problems, result.order.deck, result.text)
    if not result.files:
        say(f"Nothing was written for {result.order.deck}.", error=True)
    elif quietly:
        for remark in result.remarks:
            say(remark, error=True)
    else:
        say(f"Built {result.title}: {counted(len(result.tiles), 'tile')}.")
        width = max(len(str(path)) for path in result.files.values())
        for key, path in result.files.items():
            card = f" (for tiles {result.order.card_thickness:g} mm thick)" * (key == "box")
            say(f"  {path!s:{width}}  {_WHAT[key]}{card}")
        say("\n".join((*result.advice, *result.remarks)))


def _as_json(result: "Result") -> dict[str, object]:
    found: dict[str, object] = {
        "deck": str(result.order.deck),
        "problems": [problem.as_json() for problem in result.problems],
    }
    if result.files:
        files = {key: str(path) for key, path in result.files.items()}
        found |= {"files": files, "sheets": result.sheets, "tiles": result.tiles}
    return found
