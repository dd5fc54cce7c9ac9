"""The deck's own words that cannot be printed are named."""

import pytest

import lokogen


@pytest.mark.parametrize(
    "text",
    [
        "story: 火车\nwagons: [cow, pig]",
        "author: 火车\nwagons: [cow, pig]",
        "wagons: [cow, {picture: pig, verse: 火车}]",
        "wagons: [cow, pig]\nrules: {game: pairs, goal: 火车}",
    ],
)
def test_letters_that_no_font_has_are_an_error(deck, text):
    assert [problem.code for problem in lokogen.check(deck(text))] == ["letters-missing"]


def test_a_goal_is_for_pairs_and_a_copy_for_another_game_leaves_it_behind(deck, run):
    path = deck("wagons: [cow, pig]\nrules: {goal: Find the twins.}")
    assert [problem.code for problem in lokogen.check(path)] == ["goal-unused"]
    run("new", "my.yaml", "--from", "rhymes", "--game", "locomotive")
    assert lokogen.load("my.yaml").goal is None
