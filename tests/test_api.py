import json
import pickle
from dataclasses import asdict
from pathlib import Path

import pytest

import lokogen
from lokogen.disk.shipped import shipped_decks


@pytest.mark.parametrize("name", shipped_decks())
def test_a_shipped_deck_builds_by_name_with_no_warning(name):
    built = lokogen.build(name)
    assert built.problems == ()
    assert sorted(path.name for path in Path("output", name).iterdir()) == [
        "rules-print.pdf",
        "rules.pdf",
        "tiles.pdf",
    ]


@pytest.mark.parametrize("name", ["locomotive", "lokomotywa"])
def test_the_classic_deck_has_46_tiles_and_no_warning_at_other_sizes(name):
    assert len(lokogen.load(name).tiles) == 46
    assert lokogen.check(name, tile_size=50) == lokogen.check(name, tile_size="4 cm") == ()


def test_a_users_own_file_wins_over_a_shipped_deck(deck):
    deck("title: Mine\nwagons: [cow, pig]", "zoo.yaml")
    assert lokogen.load("zoo").title == "Mine"


def test_a_loaded_deck_can_be_checked_and_built(deck):
    loaded = lokogen.load(deck("wagons: [cow]"))
    assert [problem.code for problem in lokogen.check(loaded)] == ["one-wagon"]
    assert lokogen.build(loaded, "here").files["tiles"] == Path("here/tiles.pdf")


def test_errors_are_raised_with_their_problems(deck):
    with pytest.raises(lokogen.DeckError, match="line 1: wagon 2 is missing") as raised:
        lokogen.build(deck("wagons: {1: cow, 3: pig}"))
    assert raised.value.problems[0].code == "wagon-gap"
    with pytest.raises(lokogen.DeckError, match="no such deck"):
        lokogen.load("nowhere.yaml")
    with pytest.raises(ValueError, match="no print setting"):
        lokogen.check("zoo", size=3)
    assert not Path("output").exists()


def test_a_problem_is_plain_data_that_a_program_can_make_too(deck):
    (problem,) = lokogen.check(deck("wagons: {1: cow, 3: pig}"))
    own = lokogen.Problem.error(
        "wagon-gap", problem.message, hint=problem.hint, at=problem.place, why=problem.why
    )
    assert own == problem == pickle.loads(pickle.dumps(problem))
    assert json.loads(json.dumps(asdict(problem)))["place"] == {"line": 1, "column": 18}
