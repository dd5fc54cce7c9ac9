from dataclasses import replace

import pytest

from games.toy_decks import shows_of, toy_deck
from lokogen.games.deck_shape import shape_of
from lokogen.games.locomotive.bots import RULES
from lokogen.games.playing_time import PlayingTime, playing_time, round_minutes
from lokogen.games.playtest import playtest

CLASSIC = toy_deck(4, 10)


def test_the_classic_deck_is_much_quicker_without_its_spare_trains() -> None:
    assert playing_time(RULES, CLASSIC, shows_of(CLASSIC)) == PlayingTime(
        players=2, minutes=10, minutes_without_spares=3, memory=6, seconds_a_flip=5
    )


def test_no_train_is_spare_when_the_fewest_players_need_them_all() -> None:
    estimate = playing_time(RULES, replace(CLASSIC, players=(4, 4)), {})
    assert (estimate.players, estimate.minutes_without_spares) == (4, None)


@pytest.mark.parametrize(("colours", "length"), [(3, 6), (4, 7), (4, 12), (6, 6)])
def test_the_estimate_is_near_a_longer_playtest(colours: int, length: int) -> None:
    deck = toy_deck(colours, length)
    result = playtest(RULES, shape_of(deck, {}), players=2, memory=6, games=200, seed=1)
    assert playing_time(RULES, deck, {}).minutes == pytest.approx(
        result.flips / 200 * 5 / 60, rel=0.3
    )


def test_captions_and_titles_leave_the_shape_as_it_is() -> None:
    captioned = tuple(replace(entry, caption="moo") for entry in CLASSIC.wagons)
    edited = replace(CLASSIC, title="Other", wagons=captioned)
    assert shape_of(replace(edited, same_picture=True), shows_of(edited)) == shape_of(
        replace(CLASSIC, same_picture=True), shows_of(CLASSIC)
    )


def test_a_deck_too_large_to_simulate_gets_a_lower_bound() -> None:
    estimate = playing_time(RULES, toy_deck(12, 200), {})
    assert estimate.at_least
    assert estimate.minutes > 42 * 60


def test_a_very_long_game_is_timed_as_the_playtest_times_it() -> None:
    deck = toy_deck(4, 100)
    result = playtest(RULES, shape_of(deck, {}), players=2, memory=6, games=100, seed=1)
    assert playing_time(RULES, deck, {}).minutes == pytest.approx(
        result.flips / 100 * 5 / 60, rel=0.2
    )


@pytest.mark.parametrize(
    ("minutes", "rounded"), [(0.2, 1), (6.6, 7), (12.4, 10), (43, 45), (70, 75), (400, 420)]
)
def test_longer_times_are_rounded_more(minutes: float, rounded: int) -> None:
    assert round_minutes(minutes) == rounded
