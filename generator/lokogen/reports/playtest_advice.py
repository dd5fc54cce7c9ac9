"""A playtest of a deck, and what its designer should make of it."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from lokogen.deck.model import Deck, Shows
from lokogen.deck.phrases import listed
from lokogen.game.fairness import favoured
from lokogen.game.playing_time import SECONDS_A_FLIP, round_minutes
from lokogen.game.playtest import Playtest, playtest
from lokogen.game.shape import shape_of

_GAMES_WITHOUT_SPARES = 400


@dataclass(frozen=True)
class Trial:
    deck: Deck
    whole: Playtest
    without_spares: Playtest | None  # None if every train has a player

    @property
    def minutes(self) -> int | None:
        finished = len(self.whole.lengths)
        return (
            round_minutes(self.whole.flips / finished * SECONDS_A_FLIP / 60) if finished else None
        )

    def advice(self) -> list[str]:
        whole, trains = self.whole, self.deck.trains
        if whole.turns is None:
            return ["No game ended. Use fewer trains or fewer wagons."]
        said = []
        if lucky := favoured(whole.wins_by_colour, whole.collected):
            wins, had = (
                sum(each[n] for n in lucky) for each in (whole.wins_by_colour, whole.collected)
            )
            others = (len(whole.lengths) - wins) / max(1, sum(whole.collected) - had)
            said.append(
                f"The advantage is with {listed(trains[n].colour.name for n in lucky)}: a player "
                f"wins {wins / had:.0%} of games with it, and {others:.0%} with another train."
            )
        else:
            said.append("No train has a clear advantage in these games.")
        if len({len(train.wagons) for train in trains}) > 1:
            said.append("The trains differ in length. For a fair game, give each as many wagons.")
        if lucky := favoured(whole.wins_by_seat):
            said.append(f"Seat {lucky[0] + 1} wins most often. Give it to the youngest player.")
        if self.without_spares and (short := self.without_spares.turns):
            cut = 1 - short.mean / whole.turns.mean
            said.append(
                f"With the spare trains left in the box, a game takes {short.mean:.0f} turns "
                f"in place of {whole.turns.mean:.0f}"
                + (f": {cut:.0%} shorter." if cut > 0 else ".")
            )
        return said


def trial(
    deck: Deck,
    shows: Shows,
    *,
    players: int,
    memory: int | None,
    games: int,
    seed: int,
    same_picture: bool,
    progress: Callable[[int, int], None],
) -> Trial:
    more = min(games, _GAMES_WITHOUT_SPARES) if players < len(deck.trains) else 0
    played = count(1)

    def play(trains: int | None, times: int) -> Playtest:
        return playtest(
            shape_of(deck, shows, same_picture=same_picture, trains=trains),
            players=players,
            memory=memory,
            games=times,
            seed=seed,
            after_each=lambda: progress(next(played), games + more),
        )

    return Trial(deck, play(None, games), play(players, more) if more else None)
