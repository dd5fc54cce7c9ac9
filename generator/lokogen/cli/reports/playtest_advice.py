"""A playtest of a deck, and what its designer should make of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from lokogen.deck.model import Deck, Shows
from lokogen.games.deck_shape import shape_of, without_spares
from lokogen.games.fairness import favoured
from lokogen.games.listing import GAMES
from lokogen.games.playing_time import SECONDS_A_FLIP, round_minutes
from lokogen.games.playtest import Playtest, playtest
from lokogen.languages.gaps import Phrase

_GAMES_WITHOUT_SPARES = 400


class Trial(NamedTuple):
    deck: Deck
    whole: Playtest
    without_spares: Playtest | None  # None if every train has a player

    @property
    def minutes(self) -> int | None:
        finished = len(self.whole.lengths)
        return (
            round_minutes(self.whole.flips / finished * SECONDS_A_FLIP / 60) if finished else None
        )

    @property
    def is_cooperative(self) -> bool:
        return GAMES[self.deck.game].is_cooperative

    def advice(self) -> Iterator[Phrase]:
        whole, trains = self.whole, self.deck.trains
        if whole.turns is None:
            yield Phrase("commands.playtest.none_ended")
            return
        if not any(whole.collected):  # no player has a train of their own
            return
        if lucky := favoured(whole.wins_by_colour, whole.collected):
            wins = sum(whole.wins_by_colour[n] for n in lucky)
            had = sum(whole.collected[n] for n in lucky)
            yield Phrase(
                "commands.playtest.advantage",
                trains=[trains[n].colour.name for n in lucky],
                with_it=wins / had,
                with_another=(len(whole.lengths) - wins) / max(1, sum(whole.collected) - had),
            )
        else:
            yield Phrase("commands.playtest.no_advantage")
        if len({len(train.wagons) for train in trains}) > 1:
            yield Phrase("commands.playtest.unequal")
        if lucky := favoured(whole.wins_by_seat):
            yield Phrase("commands.playtest.seat", seat=lucky[0] + 1)
        if self.without_spares and (short := self.without_spares.turns):
            fewer, turns = round(short.mean), round(whole.turns.mean)
            if (cut := 1 - short.mean / whole.turns.mean) > 0:
                yield Phrase(
                    "commands.playtest.shorter_without_spares", fewer=fewer, turns=turns, cut=cut
                )
            else:
                yield Phrase("commands.playtest.without_spares", fewer=fewer, turns=turns)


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
    rules, deck = GAMES[deck.game].rules, replace(deck, same_picture=same_picture)
    has_spares = rules.has_spare_trains and players < len(deck.trains)
    more = min(games, _GAMES_WITHOUT_SPARES) if has_spares else 0
    played = count(1)

    def play(deck: Deck, times: int) -> Playtest:
        return playtest(
            rules,
            shape_of(deck, shows),
            players=players,
            memory=memory,
            games=times,
            seed=seed,
            after_each=lambda: progress(next(played), games + more),
        )

    return Trial(
        deck, play(deck, games), play(without_spares(deck, players), more) if more else None
    )
