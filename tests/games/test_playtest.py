from dataclasses import replace
from math import sqrt
from statistics import fmean

import pytest

from games.toy_decks import YELLOW, shows_of, toy_deck, wagons
from lokogen.deck.model import Deck
from lokogen.games.deck_shape import shape_of
from lokogen.games.fairness import favoured
from lokogen.games.locomotive.bots import RULES
from lokogen.games.playtest import Bar, Playtest, Turns, playtest

CLASSIC = toy_deck(4, 10)


def play(
    deck: Deck, players: int, memory: int | None, games: int, seed: int = 1, variant: bool = False
) -> Playtest:
    shape = shape_of(replace(deck, same_picture=variant), shows_of(deck))
    return playtest(RULES, shape, players=players, memory=memory, games=games, seed=seed)


def of_lengths(*lengths: int) -> Playtest:
    return Playtest(len(lengths), lengths, 0, (), ())


# These figures come from an independent simulation, and depend on the rules alone.
@pytest.mark.parametrize(
    ("colours", "length", "players", "variant", "mean", "deviation"),
    [
        (2, 3, 2, False, 11.7, 5.9),
        (2, 10, 2, False, 24.5, 7.8),
        (4, 5, 2, False, 138.3, 92.2),
        (4, 10, 2, False, 397, 283),
        (4, 10, 4, False, 124.0, 27.4),
        (4, 10, 4, True, 116.6, 25.8),
    ],
)
def test_players_without_memory_take_the_known_number_of_turns(
    colours: int, length: int, players: int, variant: bool, mean: float, deviation: float
) -> None:
    result = play(toy_deck(colours, length), players, 0, games=500, variant=variant)
    assert result.unfinished == 0
    assert fmean(result.lengths) == pytest.approx(mean, abs=3 * deviation / sqrt(500))


def test_memory_shortens_the_game() -> None:
    means = [fmean(play(CLASSIC, 2, memory, 100).lengths) for memory in (0, 2, 6, None)]
    assert means == sorted(means, reverse=True)
    assert means[2] == pytest.approx(56, abs=8)


def test_perfect_memory_sees_two_new_tiles_in_nearly_every_turn() -> None:
    assert max(play(CLASSIC, 2, None, 200).lengths) <= len(CLASSIC.tiles) // 2 + 3


def test_a_seed_gives_the_same_games_everywhere() -> None:
    assert play(CLASSIC, 4, 6, 5, seed=7).lengths == (19, 19, 21, 21, 22)
    assert play(CLASSIC, 4, 6, 5, seed=8) != play(CLASSIC, 4, 6, 5, seed=7)


def test_a_game_that_cannot_end_is_counted_as_unfinished() -> None:
    deck = replace(toy_deck(2), wagons=wagons([1, 2, 4]))
    result = playtest(
        RULES, shape_of(deck, {}), players=2, memory=0, games=200, seed=1, most_turns=300
    )
    assert 10 < result.unfinished < 80
    assert sum(result.wins_by_seat) == sum(result.wins_by_colour) == 200 - result.unfinished


def test_no_finished_game_gives_no_statistics() -> None:
    assert of_lengths().turns is None
    assert of_lengths().histogram() == []


def test_nine_games_in_ten_are_no_longer_than_p90() -> None:
    assert of_lengths(*range(1, 21)).turns == Turns(mean=10.5, median=10.5, p90=18)


def test_histogram_bars_have_round_edges() -> None:
    bars = of_lengths(12, 19, 20, 38).histogram(bars=3)
    assert bars == [Bar(10, 19, 2), Bar(20, 29, 1), Bar(30, 39, 1)]


def test_one_freak_game_does_not_flatten_the_histogram() -> None:
    bars = of_lengths(*[3] * 100, *[4] * 99, 900).histogram()
    assert bars == [Bar(3, 3, 100), Bar(4, 4, 99), Bar(5, 900, 1)]


def test_the_shorter_train_is_favoured() -> None:
    deck = replace(toy_deck(2), wagons=wagons(range(1, 4)) + wagons(range(4, 11), YELLOW))
    assert favoured(play(deck, 2, 6, 500).wins_by_colour) == (0,)


def test_equal_trains_favour_nobody() -> None:
    assert favoured(play(CLASSIC, 4, 6, 500).wins_by_colour) == ()


@pytest.mark.parametrize(
    ("wins", "expected"),
    [
        ((7, 3), ()),
        ((300, 700), (1,)),
        ((51_000, 49_000), ()),
        ((400, 450, 0), (1, 0)),
        ((0, 0), ()),
    ],
)
def test_an_advantage_is_beyond_luck_and_large_enough_to_notice(
    wins: tuple[int, ...], expected: tuple[int, ...]
) -> None:
    assert favoured(wins) == expected


def test_bots_with_memory_prefer_no_colour():
    wins = play(CLASSIC, 2, 6, 2000, seed=0).wins_by_colour
    assert max(wins) < 560
