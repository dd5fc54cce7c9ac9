"""`lokogen check`"""

from typing import TYPE_CHECKING

import typer

from lokogen.cli import options
from lokogen.cli.terminal import fails, say, show_json, show_problems, show_table
from lokogen.deck.phrases import counted

if TYPE_CHECKING:
    from lokogen.building.examining import IllustratedDeck
    from lokogen.deck.model import Entry, Tile

EXAMPLES = options.examples(
    ("lokogen check my.yaml", "list every problem"),
    ("lokogen check my.yaml --strict", "and fail on warnings too"),
)


def check(
    deck: options.DeckName,
    paper: options.PaperFlag = None,
    tile_size: options.TileSize = None,
    backs: options.BacksFlag = None,
    back_offset: options.BackOffset = None,
    margin: options.Margin = None,
    bleed: options.Bleed = None,
    ink: options.Ink = None,
    strict: options.Strict = False,
    as_json: options.Json = False,
) -> None:
    """List a deck's problems, then show it as it was understood."""
    from lokogen.building.examining import examine
    from lokogen.building.locating import deck_path
    from lokogen.deckfile.reader import read_deck
    from lokogen.reports.summary import summary

    flags = options.print_flags(
        paper=paper, tile_size=tile_size, backs=backs, back_offset=back_offset,
        margin=margin, bleed=bleed, ink=ink,
    )  # fmt: skip
    path = deck_path(deck)
    examination = examine(read_deck(path), flags)
    show_problems(examination.problems, path, examination.text)
    if as_json:
        understood = {} if examination.has_errors else {"understood": summary(examination.sound())}
        show_json(examination.problems, **understood)
    elif not examination.has_errors:
        _show(examination.sound())
        warnings = len(examination.problems)
        say(f"{counted(warnings, 'warning')}." if warnings else "No problems.")
    raise typer.Exit(int(fails(examination.problems, strict)))


def _show(illustrated: "IllustratedDeck") -> None:
    from lokogen.checks.variant import offers_variant
    from lokogen.game.playing_time import playing_time
    from lokogen.reports.printer_advice import remarks, sheets_of
    from lokogen.reports.summary import load_of

    deck, shows = illustrated.deck, illustrated.art.loads.shows
    say(f"{deck.title} (language {deck.language}, theme {deck.theme})\n")
    trains = [
        (t.colour.name, t.colour.ink, t.colour.symbol, str(len(t.wagons))) for t in deck.trains
    ]
    show_table([("Train", "Ink", "Symbol", "Wagons"), *trains])
    rows = [("Tile", "Picture", "Caption", "Trains")]
    copies: dict[Entry, list[Tile]] = {}
    for tile in deck.tiles:
        copies.setdefault(tile.entry, []).append(tile)
    for entry, tiles in copies.items():
        tile, users = tiles[0], [each.colour.name for each in tiles if each.colour]
        name = tile.kind.value if tile.number is None else f"wagon {tile.number}"
        rows.append(
            (
                f"{name} ({entry.label})" if entry.label else name,
                load_of(illustrated, tile),
                " / ".join(illustrated.art.caption(tile).splitlines()),
                "all" if len(users) == len(deck.trains) else ", ".join(users),
            )
        )
    say()
    show_table(rows)
    time = playing_time(deck, shows)
    minutes = f"{'over' if time.at_least else 'about'} {time.minutes}"
    size = illustrated.settings.tile_size
    players = "-".join(map(str, sorted(set(deck.player_range))))
    variant = "on" if deck.same_picture else "offered" if offers_variant(deck, shows) else "off"
    say(f"\nPlayers: {players}. The same-picture variant is {variant}.")
    say(f"Time: {minutes} min for {time.players} players (an estimate).")
    say(f"Sheets: {len(deck.tiles)} tiles of {size:g} mm on {sheets_of(illustrated.layout)}.")
    for remark in remarks(illustrated, illustrated.layout):
        say(remark)
