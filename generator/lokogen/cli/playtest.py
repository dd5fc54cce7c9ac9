"""`lokogen playtest`"""

from typing import TYPE_CHECKING, Annotated

import typer

from lokogen.cli import options
from lokogen.cli.terminal import progress_bar, reported, say, show_json, show_table
from lokogen.problems import DeckError, Problem

if TYPE_CHECKING:
    from lokogen.reports.playtest_advice import Trial

EXAMPLES = options.examples(
    ("lokogen playtest locomotive --players 4", "bots that recall six tiles"),
    ("lokogen playtest my.yaml --memory 0 --seed 7", "bots that recall nothing"),
)
_BAR = 40


def playtest(
    deck: options.DeckName,
    players: Annotated[
        int | None, typer.Option(min=2, metavar="N", help="Default: the deck's fewest.")
    ] = None,
    memory: Annotated[
        str, typer.Option(metavar="M", help="Tiles that a bot recalls: 0, 6, all.")
    ] = "6",
    games: Annotated[
        int, typer.Option(min=1, max=10_000_000, metavar="G", help="How many to play.")
    ] = 1000,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed plays the same games.")] = 0,
    same_picture: Annotated[
        bool | None,
        typer.Option("--same-picture/--no-same-picture", help="Default: as the deck says."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Let bots play a deck, to see how long it takes and whether it is fair."""
    from lokogen.cli.sound_deck import sound_deck
    from lokogen.deckfile.values import whole_number
    from lokogen.reports.playtest_advice import trial

    with options.value_of("--memory"):
        recalled = (
            None
            if memory.lower() == "all"
            else whole_number(memory, "unless it is `all`, it", 0, 100_000)
        )
    examination = sound_deck(deck, as_json=as_json)
    illustrated = examination.sound()
    players = players or illustrated.deck.player_range[0]
    variant = bool(illustrated.deck.same_picture) if same_picture is None else same_picture
    with reported(illustrated.deck.path, as_json):
        if players > len(illustrated.deck.trains):
            raise DeckError(_too_many(players, len(illustrated.deck.trains)))
    with progress_bar("Playing") as advance:
        result = trial(
            illustrated.deck, illustrated.art.loads.shows, players=players, memory=recalled,
            games=games, seed=seed, same_picture=variant, progress=advance,
        )  # fmt: skip
    if as_json:
        setting = {
            "players": players,
            "memory": "all" if recalled is None else recalled,
            "seed": seed,
        }
        show_json(examination.problems, **setting, same_picture=variant, **_as_json(result))
        return
    recall = (
        "everything"
        if recalled is None
        else f"the last {recalled} tiles"
        if recalled
        else "nothing"
    )
    recall += ", with the same-picture variant" * variant
    say(f"{illustrated.deck.title}: {games} games of {players} bots that recall {recall}.\n")
    _show(result)


def _too_many(players: int, trains: int) -> Problem:
    return Problem.error(
        "too-many-players",
        f"{players} players need {players} colours, and the deck has {trains}",
        hint=f"Use --players {trains} or fewer.",
    )


def _as_json(result: "Trial") -> dict[str, object]:
    whole, short = result.whole, result.without_spares and result.without_spares.turns
    names = (train.colour.name for train in result.deck.trains)
    return {
        "games": whole.games,
        "unfinished": whole.unfinished,
        "turns": whole.turns._asdict() if whole.turns else None,
        "wins_by_seat": whole.wins_by_seat,
        "wins_by_colour": dict(zip(names, whole.wins_by_colour, strict=True)),
        "turns_without_spares": short._asdict() if short else None,
        "minutes": result.minutes,
        "histogram": [bar._asdict() for bar in whole.histogram()],
        "advice": result.advice(),
    }


def _show(result: "Trial") -> None:
    from lokogen.game.playing_time import SECONDS_A_FLIP

    whole = result.whole
    if turns := whole.turns:
        say(f"Turns: mean {turns.mean:.1f}, median {turns.median:g}, 90th percentile {turns.p90}")
        bars = whole.histogram()
        tallest = max(bar.games for bar in bars)
        show_table(
            [
                (f"{b.least}-{b.most}", "#" * -(-_BAR * b.games // tallest), str(b.games))
                for b in bars
            ]
        )
        say(f"\nTime: about {result.minutes} min at {SECONDS_A_FLIP} seconds a flip (an estimate)")
        finished = len(whole.lengths)
        seats = (f"{seat}: {won / finished:.0%}" for seat, won in enumerate(whole.wins_by_seat, 1))
        trains = zip(result.deck.trains, whole.wins_by_colour, strict=True)
        colours = (f"{train.colour.name}: {won / finished:.0%}" for train, won in trains)
        say(f"Wins by seat:   {', '.join(seats)}")
        say(f"Wins by colour: {', '.join(colours)}")
    say(f"Unfinished games: {whole.unfinished}\n")
    say("\n".join(result.advice()))
