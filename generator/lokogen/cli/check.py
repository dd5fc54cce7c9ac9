"""`lokogen check`"""

from typing import TYPE_CHECKING

import typer

from lokogen.cli import options
from lokogen.cli.print_flags import with_print_flags
from lokogen.cli.terminal import Terminal, show, show_table
from lokogen.deck.printing import PrintChoices
from lokogen.deck.themes import theme_name

if TYPE_CHECKING:
    from lokogen.outputs.illustrating import IllustratedDeck

EXAMPLES = options.examples(
    ("lokogen check my.yaml", "list every problem"),
    ("lokogen check my.yaml --strict", "and fail on warnings too"),
)


@with_print_flags()
def check(
    deck: options.DeckName,
    *,
    flags: PrintChoices,
    language: options.Edition = None,
    strict: options.Strict = False,
    as_json: options.Json = False,
) -> None:
    """List a deck's problems, then show it as it was understood."""
    from lokogen.cli.checked_deck import checked_deck
    from lokogen.cli.reports.summary import summary
    from lokogen.outputs.saved_printer import printer_file

    terminal = Terminal(as_json)
    checked = checked_deck(
        deck, terminal, flags, printer=printer_file(), language=options.language_flag(language)
    )
    warnings = len(checked.problems)
    if as_json:
        terminal.json(checked.problems, understood=summary(checked.passed()))
    else:
        _show(checked.passed(), terminal)
        terminal.say("check.warnings" if warnings else "check.no_problems", n=warnings)
    raise typer.Exit(1 if strict and warnings else 0)


def _show(illustrated: "IllustratedDeck", terminal: Terminal) -> None:
    from lokogen.cli.reports.printer_advice import remarks
    from lokogen.cli.reports.summary import tile_rows, train_rows
    from lokogen.games.listing import GAMES, time_of

    deck, layout, words = illustrated.deck, illustrated.layout, terminal.language
    theme = theme_name(deck.theme).said_in(words)
    terminal.say("check.heading", title=deck.title, language=deck.language, theme=theme)
    for rows in (train_rows(deck, words), tile_rows(illustrated, words)):
        show()
        show_table(rows)
    show()
    players = "-".join(map(str, sorted(set(deck.player_range))))
    if offers_variant := GAMES[deck.game].offers_variant:
        is_offered = offers_variant(deck, illustrated.art.loads.shows)
        variant = "on" if deck.same_picture else "offered" if is_offered else "off"
        terminal.say(f"check.players.{variant}", players=players)
    else:
        game = words.get(f"games.{deck.game}.title", deck.game)
        terminal.say("check.game", game=game, players=players)
    time = time_of(illustrated.art)
    terminal.say(
        "check.over" if time.at_least else "check.about", minutes=time.minutes, players=time.players
    )
    terminal.say(
        "check.sheets",
        tiles=words.say("booklet.tiles", n=len(deck.tiles)),
        size=layout.settings.tile_size,
        n=layout.sheets,
        paper=layout.settings.paper.name,
    )
    for remark in remarks(layout, illustrated.thriftier(), illustrated.from_printer, words):
        show(remark)
