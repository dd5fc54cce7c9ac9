"""What holds in every game of every deck that the validator lets through."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.toy_decks import COLOURS
from lokogen.deck.model import DEFAULT_LOCOMOTIVE, Deck, Entry, Kind, PictureName, Shows
from lokogen.games.checks.validator import deck_problems
from lokogen.games.deck_shape import BONUS, shape_of
from lokogen.games.locomotive.bots import RULES, LocomotiveBots
from lokogen.games.locomotive.checks import problems
from lokogen.games.locomotive.rules import LocomotiveMatch
from lokogen.games.match import Outcome
from lokogen.games.playtest import playtest

SEEDS = range(40)


def any_deck(random: Random) -> tuple[Deck, Shows]:
    """Often inconsistent: gaps, repeats, empty trains, one bonus tile, too many players."""
    colours = COLOURS[: random.randint(1, 4)]
    first = random.choice((1, 1, 3))
    numbers = [n for n in range(first, first + random.randint(0, 5)) if random.random() < 0.8]

    def picture(usual: str) -> tuple[PictureName, ...]:
        name = random.choices((usual, "cow", None), (8, 1, 1))[0]
        return (PictureName(name),) if name else ()

    wagons = [Entry(Kind.WAGON, picture(f"load {n}"), number=n) for n in numbers]
    for _ in range(random.randint(0, 2)):
        number, colour = random.randint(1, 6), random.choice(colours)
        wagons.append(Entry(Kind.WAGON, picture("own"), number=number, colour=colour))
    bonus = [Entry(Kind.BONUS, picture(f"bonus {n}"), index=n) for n in range(random.randint(1, 3))]
    deck = Deck(
        "Any",
        colours,
        tuple(wagons),
        bonus=tuple(bonus),
        players=random.choice((None, (2, 2), (3, 4))),
        same_picture=random.choice((None, True, False)),
    )
    shows = {e: e.pictures[0].text if e.pictures else None for e in (*wagons, *bonus)}
    return deck, {**shows, DEFAULT_LOCOMOTIVE: "driver"}


def valid_deck(random: Random) -> tuple[Deck, Shows]:
    while True:
        deck, shows = any_deck(random)
        found = (*deck_problems(deck, frozenset()), *problems(deck, shows, frozenset()))
        if not any(problem.is_error for problem in found):
            return deck, shows


def assert_sound(game: LocomotiveMatch) -> None:
    shape = game.shape
    face_down = [tile for tile, down in enumerate(game.face_down) if down]
    laid = [tile for tiles in game.laid for tile in tiles]
    assert sorted(face_down + game.face_up + laid) == list(range(len(shape.colours)))

    owned = [colour for colour in game.colours if colour is not None]
    assert len(owned) == len(set(owned))

    for seat, own in enumerate(game.colours):
        held = Counter(shape.colours[tile] for tile in game.laid[seat])
        if game.winners == [seat]:
            assert held == {own: shape.colours.count(own), BONUS: 2}
        else:
            assert set(held) == {own} - {None}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_tile_is_lost_no_colour_is_shared_and_nobody_wins_early(seed: int) -> None:
    random = Random(seed)
    deck, shows = valid_deck(random)
    shape = shape_of(replace(deck, same_picture=random.random() < 0.5), shows)
    game = LocomotiveMatch(shape, random.randint(*deck.player_range))
    bots = LocomotiveBots(game, random.choice((0, 1, 6, None)), random.random)
    while game.winners is None:
        seat, turn = game.seat, game.turn
        missed = bots.play() is Outcome.MISS
        assert (game.seat, game.turn) == ((seat + missed) % game.players, turn + missed)
        assert game.turn < 10_000
        assert_sound(game)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_deck_that_passes_the_validator_can_be_finished(seed: int) -> None:
    random = Random(seed)
    for _ in range(5):
        deck, shows = valid_deck(random)
        shape = shape_of(replace(deck, same_picture=random.random() < 0.5), shows)
        for players in set(deck.player_range):
            for memory in (0, 3, None):
                result = playtest(RULES, shape, players=players, memory=memory, games=4, seed=seed)
                assert result.unfinished == 0
